//! AcWing 1116 马走日 (OpenJudge 8465): count the knight's tours from a given square.
//!
//! Input `T`, then T lines `n m x y`, where (x,y) is the row and column from 0; output a count for
//! each. The time is exponential in the area, so the search turns back from dead ends early.
//! To submit, run `knight bundle --plain acwing1116 -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, Reader};
use knight_oj::solver::{tour_counts, MAX_COUNTED_AREA};
use proconio::input;

fn main() {
    let mut reader = Reader::expecting("T", "then T lines `n m x y`; squares count from 0");
    input! { from &mut reader, t: usize }
    reader.require("T", t, 1..=1_000);
    let mut cases = Vec::new();
    for number in 1..=t {
        input! { from &mut reader, n: usize, m: usize, x: usize, y: usize }
        reader.require(&format!("in case {number}, n"), n, 1..=MAX_COUNTED_AREA);
        reader.require(&format!("in case {number}, m"), m, 1..=MAX_COUNTED_AREA);
        let name = |what| format!("in case {number}, the {what} of {n}x{m}");
        reader.require(&name("area"), n * m, 1..=MAX_COUNTED_AREA);
        reader.require(&name("start's row"), x, 0..=n - 1);
        reader.require(&name("start's column"), y, 0..=m - 1);
        cases.push((n, m, x, y));
    }
    reader.finish();

    for count in tour_counts(&cases) {
        print_line(count);
    }
}

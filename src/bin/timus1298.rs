//! Timus 1298 Knight: a tour of an N×N board from any square, for N up to 8.
//!
//! Input `N`; output the squares in order, one a line such as `a1`, or `IMPOSSIBLE`.
//! If any square starts a tour then a corner does, and Warnsdorff's rule finds it at once.
//! To submit, run `knight bundle --plain timus1298 -o main.rs` and paste main.rs, not this file.

use itertools::Itertools;
use knight_oj::io::{print_line, report, Reader};
use knight_oj::solver::{warnsdorff_steps, Square};
use proconio::input;

fn main() {
    let mut reader = Reader::expecting("N", "the side of the board");
    input! { from &mut reader, n: usize }
    reader.finish();
    reader.require("N", n, 1..=8);

    let Some(steps) = warnsdorff_steps(n, Square::new(0, 0)) else {
        report(format!("no tour of {n}x{n}: the board is too small"));
        return print_line("IMPOSSIBLE");
    };
    let mut path = vec![String::new(); n * n];
    for (rank, row) in (1..).zip(&steps) {
        for (letter, step) in ('a'..).zip(row) {
            path[step - 1] = format!("{letter}{rank}");
        }
    }
    print_line(path.iter().join("\n"));
}

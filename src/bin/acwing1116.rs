//! AcWing 1116 马走日 (OpenJudge 8465): count the knight's tours from a given square.
//!
//! Input `T`, then T lines `n m x y`, where (x,y) is the row and column from 0; output a count for
//! each. The time is exponential in the area, so the search turns back from dead ends early.
//! To submit, run `knight bundle --plain acwing1116 -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, run, Input};
use knight_oj::solver::tour_counts;
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().boards_and_starts()?,
            t: usize,
            cases: [(usize, usize, usize, usize); t],
        }
        for count in tour_counts(&cases) {
            print_line(count)?;
        }
        Ok(())
    })
}

//! AcWing 1116 马走日 (OpenJudge 8465): count the knight's tours from a given square.
//!
//! Input `T`, then T lines `n m x y`, where (x,y) is the row and column from 0; output a count for
//! each. The time is exponential in the area, so the search turns back from dead ends early.

use knight_oj::io::{print_line, run, Input};
use knight_oj::solver::count_tours;
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().cases(
                "`T`, then T lines `n m x y`; squares count from 0",
                ("T", 1..=1_000),
                [("n", 1..=36), ("m", 1..=36), ("x", 0..=35), ("y", 0..=35)],
            )?,
            t: usize,
            cases: [(usize, usize, usize, usize); t],
        }
        for count in count_tours(&cases)? {
            print_line(count)?;
        }
        Ok(())
    })
}

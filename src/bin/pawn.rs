//! Luogu P1002 过河卒: count a pawn's paths past an enemy horse.
//!
//! Input `n m x y`; output the number of paths from (0,0) to (n,m) that step down or right and
//! avoid the horse at (x,y) and the squares that it attacks.
//! A square is reached from above or from the left, so one running row of sums is enough.
//! O(nm) additions, exact at any length.

use knight_oj::io::{print_line, read_pawn, run, Input};
use knight_oj::solver::count_paths;
use std::process::ExitCode;

fn main() -> ExitCode {
    run(|| {
        let (target, horse) = read_pawn(Input::stdin())?;
        print_line(count_paths(target, horse)?)
    })
}

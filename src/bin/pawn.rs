//! Luogu P1002 过河卒: count a pawn's paths past an enemy horse.
//!
//! Input `n m x y`; output the number of paths from (0,0) to (n,m) that step down or right and
//! avoid the horse at (x,y) and the squares that it attacks. O(nm) additions, exact at any length.
//! To submit, run `knight bundle --plain pawn -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, run, Input};
use knight_oj::solver::{pawn_paths, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().pawn()?,
            n: usize, m: usize, x: usize, y: usize,
        }
        let target = Square { row: n, col: m };
        let horse = Square { row: x, col: y };
        print_line(pawn_paths(target, horse))
    })
}

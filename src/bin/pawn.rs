//! Luogu P1002 过河卒: count a pawn's paths past an enemy horse.
//!
//! Input `n m x y`; output the number of paths from (0,0) to (n,m) that step down or right and
//! avoid the horse at (x,y) and the squares that it attacks. O(nm) additions, exact at any length.

use knight_oj::io::{print_line, run, Input};
use knight_oj::solver::{count_paths, Square, MAX_PAWN_TARGET};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source("`n m x y`, four whole numbers such as `6 6 3 3`", [
                ("n", 0..=MAX_PAWN_TARGET), ("m", 0..=MAX_PAWN_TARGET),
                ("x", 0..=1_000_000_000), ("y", 0..=1_000_000_000),
            ])?,
            n: usize, m: usize, x: usize, y: usize,
        }
        print_line(count_paths(Square { row: n, col: m }, Square { row: x, col: y })?)
    })
}

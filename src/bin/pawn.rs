//! Luogu P1002 过河卒: count a pawn's paths past an enemy horse.
//!
//! Input `n m x y`; output the number of paths from (0,0) to (n,m) that step down or right and
//! avoid the horse at (x,y) and the squares that it attacks. O(nm) additions, exact at any length.
//! To submit, run `knight bundle --plain pawn -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, Reader};
use knight_oj::solver::{pawn_paths, Square, MAX_PAWN_TARGET};
use proconio::input;

fn main() {
    let mut reader = Reader::expecting("n m x y", "four whole numbers such as `6 6 3 3`");
    input! { from &mut reader, n: usize, m: usize, x: usize, y: usize }
    reader.finish();
    reader.require("n", n, 0..=MAX_PAWN_TARGET);
    reader.require("m", m, 0..=MAX_PAWN_TARGET);
    reader.require("x", x, 0..=1_000_000_000);
    reader.require("y", y, 0..=1_000_000_000);

    let target = Square { row: n, col: m };
    let horse = Square { row: x, col: y };
    print_line(pawn_paths(target, horse));
}

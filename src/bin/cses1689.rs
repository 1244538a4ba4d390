//! CSES 1689 Knight's Tour: a tour of the 8×8 board from a given square.
//!
//! Input `x y`, counted from 1, where x is the column; output the 8×8 step numbers.
//! Warnsdorff's rule finds one in at most 117 steps from any start.
//! To submit, run `knight bundle --plain cses1689 -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_board, Reader};
use knight_oj::solver::{warnsdorff_steps, Square};
use proconio::input;

fn main() {
    let mut reader = Reader::expecting("x y", "the column and then the row; squares count from 1");
    input! { from &mut reader, x: usize, y: usize }
    reader.finish();
    reader.require("x", x, 1..=8);
    reader.require("y", y, 1..=8);

    let start = Square { row: y - 1, col: x - 1 };
    let steps = warnsdorff_steps(8, start).expect("every square of 8x8 starts a tour");
    print_board(&steps);
}

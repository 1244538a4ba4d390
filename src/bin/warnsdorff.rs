//! The knight's tour (骑士周游, 马踏棋盘) of an N×N board, by backtracking with Warnsdorff's rule.
//!
//! Input `N row col`, with N up to 10 and squares counted from 0; output a line of step numbers for
//! each row, or `IMPOSSIBLE`. The time is exponential at worst, but at most 300,000 steps here.
//! To submit, run `knight bundle --plain warnsdorff -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_board, print_line, report, Reader};
use knight_oj::solver::{warnsdorff_steps, Square, MAX_WARNSDORFF_SIDE};
use proconio::input;

fn main() {
    let hint = format!("such as `8 0 0`; for N over {MAX_WARNSDORFF_SIDE}, use `tour`");
    let mut reader = Reader::expecting("N row col", &hint);
    input! { from &mut reader, n: usize, row: usize, col: usize }
    reader.finish();
    reader.require("N", n, 1..=MAX_WARNSDORFF_SIDE);
    reader.require("the start's row or column", row.max(col), 0..=n - 1);

    let Some(steps) = warnsdorff_steps(n, Square { row, col }) else {
        let reason = match n {
            2..=4 => "the board is too small",
            _ => "each move changes colour, and the start's colour is one square short",
        };
        report(format!("no tour of {n}x{n} from ({row},{col}): {reason}"));
        return print_line("IMPOSSIBLE");
    };
    print_board(&steps);
}

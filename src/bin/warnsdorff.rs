//! The knight's tour (骑士周游, 马踏棋盘) of an N×N board, by backtracking with Warnsdorff's rule.
//!
//! Input `N row col`, with N up to 10 and squares counted from 0; output a line of step numbers for
//! each row, or `IMPOSSIBLE`. The time is exponential at worst, but at most 300,000 steps here.
//! To submit, run `knight bundle --plain warnsdorff -o main.rs` and paste main.rs, not this file.

use itertools::Itertools;
use knight_oj::io::{print_line, print_rows, report, run, Input};
use knight_oj::solver::{warnsdorff_steps, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().board_and_start()?,
            n: usize, row: usize, col: usize,
        }
        let Some(steps) = warnsdorff_steps(n, Square { row, col }) else {
            let reason = if n < 5 {
                "the board is too small"
            } else {
                "each move changes colour, and the start's colour is one square short"
            };
            report(format!("no tour of {n}x{n} from ({row},{col}): {reason}"));
            return print_line("IMPOSSIBLE");
        };
        print_rows(steps.iter().map(|row| row.iter().join(" ")))
    })
}

//! The knight's tour (骑士周游, 马踏棋盘) of an N×N board, by backtracking with Warnsdorff's rule.
//!
//! Input `N row col`, with N up to 10 and squares counted from 0; output a line of step numbers for
//! each row, or `IMPOSSIBLE`. The time is exponential at worst, but at most 300,000 steps here.

use itertools::Itertools;
use knight_oj::io::{print_line, print_rows, report, run, Input};
use knight_oj::solver::{warnsdorff, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source(
                "`N row col`, such as `8 0 0`; for N over 10, use `tour`",
                [("N", 1..=10), ("row", 0..=usize::MAX), ("col", 0..=usize::MAX)],
            )?,
            n: usize, row: usize, col: usize,
        }
        let Some(path) = warnsdorff(n, Square { row, col })? else {
            let reason = if n < 5 {
                "the board is too small"
            } else {
                "each move changes colour, and the start's colour is one square short"
            };
            report(format!("no tour of {n}x{n} from ({row},{col}): {reason}"));
            return print_line("IMPOSSIBLE");
        };
        let mut steps = vec![vec![0; n]; n];
        for (index, square) in path.iter().enumerate() {
            steps[square.row][square.col] = index + 1;
        }
        print_rows(steps.iter().map(|row| row.iter().join(" ")))
    })
}

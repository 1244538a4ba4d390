//! Timus 1298 Knight: a tour of an N×N board from any square, for N up to 8.
//!
//! Input `N`; output the squares in order, one a line such as `a1`, or `IMPOSSIBLE`.
//! If any square starts a tour then a corner does, and Warnsdorff's rule finds it at once.

use itertools::Itertools;
use knight_oj::io::{print_line, report, run, Input};
use knight_oj::solver::{warnsdorff, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source("`N`, the side of the board", [("N", 1..=8)])?,
            n: usize,
        }
        let Some(path) = warnsdorff(n, Square { row: 0, col: 0 })? else {
            report(format!("no tour of {n}x{n}: the board is too small"));
            return print_line("IMPOSSIBLE");
        };
        let name = |square: &Square| {
            let letter = char::from(b'a' + square.col as u8);
            format!("{letter}{}", square.row + 1)
        };
        print_line(path.iter().map(name).join("\n"))
    })
}

//! Timus 1298 Knight: a tour of an N×N board from any square, for N up to 8.
//!
//! Input `N`; output the squares in order, one a line such as `a1`, or `IMPOSSIBLE`.
//! If any square starts a tour then a corner does, and Warnsdorff's rule finds it at once.
//! To submit, run `knight bundle --plain timus1298 -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, report, run, Input};
use knight_oj::solver::{warnsdorff_steps, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source("`N`, the side of the board", [("N", 1..=8)])?,
            n: usize,
        }
        let Some(steps) = warnsdorff_steps(n, Square { row: 0, col: 0 }) else {
            report(format!("no tour of {n}x{n}: the board is too small"));
            return print_line("IMPOSSIBLE");
        };
        let mut path = vec![('a', 1); n * n];
        for (rank, row) in (1..).zip(&steps) {
            for (letter, step) in ('a'..).zip(row) {
                path[step - 1] = (letter, rank);
            }
        }
        path.iter().try_for_each(|(letter, rank)| print_line(format!("{letter}{rank}")))
    })
}

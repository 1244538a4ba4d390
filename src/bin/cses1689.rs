//! CSES 1689 Knight's Tour: a tour of the 8×8 board from a given square.
//!
//! Input `x y`, counted from 1, where x is the column; output the 8×8 step numbers.
//! Warnsdorff's rule with backtracking: go where the fewest onward moves remain.
//! Under a hundred nodes from any start.

use knight_oj::io::{print_tour, run, Input};
use knight_oj::solver::{Board, Kind, Search, Square, Strategy};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source(
                "`x y`, the column and then the row; squares count from 1",
                [("x", 1..=8), ("y", 1..=8)],
            )?,
            x: usize, y: usize,
        }
        let start = Square::new(y - 1, x - 1);
        let mut search = Search::new(Board::new(8, 8)?, start, Kind::Open, Strategy::default())?;
        search.run(u64::MAX);
        print_tour(&search.tour().expect("every square of 8x8 starts a tour"))
    })
}

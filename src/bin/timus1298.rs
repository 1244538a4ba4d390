//! Timus 1298 Knight: a tour of an N×N board from any square, for N up to 8.
//!
//! Input `N`; output the squares in order, one a line such as `a1`, or `IMPOSSIBLE`.
//! If any square starts a tour then a corner does, and Warnsdorff's rule finds it.
//! Under a hundred nodes for any N.

use itertools::Itertools;
use knight_oj::io::{print_line, print_no_tour, run, Input};
use knight_oj::solver::{tour_exists, Board, Kind, Search, Square, Strategy};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source("`N`, the side of the board", [("N", 1..=8)])?,
            n: usize,
        }
        let (board, corner) = (Board::new(n, n)?, Square::new(0, 0));
        if let Err(reason) = tour_exists(board, corner, Kind::Open) {
            return print_no_tour("IMPOSSIBLE", &reason);
        }
        let mut search = Search::new(board, corner, Kind::Open, Strategy::default())?;
        search.run(u64::MAX);
        let name = |Square { row, col }| format!("{}{}", char::from(b'a' + col as u8), row + 1);
        let names = search.path().map(name).join("\n");
        print_line(names)
    })
}

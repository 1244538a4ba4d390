//! Timus 1298 Knight: a tour of an N×N board from any square, for N up to 8.
//!
//! Input `N`; output the squares in order, one a line such as `a1`, or `IMPOSSIBLE`.
//! If any square starts a tour then a corner does, and Warnsdorff's rule finds it.
//! Under a hundred nodes for any N.

use knight_oj::io::{print_line, print_no_tour, run, Input};
use knight_oj::solver::{find_tour, Board, Kind, Square};
use std::process::ExitCode;

fn main() -> ExitCode {
    run(|| {
        let [n] = Input::stdin().numbers("`N`, the side of the board", [("N", 1..=8)])?;
        let tour = match find_tour(Board::new(n, n)?, Square::new(0, 0), Kind::Open) {
            Ok(tour) => tour,
            Err(reason) => return print_no_tour("IMPOSSIBLE", &reason),
        };
        let mut path: Vec<Square> = tour.board().squares().collect();
        path.sort_by_key(|&square| tour.step(square));
        for Square { row, col } in path {
            print_line(format!("{}{}", char::from(b'a' + col as u8), row + 1))?;
        }
        Ok(())
    })
}

//! CSES 1689 Knight's Tour: a tour of the 8×8 board from a given square.
//!
//! Input `x y`, counted from 1, where x is the column; output the 8×8 step numbers.
//! Warnsdorff's rule with backtracking: go where the fewest onward moves remain.
//! Under a hundred nodes from any start.

use knight_oj::io::{print_no_tour, print_tour, run, Input};
use knight_oj::solver::{find_tour, Board, Kind, Square};
use std::process::ExitCode;

fn main() -> ExitCode {
    run(|| {
        let form = "`x y`, the column and then the row; squares count from 1";
        let [x, y] = Input::stdin().numbers(form, [("x", 1..=8), ("y", 1..=8)])?;
        match find_tour(Board::new(8, 8)?, Square::new(y - 1, x - 1), Kind::Open) {
            Ok(tour) => print_tour(&tour),
            Err(reason) => print_no_tour("IMPOSSIBLE", &reason),
        }
    })
}

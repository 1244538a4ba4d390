//! SGU 468: a knight's tour of an N×N board from any square, for N up to 250.
//!
//! Input `N`; output `There is solution:` and the rows of step numbers, or `No solution.`
//! If any square starts a tour then a corner does. Searches stall on some sizes, so the tour is
//! spliced from small tiles. O(N²) time to print, and O(N) memory.

use knight_oj::io::{print_line, print_no_tour, print_tour, run, Input};
use knight_oj::solver::{find_tour, Board, Kind, Square};
use proconio::input;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().source("`N`, the side of the board", [("N", 1..=250)])?,
            n: usize,
        }
        match find_tour(Board::new(n, n)?, Square::new(0, 0), Kind::Open) {
            Ok(tour) => {
                print_line("There is solution:")?;
                print_tour(&tour)
            }
            Err(reason) => print_no_tour("No solution.", &reason),
        }
    })
}

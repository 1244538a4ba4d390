//! Whether a tour exists follows from the board's shape and the start, with no search.
//!
//! The closed case is Schwenk's theorem (1991).

use crate::solver::{Board, Square};
use std::fmt;

/// Where a tour may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Anywhere.
    Open,
    /// A knight's move from its start.
    Closed,
}

impl Kind {
    /// Whether a tour from `start` may stop on `end`. Each move changes colour, so the colour
    /// of the last square is known in advance.
    pub(super) fn may_end(self, board: Board, start: Square, end: Square) -> bool {
        let right_colour = (start.colour() == end.colour()) == (board.area() % 2 == 1);
        right_colour && (self == Kind::Open || start.attacks(end))
    }
}

/// Why there is no tour. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoTour(String);

/// Decides in O(1) whether `board` has a tour from `start`. None starts off the board.
/// Tested against exhaustive search.
///
/// ```
/// use knight_oj::solver::{tour_exists, Board, Kind, Square};
///
/// let board = Board::new(7, 7).unwrap();
/// assert!(tour_exists(board, Square::new(0, 0), Kind::Open).is_ok());
/// assert!(tour_exists(board, Square::new(0, 1), Kind::Open).is_err());
/// assert!(tour_exists(board, Square::new(0, 0), Kind::Closed).is_err());
/// ```
pub fn tour_exists(board: Board, start: Square, kind: Kind) -> Result<(), NoTour> {
    // Turn the board so that its lines run the long way.
    let (lines, length, line, along) = if board.rows <= board.cols {
        (board.rows, board.cols, start.row, start.col)
    } else {
        (board.cols, board.rows, start.col, start.row)
    };
    let (odd, closed) = (board.area() % 2 == 1, kind == Kind::Closed);
    let reason = match (lines, length, line, along) {
        _ if !board.contains(start) => "the start is off the board",
        (1, 2.., _, _) | (2, ..) | (3, 3, ..) => "the knight cannot reach every square",
        (3, 5 | 6, ..) | (4, 4, ..) => "the board is too small to have one from any square",
        _ if odd && closed => "each move changes colour, so a loop needs an even number of squares",
        _ if odd && start.colour() == 1 => {
            "each move changes colour, and the start's colour (row + col odd) is one square short"
        }
        (4, ..) if closed => "no board with a side of 4 has one",
        (3, 4 | 8, ..) if closed => "the board is too small to have one",
        (4, _, 1 | 2, _) | (3, 4, _, 1 | 2) => {
            "across a side of 4, a tour must start and end on the two outer lines"
        }
        (3, 7, 1, 3) | (3, 8, 1, 2 | 5) => "exhaustive search finds none from this square",
        _ => return Ok(()),
    };
    let tour = if closed { "closed tour" } else { "tour" };
    Err(NoTour(format!("no {tour} of {board} from {start}: {reason}")))
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NoTour {}

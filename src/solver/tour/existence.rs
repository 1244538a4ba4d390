//! Whether a tour exists follows from the board's shape and the start, with no search.
//! The rules for a closed tour are Schwenk's theorem (1991).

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
    pub(super) fn allows_end(self, board: Board, start: Square, end: Square) -> bool {
        let moves = board.area() - 1;
        let last_colour = (start.colour() + (moves % 2) as usize) % 2;
        end.colour() == last_colour && (self == Kind::Open || start.attacks(end))
    }
}

/// Why there is no tour. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoTour {
    board: Board,
    start: Square,
    kind: Kind,
    reason: &'static str,
}

impl NoTour {
    /// The same reason, for a reader who calls the top left square (1,1).
    pub fn one_based(mut self) -> NoTour {
        self.start.row = self.start.row.saturating_add(1);
        self.start.col = self.start.col.saturating_add(1);
        self
    }
}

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
    let odd = board.area() % 2 == 1;
    let closed = kind == Kind::Closed;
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
    Err(NoTour { board, start, kind, reason })
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tour = if self.kind == Kind::Closed { "closed tour" } else { "tour" };
        write!(f, "no {tour} of {} from {}: {}", self.board, self.start, self.reason)
    }
}

impl std::error::Error for NoTour {}

//! A square and the knight's move.

use std::fmt;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// Squares down from the top.
    pub row: usize,
    /// Squares right from the left edge.
    pub col: usize,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Square {
        Square { row, col }
    }

    /// Whether a knight here attacks `other`.
    pub fn attacks(self, other: Square) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (1, 2) | (2, 1))
    }

    pub(super) fn colour(self) -> usize {
        (self.row ^ self.col) & 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

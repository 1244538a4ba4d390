//! A square and the knight's move.

/// The knight's moves as (rows down, columns right), with those of two rows first.
pub(super) const KNIGHT_MOVES: [(i8, i8); 8] =
    [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)];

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
        let down = self.row.abs_diff(other.row);
        let across = self.col.abs_diff(other.col);
        matches!((down, across), (1, 2) | (2, 1))
    }

    /// 0 for the colour of the top left square, and 1 for the other.
    pub(super) fn colour(self) -> usize {
        (self.row ^ self.col) & 1
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

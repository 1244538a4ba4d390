//! A rectangle of squares.

use super::square::KNIGHT_MOVES;
use super::{OutOfRange, Square};
use std::fmt;

/// The size of a board.
///
/// ```
/// use knight_oj::solver::{Board, Square};
///
/// let board = Board::new(3, 4).unwrap();
/// assert!(board.contains(Square::new(2, 3)));
/// assert!(Board::new(0, 4).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Board {
    /// The longest side.
    pub const MAX_SIDE: usize = 100_000;

    /// Fails unless both sides are from 1 to [`Board::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Board, OutOfRange> {
        OutOfRange::check("the number of rows", rows as u64, 1..=Board::MAX_SIDE)?;
        OutOfRange::check("the number of columns", cols as u64, 1..=Board::MAX_SIDE)?;
        Ok(Board { rows, cols })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of squares.
    pub fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The squares of the board that a knight on `square` attacks, in the vertical order.
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        let leap = move |&(down, right): &(i8, i8)| {
            let row = square.row.checked_add_signed(down.into())?;
            let col = square.col.checked_add_signed(right.into())?;
            Some(Square { row, col })
        };
        KNIGHT_MOVES.iter().filter_map(leap).filter(move |&to| self.contains(to))
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

//! Squares, boards and their limits.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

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
        let gap = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        gap == (1, 2) || gap == (2, 1)
    }

    pub(crate) fn colour(self) -> usize {
        (self.row ^ self.col) & 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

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

/// A value past its limit. It displays the value and the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(String);

impl OutOfRange {
    pub(crate) fn check(name: &str, value: u64, range: RangeInclusive<usize>) -> Result<(), Self> {
        let (min, max) = range.into_inner();
        if (min as u64..=max as u64).contains(&value) {
            return Ok(());
        }
        Err(OutOfRange(format!("{name} is {value}, but must be from {min} to {max}")))
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for OutOfRange {}

//! The board that a list is on, and the number of its first row and column.

use super::entries::{Entries, Entry, Notation, Point};
use crate::printout::Wanted;
use knight_oj::solver::{Board, Square};

#[derive(Clone, Copy)]
pub struct Grid {
    pub board: Board,
    pub first: i32,
}

impl Grid {
    /// The smallest that holds every square of `list` that a knight's move leads to or from.
    pub fn around(entries: Entries, list: &[Entry]) -> Option<Grid> {
        let moves = list.windows(2).filter(|pair| entries.is_move(pair[0], pair[1]));
        let mut first = 1;
        let mut last = [0, 0];
        for point in moves.flatten().map(|&at| entries.point(at)) {
            if point.contains(&0) && entries.notation.firsts().contains(&0) {
                first = 0;
            }
            last = [last[0].max(point[0]), last[1].max(point[1])];
        }
        let [rows, cols] = last.map(|line| line as usize + 1 - first as usize);
        Some(Grid { board: Board::new(rows, cols).ok()?, first })
    }

    /// The same without the two ends, which may belong to the text around the list.
    pub fn around_the_middle(entries: Entries, list: &[Entry]) -> Option<Grid> {
        Grid::around(entries, list.get(1..list.len().checked_sub(1)?)?)
    }

    pub fn area(self) -> usize {
        self.board.area() as usize
    }

    /// One before the first row or column wraps around.
    pub fn square(self, point: Point) -> Square {
        let [row, col] = point.map(|line| (i64::from(line) - i64::from(self.first)) as usize);
        Square::new(row, col)
    }

    /// Where the square is in reading order, if it is on the board.
    pub fn place(self, point: Point) -> Option<usize> {
        let square = self.square(point);
        self.board.contains(square).then(|| square.row * self.board.cols() + square.col)
    }

    /// Whether `list` begins on the input's start, or on (0,0). A lone number may do so by chance.
    pub fn begins_as(self, wanted: Wanted, entries: Entries, list: &[Entry]) -> bool {
        let point = entries.point(list[0]);
        let is_start = wanted.listed_starts(self.board).contains(&self.square(point));
        !matches!(entries.notation, Notation::Numbered { .. })
            && (is_start || (point == [0, 0] && self.first == 0))
    }

    /// How many squares of `list` are off the board.
    pub fn strays(self, entries: Entries, list: &[Entry]) -> usize {
        list.iter().filter(|&&at| self.place(entries.point(at)).is_none()).count()
    }
}

impl Notation {
    /// What its rows and columns may count from.
    pub fn firsts(self) -> &'static [i32] {
        match self {
            Notation::Pairs => &[1, 0],
            Notation::Chess | Notation::Numbered { .. } => &[1],
        }
    }
}

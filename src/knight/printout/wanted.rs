//! What the input tells about the tour to look for.

use super::{Form, Found, Number};
use itertools::Itertools;
use knight_oj::solver::{Board, Square};

#[derive(Clone, Copy)]
pub struct Wanted {
    pub board: Board,
    /// `None` unless the input gives it.
    pub start: Option<Square>,
    /// The number that the input gives to the first row.
    pub first_row: i32,
}

impl Wanted {
    pub fn any_start(board: Board) -> Wanted {
        Wanted { board, start: None, first_row: 0 }
    }

    /// The ways to write the start in a list that spans `board`. It may give columns before rows.
    pub fn listed_starts(self, board: Board) -> Vec<Square> {
        let Some(start) = self.start else { return Vec::new() };
        let mut starts = Vec::new();
        if board == self.board {
            starts.push(start);
        }
        if (board.cols(), board.rows()) == (self.board.rows(), self.board.cols()) {
            starts.push(Square::new(start.col, start.row));
        }
        starts
    }

    pub fn is_start_of(self, found: &Found) -> bool {
        match (self.start, found.form) {
            (None, _) => true,
            (start, Form::Board { .. }) => found.start() == start,
            _ => {
                found.start().is_some_and(|it| self.listed_starts(found.rules.board).contains(&it))
            }
        }
    }

    /// Whether the numbers of a line only repeat the input: the size, the start, or both.
    pub fn is_echo(self, line: &[Number]) -> bool {
        let values = line.iter().take(5).map(|number| i64::from(number.value)).collect_vec();
        let size = [self.board.rows(), self.board.cols()].map(|side| side as i64);
        let is_size = |values: &[i64]| values.len() <= 2 && size.starts_with(values);
        let is_start = |values: &[i64]| {
            let Some(Square { row, col }) = self.start else { return false };
            [0, 1].iter().any(|first| values == [row as i64 + first, col as i64 + first])
        };
        let (before, last_two) = values.split_at(values.len().saturating_sub(2));
        is_size(&values) || (is_size(before) && is_start(last_two))
    }
}

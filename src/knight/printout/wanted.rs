//! What the input tells about the tour to look for.

use super::{Form, Found};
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
}

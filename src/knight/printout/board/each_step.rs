//! Whether a table holds each step once, with a row to a line. Its marks and moves do not matter.

use super::table::Table;
use super::Shape;
use crate::printout::numbers::{on_line, Number};
use crate::printout::survey::Candidate;
use knight_oj::solver::Square;

impl Table<'_> {
    /// The steps may count from 0 or from 1.
    pub(super) fn holds_each_step(&self) -> bool {
        let board = self.shape.board;
        let mut is_seen = vec![false; self.area() + 1];
        let is_new = |Square { row, col }| {
            let seen = is_seen.get_mut(self.at(row, col).value as usize);
            seen.is_some_and(|seen| !std::mem::replace(seen, true))
        };
        board.squares().all(is_new)
            && is_seen[0] != is_seen[self.area()]
            && self.spacing().is_some()
            && self.has_alike_rows(board.rows())
            && (self.has_bracketed_rows() || self.has_even_lines())
    }

    /// A quick test of whether the rows are set apart.
    pub(super) fn may_hold_each_step(&self) -> bool {
        let is_known = self.wanted.is_some() || self.shape.has_long_sides();
        is_known && (self.begins_like_rows() || self.has_bracketed_rows())
    }

    /// Where the input gives the size, brackets may part the rows on one line, as Python's do.
    fn has_bracketed_rows(&self) -> bool {
        let Shape { board, width, .. } = self.shape;
        let is_parted =
            |(place, cell): (usize, &Number)| cell.after_bracket == (place % width == 0);
        let cells = &self.numbers[self.span()];
        self.wanted.is_some()
            && board.rows().min(board.cols()) > 1
            && cells[1].gap == cells[width + 1].gap
            && cells[0].line == cells[cells.len() - 1].line
            && cells.iter().enumerate().skip(1).take(3 * width).all(is_parted)
    }

    /// Whether each row has as many numbers beside it. A prompt or a remark may add some at an end.
    pub(super) fn has_even_lines(&self) -> bool {
        let beside = |row: usize| {
            let line = on_line(self.numbers, self.at(row, 0).line);
            (self.index(row, 0) - line.start, line.end - self.index(row, self.shape.board.cols()))
        };
        let last = self.shape.board.rows() - 1;
        let (before, after) = (beside(last).0, beside(0).1);
        let (prompt, remark) = (beside(0).0.cmp(&before), beside(last).1.cmp(&after));
        let may_have_text = self.wanted.is_some() || !self.is_stacked();
        (1..last).all(|row| beside(row) == (before, after))
            && [prompt, remark].iter().all(|it| it.is_eq() || (it.is_gt() && may_have_text))
    }
}

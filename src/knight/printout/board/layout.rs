//! Whether the numbers of a table are laid out as a whole board's are.

use super::table::Table;
use super::Shape;
use crate::printout::numbers::{on_line, Number};
use crate::printout::survey::Candidate;
use crate::printout::Found;
use itertools::Itertools;
use knight_oj::solver::Square;

/// Two steps that are swapped spoil at most this many moves.
const SWAP_FAULTS: usize = 4;

impl Table<'_> {
    fn line_breaks_in(&self, row: usize) -> u32 {
        self.at(row, self.shape.board.cols() - 1).line - self.at(row, 0).line
    }

    /// A test that is quick enough to make at every number.
    pub(super) fn begins_alike(&self) -> bool {
        self.has_alike_rows(self.shape.board.rows().min(3))
    }

    /// Whether the first `rows` rows break lines in step, with labels that count up or down.
    pub(super) fn has_alike_rows(&self, rows: usize) -> bool {
        let Shape { board, width } = self.shape;
        let breaks = self.line_breaks_in(0);
        let starts_line = |row| self.at(row, 0).line > self.numbers[self.index(row, 0) - 1].line;
        let breaks_alike =
            |row| self.line_breaks_in(row) == breaks && (breaks == 0 || starts_line(row));
        let label = |row: usize| self.label_before(row).value;
        let has_labels = width > board.cols();
        (1..rows).all(breaks_alike)
            && (!has_labels || (2..rows).all(|row| label(row).abs_diff(label(row - 1)) == 1))
    }

    /// A word within one row but not the others means that the board ended before it.
    pub(super) fn is_worded_alike(&self) -> bool {
        let mut inner = self.shape.board.squares().filter(|square| square.col > 0);
        inner.all(|Square { row, col }| self.at(row, col).after_word == self.at(0, col).after_word)
    }

    /// The lines from one row to the next, if that is the same for all.
    pub(super) fn spacing(&self) -> Option<u32> {
        let lines = (0..self.shape.board.rows()).map(|row| self.at(row, 0).line);
        lines.tuple_windows().map(|(a, b)| b - a).all_equal_value().ok()
    }

    /// Whether the same marks stand between the numbers of each row.
    fn is_marked_alike(&self) -> bool {
        // What comes before the first row may be a title.
        let is_alike = |Square { row, col }| {
            (row, col) == (0, 0) || self.at(row, col).gap == self.at(1, col).gap
        };
        self.shape.board.rows() == 1 || self.shape.board.squares().all(is_alike)
    }

    /// A program that shows its progress may print unvisited squares as dots or blanks. Neither the
    /// full rows of such a board, nor rows with a dot in each, are a smaller board of their own.
    pub(super) fn covers_board(&self, found: &Found) -> bool {
        let rows = self.shape.board.rows();
        let Some(spacing) = self.spacing() else { return false };
        let is_another_row = |index: usize, edge: &Number| {
            self.numbers.get(index).is_some_and(|other| {
                other.line.abs_diff(edge.line) == spacing && other.among_words == edge.among_words
            })
        };
        let labels = self.shape.width - self.shape.board.cols();
        let goes_on = is_another_row(self.start.wrapping_sub(labels + 1), self.at(0, 0))
            || is_another_row(self.span().end + labels, self.at(rows - 1, 0));
        let is_full = found.steps.iter().all(|&(step, _)| step >= found.rules.first);
        let has_holes = || !self.is_marked_alike() && found.bad_moves() > SWAP_FAULTS;
        is_full && !(goes_on && found.strays() > 1) && !has_holes()
    }

    /// Without knight's moves to show for it, a table is an attempt only if it has a line for each
    /// row, and either holds every step once or has those lines to itself.
    pub(super) fn looks_like_a_board(&self, found: &Found) -> bool {
        let rows = self.shape.board.rows();
        let first_line = self.at(0, 0).line;
        if rows == 1 || self.line_breaks_in(0) > 0 || self.at(1, 0).line == first_line {
            return false;
        }
        let steps = found.steps.iter().map(|&(step, _)| step).sorted();
        if steps.eq((found.rules.first..).take(found.steps.len())) {
            return true;
        }
        let is_own_line = |row: usize| {
            let line = &self.numbers[on_line(self.numbers, self.at(row, 0).line)];
            let is_echo = row == 0 && self.wanted().is_echo(line);
            line.len() == self.shape.width && !self.at(row, 0).among_words && !is_echo
        };
        (0..rows).all(is_own_line)
    }
}

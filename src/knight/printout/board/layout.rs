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
/// How many numbers of a line are enough to show that it is a row.
const GLANCE: usize = 16;

impl Table<'_> {
    fn line_breaks_in(&self, row: usize) -> u32 {
        self.at(row, self.shape.board.cols() - 1).line - self.at(row, 0).line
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

    /// Whether it is plainly a whole table, with a step in every cell. A program that shows its
    /// progress prints many that are not, and parts of those look like smaller boards.
    pub(super) fn covers_board(&self, found: &Found) -> bool {
        let board = self.shape.board;
        let is_full = found.steps.iter().all(|&(step, _)| step >= found.rules.first);
        let Some(spacing) = self.spacing().filter(|_| is_full) else { return false };
        // Where the size is a guess, steps that are too large are those of a larger board.
        if self.has_holes() || (self.wanted.is_none() && found.strays() > 1) {
            return false;
        }
        let above = self.at(0, 0).line.saturating_sub(spacing);
        let below = self.at(board.rows() - 1, 0).line + spacing;
        let beside = [above, below].map(|line| self.steps_on(line));
        let is_new = |&step: &i64| found.steps.iter().all(|&(own, _)| own != step);
        let is_window = beside.iter().any(|steps| steps.iter().any(is_new));
        if found.bad_moves() <= SWAP_FAULTS {
            return found.strays() == 0 || !is_window;
        }
        // It may be the end of one board and the start of the next.
        let is_between_rows = spacing > 0 && beside.iter().all(|steps| !steps.is_empty());
        !is_window && !is_between_rows && self.has_alike_edges()
    }

    /// Of the first numbers on a line, those that may be steps of this board or a larger one.
    fn steps_on(&self, line: u32) -> Vec<i64> {
        let is_title = |it: &Number| it.among_words && (it.after_word || it.blanks == 0);
        let numbers = self.numbers[on_line(self.numbers, line)].iter().take(GLANCE);
        let cells = numbers.filter(|number| self.at(0, 0).among_words || !is_title(number));
        let likely = 2..=4 * self.area() as i64;
        cells.map(|cell| cell.value.into()).filter(|step| likely.contains(step)).collect()
    }

    /// A cell with a dot, a letter or only blanks in it makes one gap unlike the others.
    fn has_holes(&self) -> bool {
        let rows = self.numbers[self.span()].chunks(self.shape.width);
        let pairs = rows.flat_map(|row| row[..self.shape.board.cols()].windows(2));
        let (in_line, wrapped): (Vec<_>, _) = pairs.partition(|it| it[0].line == it[1].line);
        let is_even = |pairs: Vec<&[Number]>| self.have_alike_gaps(pairs.iter().map(|it| &it[1]));
        !is_even(in_line) || !is_even(wrapped)
    }

    /// Whether the same text stands between each row and the next.
    fn has_alike_edges(&self) -> bool {
        let Shape { board, width } = self.shape;
        let column = |col| (1..board.rows()).map(move |row| self.at(row - 1, col));
        (board.cols()..=width).all(|col| self.have_alike_gaps(column(col)))
    }

    /// Padding makes up for digits, so it varies by less than the digits of the last step.
    fn have_alike_gaps<'n>(&self, numbers: impl Iterator<Item = &'n Number> + Clone) -> bool {
        let blanks = numbers.clone().map(|number| u32::from(number.blanks)).minmax().into_option();
        blanks.is_none_or(|(least, most)| most - least <= self.area().ilog10())
            && numbers.map(|number| number.gap).all_equal()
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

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
        let Shape { board, width, .. } = self.shape;
        let breaks = self.line_breaks_in(0);
        let starts_line = |row| self.at(row, 0).line > self.numbers[self.index(row, 0) - 1].line;
        let breaks_alike =
            |row| self.line_breaks_in(row) == breaks && (breaks == 0 || starts_line(row));
        let label = |row: usize| self.label_before(row).value;
        let has_labels = width > board.cols() && !self.shape.has_border;
        (1..rows).all(breaks_alike)
            && (!has_labels || (2..rows).all(|row| label(row).abs_diff(label(row - 1)) == 1))
    }

    /// A word within one row but not the others means that the board ended before it. Among all the
    /// steps it is only a mark, unless it may begin a remark such as `took 5 ms`.
    pub(super) fn runs_into_text(&self) -> bool {
        let board = self.shape.board;
        let is_odd =
            |Square { row, col }| self.at(row, col).after_word != self.at(0, col).after_word;
        if !self.has_each_step {
            return board.squares().filter(|square| square.col > 0).any(is_odd);
        }
        let last_two = &self.numbers[self.span()][self.span().len() - 2..];
        let is_an_end = |step: &Number| step.value <= 1 || step.value as usize >= self.area() - 1;
        last_two[1].after_word
            && is_odd(Square::new(board.rows() - 1, board.cols() - 1))
            && !last_two.iter().any(is_an_end)
    }

    /// The lines from one row to the next, if that is the same for all.
    pub(super) fn spacing(&self) -> Option<u32> {
        let lines = (0..self.shape.board.rows()).map(|row| self.at(row, 0).line);
        lines.tuple_windows().map(|(a, b)| b - a).all_equal_value().ok()
    }

    /// Whether it is plainly a whole table, with a step in every cell. A program that shows its
    /// progress prints many that are not, and parts of those look like smaller boards.
    pub(super) fn covers_board(&self, found: &Found) -> bool {
        let is_full = found.steps.iter().all(|&(step, _)| step >= found.rules.first);
        // Where the size is a guess, steps that are too large are those of a larger board.
        let most_strays = usize::from(self.shape.has_long_sides());
        let is_part = self.wanted.is_none() && found.strays() > most_strays;
        // The end of one frame and the start of the next may have one 0, and seem to count from it.
        let may_be_frames = found.rules.first == 0 && self.is_stacked();
        if !is_full || is_part || may_be_frames || self.spacing().is_none() {
            return false;
        }
        if self.has_holes() || self.has_labels_for_steps() {
            return false;
        }
        let beside = self.lines_beside().map(|line| self.steps_on(line));
        let is_new = |&step: &i64| found.steps.iter().all(|&(own, _)| own != step);
        let is_window = beside.iter().any(|steps| steps.iter().any(is_new));
        if found.bad_moves() <= SWAP_FAULTS {
            return found.strays() == 0 || !is_window;
        }
        // It may be the end of one board and the start of the next.
        let is_between_rows = self.spacing() > Some(0) && beside.iter().all(|it| !it.is_empty());
        !is_window && !is_between_rows && self.has_alike_edges()
    }

    /// That form is not read, so such a table is not plainly wrong unless the input gives its size.
    pub(super) fn may_have_labels_and_border(&self, found: &Found) -> bool {
        let has_labels = self.shape.width > self.shape.board.cols();
        self.wanted.is_none()
            && ((has_labels && found.fills_a_rectangle()) || self.has_labels_for_steps())
    }

    /// Whether its first column counts the rows, or a row with a hole is filled up with its label.
    fn has_labels_for_steps(&self) -> bool {
        let Shape { board, width, .. } = self.shape;
        let counts_up =
            |row: usize| self.at(row, 0).value.checked_sub(1) == Some(self.at(row - 1, 0).value);
        (1..board.rows()).all(counts_up)
            || (width > board.cols() && self.begins_like_rows() && !self.has_even_lines())
    }

    /// Whether there is a row directly above it and below it, with a number more or less at most.
    pub(super) fn is_stacked(&self) -> bool {
        let is_row = |line| on_line(self.numbers, line).len().abs_diff(self.shape.width) <= 1;
        self.spacing() > Some(0) && self.lines_beside().into_iter().all(is_row)
    }

    /// Where a row above it and a row below it would be.
    fn lines_beside(&self) -> [u32; 2] {
        let spacing = self.spacing().unwrap_or(0);
        let last = self.at(self.shape.board.rows() - 1, 0);
        [self.at(0, 0).line.saturating_sub(spacing), last.line + spacing]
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
        let Shape { board, width, .. } = self.shape;
        let column = |col| (1..board.rows()).map(move |row| self.at(row - 1, col));
        (board.cols()..=width).all(|col| self.have_alike_gaps(column(col)))
    }

    /// With `%3d`, a 7 has one more blank before it than a 25 has. More than that is a hole.
    fn have_alike_gaps<'n>(&self, numbers: impl Iterator<Item = &'n Number> + Clone) -> bool {
        let blanks = numbers.clone().map(|number| u32::from(number.blanks)).minmax().into_option();
        blanks.is_none_or(|(least, most)| most - least <= self.area().ilog10())
            && numbers.map(|number| number.gap).all_equal()
    }

    /// Without knight's moves to show for it, a table is an attempt only if each row has a line to
    /// itself.
    pub(super) fn has_own_lines(&self) -> bool {
        let is_own_line = |row: usize| {
            let line = &self.numbers[on_line(self.numbers, self.at(row, 0).line)];
            line.len() == self.shape.width && !self.at(row, 0).among_words
        };
        self.begins_like_rows() && (0..self.shape.board.rows()).all(is_own_line)
    }

    /// A quick test that it has a line for each row, by the first two and the last.
    pub(super) fn begins_like_rows(&self) -> bool {
        let last = self.shape.board.rows() - 1;
        let lines_down = |row: usize| (self.at(row, 0).line - self.at(0, 0).line) as usize;
        last > 0
            && lines_down(1) > 0
            && lines_down(last) == last * lines_down(1)
            && self.line_breaks_in(0) + self.line_breaks_in(last) == 0
    }
}

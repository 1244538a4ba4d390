//! Reads a stretch of numbers as the rows of a board.

use super::Shape;
use crate::printout::numbers::on_line;
use crate::printout::survey::Candidate;
use crate::printout::{Form, Found, Number, Wanted};
use crate::verify::Rules;
use itertools::Itertools;
use knight_oj::solver::Square;
use std::ops::Range;

/// Two steps that are swapped spoil at most this many moves.
const SWAP_FAULTS: usize = 4;

pub struct Table<'a> {
    pub numbers: &'a [Number],
    /// The index of the top left square's number.
    pub start: usize,
    pub shape: Shape,
    /// At least its merit.
    pub moves: usize,
    pub wanted: Option<&'a Wanted>,
}

impl Candidate for Table<'_> {
    fn span(&self) -> Range<usize> {
        self.start..self.start + self.shape.span()
    }

    fn most_moves(&self) -> usize {
        self.moves.min(self.area() - 1)
    }

    fn area(&self) -> usize {
        self.shape.board.area() as usize
    }

    fn number_of(&self, place: usize) -> usize {
        let board = self.shape.board;
        let square = Square::new(place / board.cols(), place % board.cols());
        self.index_of(square, self.is_bottom_up())
    }

    fn read(&self) -> Option<Found> {
        let board = self.shape.board;
        if !self.has_alike_rows(board.rows()) || !self.is_worded_alike() {
            return None;
        }
        let is_bottom_up = self.is_bottom_up();
        let step =
            |square| (self.numbers[self.index_of(square, is_bottom_up)].value.into(), square);
        let mut steps: Vec<(i64, Square)> = Vec::with_capacity(self.area());
        steps.extend(board.squares().map(step));
        let area = steps.len() as i64;
        let in_range = steps.iter().filter(|(step, _)| (-1..=area).contains(step)).count();
        let positive = steps.iter().filter(|(step, _)| *step > 0).count();
        if 4 * in_range < 3 * steps.len() || positive < 2 {
            return None;
        }
        let line = self.at(0, 0).line;
        let rules = Rules::new(board);
        let form = Form::Board { is_bottom_up };
        let mut found = Found { rules, form, steps, line, covers_board: false };
        if counts_from_zero(&found, self.wanted().start) {
            found.rules.first = 0;
        }
        found.covers_board = self.covers_board(&found);
        if found.is_tour() || found.has_moves() || self.looks_like_a_board(&found) {
            return Some(found);
        }
        None
    }
}

impl Table<'_> {
    fn wanted(&self) -> Wanted {
        self.wanted.copied().unwrap_or(Wanted::any_start(self.shape.board))
    }

    fn index(&self, row: usize, col: usize) -> usize {
        self.start + row * self.shape.width + col
    }

    fn index_of(&self, Square { row, col }: Square, is_bottom_up: bool) -> usize {
        self.index(if is_bottom_up { self.shape.board.rows() - 1 - row } else { row }, col)
    }

    fn at(&self, row: usize, col: usize) -> &Number {
        &self.numbers[self.index(row, col)]
    }

    /// The label at the start of this row, or else at the end of the one above.
    fn label_before(&self, row: usize) -> &Number {
        self.at(row - 1, self.shape.board.cols())
    }

    /// Whether the labels count down. That matters only if there is a start to compare with.
    fn is_bottom_up(&self) -> bool {
        let Shape { board, width } = self.shape;
        let last = board.rows() - 1;
        let Wanted { start: Some(start), first_row, .. } = self.wanted() else { return false };
        if width == board.cols() || last < 2 {
            return false;
        }
        let label = self.label_before(last);
        let is_at_start = label.line == self.at(last, 0).line;
        let last_label = i64::from(label.value) - i64::from(!is_at_start);
        // Labels that count otherwise than the input may be only the ranks of a chessboard.
        let is_ornament = last_label != i64::from(first_row)
            && matches!(self.at(start.row, start.col).value, 0 | 1)
            && !matches!(self.at(last - start.row, start.col).value, 0);
        label.value < self.label_before(last - 1).value && !is_ornament
    }

    fn line_breaks_in(&self, row: usize) -> u32 {
        self.at(row, self.shape.board.cols() - 1).line - self.at(row, 0).line
    }

    /// A table of small numbers has many moves by chance, but it has to repeat its steps.
    pub(super) fn less_repeats(self) -> Self {
        let Shape { board, width } = self.shape;
        let rows = self.numbers[self.span()].chunks(width);
        let steps = rows.flat_map(|row| &row[..board.cols()]).filter(|number| number.value > 0);
        let (count, largest) = steps.fold((0, 0), |(count, largest): (usize, usize), number| {
            (count + 1, largest.max(number.value as usize))
        });
        let repeats = count.saturating_sub(largest);
        Table { moves: self.moves.min(largest).saturating_sub(repeats), ..self }
    }

    /// A test that is quick enough to make at every number.
    pub(super) fn begins_alike(&self) -> bool {
        self.has_alike_rows(self.shape.board.rows().min(3))
    }

    /// Whether the first `rows` rows break lines in step, with labels that count up or down.
    fn has_alike_rows(&self, rows: usize) -> bool {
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
    fn is_worded_alike(&self) -> bool {
        let mut inner = self.shape.board.squares().filter(|square| square.col > 0);
        inner.all(|Square { row, col }| self.at(row, col).after_word == self.at(0, col).after_word)
    }

    /// The lines from one row to the next, if that is the same for all.
    fn spacing(&self) -> Option<u32> {
        let lines = (0..self.shape.board.rows()).map(|row| self.at(row, 0).line);
        lines.tuple_windows().map(|(a, b)| b - a).all_equal_value().ok()
    }

    /// Rows that are spaced unevenly are either a valid tour, or only a partial attempt.
    pub(super) fn may_matter(&self) -> bool {
        let may_be_whole = self.may_be_tour() || self.spacing().is_some();
        self.is_near_the_start() || (self.may_be_finished() && may_be_whole)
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
    fn covers_board(&self, found: &Found) -> bool {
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
    fn looks_like_a_board(&self, found: &Found) -> bool {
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

/// A lone 0 is the start, unless it is only a square that the knight never reached.
/// `found` counts from 1.
fn counts_from_zero(found: &Found, start: Option<Square>) -> bool {
    let steps = &found.steps;
    let places = |wanted: i64| steps.iter().filter(move |it| it.0 == wanted).map(|it| it.1);
    let Ok(zero) = places(0).exactly_one() else { return false };
    let one = places(1).next();
    if places(steps.len() as i64).next().is_some() {
        return false;
    }
    if start == Some(zero) || found.moves() + 2 < steps.len() || places(-1).next().is_some() {
        return true;
    }
    // The other steps are a path that lacks only one square.
    one.is_none_or(|one| start != Some(one) && zero.attacks(one))
}

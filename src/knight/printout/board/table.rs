//! Reads a stretch of numbers as the rows of a board.

use super::Shape;
use crate::printout::survey::Candidate;
use crate::printout::{Form, Found, Number, Wanted, SMALLEST_TOUR};
use crate::verify::Rules;
use itertools::Itertools;
use knight_oj::solver::Square;
use std::ops::Range;

pub struct Table<'a> {
    pub numbers: &'a [Number],
    /// The index of the top left square's number.
    pub start: usize,
    pub shape: Shape,
    /// At least its merit.
    pub moves: usize,
    pub has_each_step: bool,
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

    fn has_each_step(&self) -> bool {
        self.has_each_step
    }

    fn number_of(&self, place: usize) -> usize {
        let board = self.shape.board;
        let square = Square::new(place / board.cols(), place % board.cols());
        self.index_of(square, self.is_bottom_up())
    }

    fn read(&self) -> Option<Found> {
        let board = self.shape.board;
        let has_each_step = self.has_each_step;
        if !self.has_alike_rows(board.rows()) || self.runs_into_text() {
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
        // With no input, only a full table shows where its border is.
        let is_size_in_doubt = self.shape.has_border && self.wanted.is_none();
        let is_full = positive + 1 >= steps.len().max(SMALLEST_TOUR as usize);
        let has_steps = if is_size_in_doubt { is_full } else { positive >= steps.len().min(2) };
        if 4 * in_range < 3 * steps.len() || !has_steps {
            return None;
        }
        let line = self.at(0, 0).line;
        let rules = Rules::new(board);
        let form = Form::Board { is_bottom_up };
        let mut found = Found {
            rules,
            form,
            steps,
            line,
            covers_board: false,
            has_each_step,
            is_picked_out: false,
            is_size_in_doubt,
            is_end_in_doubt: false,
            is_list_from_start: false,
        };
        if counts_from_zero(&found, self.wanted().start) {
            found.rules.first = 0;
        }
        // Frames of 5×5 with a dot in each row look like 5×4, and two in a stack may between them
        // hold each step.
        let is_narrow = has_each_step && self.wanted.is_none() && board.cols() < board.rows();
        let may_have_border = self.may_have_labels_and_border(&found);
        found.is_picked_out =
            found.strays() > 0 || may_have_border || (is_narrow && self.is_stacked());
        let is_tour = found.is_tour();
        found.covers_board = is_tour || self.covers_board(&found);
        if is_tour || has_each_step || found.has_moves() || self.has_own_lines() {
            return Some(found);
        }
        None
    }
}

impl Table<'_> {
    fn wanted(&self) -> Wanted {
        self.wanted.copied().unwrap_or(Wanted::any_start(self.shape.board))
    }

    pub(super) fn index(&self, row: usize, col: usize) -> usize {
        self.start + row * self.shape.width + col
    }

    fn index_of(&self, Square { row, col }: Square, is_bottom_up: bool) -> usize {
        self.index(if is_bottom_up { self.shape.board.rows() - 1 - row } else { row }, col)
    }

    pub(super) fn at(&self, row: usize, col: usize) -> &Number {
        &self.numbers[self.index(row, col)]
    }

    /// The label at the start of this row, or else at the end of the one above.
    pub(super) fn label_before(&self, row: usize) -> &Number {
        self.at(row - 1, self.shape.board.cols())
    }

    /// Whether the labels count down. That matters only if there is a start to compare with.
    fn is_bottom_up(&self) -> bool {
        let Shape { board, width, .. } = self.shape;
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

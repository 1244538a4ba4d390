//! Boards: rows of steps that are laid out alike, with or without row labels between them.

use super::{Form, Found, Number, Wanted};
use crate::verify::{reserve, Fault, Rules};
use itertools::Itertools;
use knight_oj::solver::{Board, Square};
use std::cmp::Reverse;

/// A label on each side of a row.
const MAX_LABELS: usize = 2;
/// The squares of the likeliest tables that get a closer look.
const BUDGET: usize = 2_000_000;

/// A stretch of numbers, taken as the rows of a board.
#[derive(Clone, Copy)]
struct Table<'a> {
    numbers: &'a [Number],
    /// The index of the top left square's number.
    start: usize,
    board: Board,
    /// The numbers from one row to the next, labels included.
    width: usize,
}

/// Every likely reading as the wanted board.
pub fn find(numbers: &[Number], wanted: Wanted) -> Result<impl Iterator<Item = Found> + '_, Fault> {
    let board = wanted.board;
    let area = board.area() as usize;
    let mut likeliest = Vec::new();
    for width in board.cols()..=board.cols() + MAX_LABELS {
        let moves_before = count_moves(numbers, width)?;
        let span = (board.rows() - 1) * width + board.cols();
        let moves = |table: &Table| moves_before[table.start + span] - moves_before[table.start];
        let rank = |table: &Table| (Reverse(moves(table).min(area as u32 - 1)), table.start);

        let starts = 0..(numbers.len() + 1).saturating_sub(span);
        let tables = starts.map(|start| Table { numbers, start, board, width });
        let tables = tables.filter(|table| table.has_alike_rows(board.rows().min(3)));
        likeliest.extend(tables.k_smallest_by_key((BUDGET / area).clamp(4, 4_000), rank));
    }
    Ok(likeliest.into_iter().filter_map(move |table| table.read(wanted)))
}

/// For each index, how many of the numbers before it have their successor a knight's move away,
/// if rows are `width` numbers apart.
fn count_moves(numbers: &[Number], width: usize) -> Result<Vec<u32>, Fault> {
    let leaps = [width + 2, width.saturating_sub(2), 2 * width + 1, 2 * width - 1];
    let mut counts = reserve(numbers.len() + 1)?;
    counts.push(0);
    for (index, number) in numbers.iter().enumerate() {
        let is_successor = |at: usize| {
            numbers.get(at).is_some_and(|other| Some(other.value) == number.value.checked_add(1))
        };
        let moves_on = leaps
            .iter()
            .any(|&leap| is_successor(index + leap) || is_successor(index.wrapping_sub(leap)));
        counts.push(counts[index] + u32::from(moves_on));
    }
    Ok(counts)
}

impl Table<'_> {
    fn index(&self, row: usize, col: usize) -> usize {
        self.start + row * self.width + col
    }

    fn at(&self, row: usize, col: usize) -> &Number {
        &self.numbers[self.index(row, col)]
    }

    fn line_breaks_in(&self, row: usize) -> u32 {
        self.at(row, self.board.cols() - 1).line - self.at(row, 0).line
    }

    /// Whether the first `rows` rows break lines in step, with labels that count up or down.
    fn has_alike_rows(&self, rows: usize) -> bool {
        let breaks = self.line_breaks_in(0);
        let starts_line = |row| self.at(row, 0).line > self.numbers[self.index(row, 0) - 1].line;
        let breaks_alike =
            |row| self.line_breaks_in(row) == breaks && (breaks == 0 || starts_line(row));
        let label = |row: usize| self.at(row - 1, self.board.cols()).value;
        let has_labels = self.width > self.board.cols();
        (1..rows).all(breaks_alike)
            && (!has_labels || (2..rows).all(|row| label(row).abs_diff(label(row - 1)) == 1))
    }

    /// A word within one row but not the others means that the board ended before it.
    fn is_worded_alike(&self) -> bool {
        let mut inner = self.board.squares().filter(|square| square.col > 0);
        inner.all(|Square { row, col }| self.at(row, col).after_word == self.at(0, col).after_word)
    }

    fn read(&self, wanted: Wanted) -> Option<Found> {
        if !self.has_alike_rows(self.board.rows()) || !self.is_worded_alike() {
            return None;
        }
        let step = |square: Square| (i64::from(self.at(square.row, square.col).value), square);
        let steps = self.board.squares().map(step).collect_vec();
        let area = steps.len() as i64;
        let in_range = steps.iter().filter(|(step, _)| (-1..=area).contains(step)).count();
        let positive = steps.iter().filter(|(step, _)| *step > 0).count();
        if 4 * in_range < 3 * steps.len() || positive < 2 {
            return None;
        }
        let first = if counts_from_zero(&steps, wanted) { 0 } else { 1 };
        let rules = Rules { first, ..Rules::new(self.board) };
        let found = Found { rules, form: Form::Board, steps, line: self.at(0, 0).line };
        if !found.has_moves() && !self.looks_like_a_board(&found, wanted) {
            return None;
        }
        Some(found)
    }

    /// Without knight's moves to show for it, a table is an attempt only if it has a line for each
    /// row, and either holds every step once or has those lines to itself.
    fn looks_like_a_board(&self, found: &Found, wanted: Wanted) -> bool {
        let rows = self.board.rows();
        let first_line = self.at(0, 0).line;
        if rows == 1 || self.line_breaks_in(0) > 0 || self.at(1, 0).line == first_line {
            return false;
        }
        let steps = found.steps.iter().map(|&(step, _)| step).sorted();
        if steps.eq((found.rules.first..).take(found.steps.len())) {
            return true;
        }
        let is_own_line = |row: usize| {
            let line = self.at(row, 0).line;
            let start = self.numbers.partition_point(|number| number.line < line);
            let end = self.numbers.partition_point(|number| number.line <= line);
            let is_echo = row == 0 && wanted.is_echo(&self.numbers[start..end]);
            end - start == self.width && !self.at(row, 0).among_words && !is_echo
        };
        (0..rows).all(is_own_line)
    }
}

/// A lone 0 is the start, unless it is only a square that the knight never reached.
fn counts_from_zero(steps: &[(i64, Square)], wanted: Wanted) -> bool {
    let places = |wanted: i64| steps.iter().filter(move |it| it.0 == wanted).map(|it| it.1);
    let Ok(zero) = places(0).exactly_one() else { return false };
    let one = places(1).next();
    if places(steps.len() as i64).next().is_some() {
        return false;
    }
    match wanted.start {
        Some(start) if start == zero => true,
        Some(start) if Some(start) == one => false,
        _ => one.is_none_or(|one| zero.attacks(one)) || places(-1).next().is_some(),
    }
}

/// Lines or bracketed lists in a row that are equally long.
struct Block {
    rows: usize,
    width: usize,
    largest: i32,
}

/// The sizes that the largest blocks of numbers suggest.
pub fn sizes(numbers: &[Number]) -> Vec<(usize, usize)> {
    let by_line = blocks(numbers.chunk_by(|a, b| a.line == b.line));
    let by_bracket = blocks(numbers.chunk_by(|_, b| !b.after_bracket));
    let mut sizes = Vec::new();
    for Block { rows, width, largest } in by_line.chain(by_bracket) {
        // A prompt may lengthen the first row; a heading or more tours may add rows.
        for cols in (width.saturating_sub(MAX_LABELS).max(1)..=width).rev() {
            let filled_rows = (largest.max(0) as usize).div_ceil(cols);
            sizes.extend([rows, rows + 1, cols, filled_rows].map(|rows| (rows, cols)));
        }
        let side = (rows * width).isqrt();
        sizes.push((side, side));
    }
    sizes
}

/// The three largest blocks that differ in shape.
fn blocks<'a>(rows: impl Iterator<Item = &'a [Number]>) -> impl Iterator<Item = Block> {
    let largest = |row: &[Number]| row.iter().map(|number| number.value).max().unwrap_or(0);
    let single_rows = rows.map(|row| Block { rows: 1, width: row.len(), largest: largest(row) });
    let blocks = single_rows.coalesce(|above, row| {
        if above.width != row.width {
            return Err((above, row));
        }
        Ok(Block { rows: above.rows + 1, largest: above.largest.max(row.largest), ..above })
    });
    let shapes = blocks.unique_by(|block| (block.rows, block.width));
    shapes.k_largest_by_key(3, |block| block.rows * block.width)
}

//! A tour that stores only a window of its board.
//!
//! Outside the window the steps change by a constant amount every `period` squares, down a
//! column as well as along a row, so the window's last two periods give all the rest.

pub(super) mod count;
pub(super) mod existence;
pub(super) mod search;
pub(super) mod strategy;
pub(super) mod tiles;
pub(super) mod warnsdorff;

use super::{Board, Effort, Square};
use std::ops::Range;

/// The stored rows, or the stored columns.
#[derive(Clone, Debug)]
struct Window {
    lines: Range<usize>,
    period: usize,
}

impl Window {
    /// The value on any `line`, given those on the stored lines, which `stored` counts from 0.
    fn extrapolate(&self, line: usize, stored: impl Fn(usize) -> u64) -> u64 {
        let Range { start, end } = self.lines;
        let period = self.period;
        // `near` is the closest stored line that is whole periods away, and `far` is a period on.
        let (periods, near, far) = if line < start {
            let periods = (start - line).div_ceil(period);
            let near = line + periods * period - start;
            (periods, near, near + period)
        } else if line >= end {
            let periods = (line - end) / period + 1;
            let near = line - periods * period - start;
            (periods, near, near - period)
        } else {
            return stored(line - start);
        };
        (periods as u64 + 1) * stored(near) - periods as u64 * stored(far)
    }
}

/// `len` steps of a row, taken in rounds: one from each lane in turn.
pub(crate) struct Stretch {
    /// Each lane's next step, and what it gains every round.
    pub lanes: Vec<(u64, i64)>,
    pub len: usize,
}

/// A knight's tour: the step, from 1, at which the knight stands on each square.
#[derive(Clone, Debug)]
pub struct Tour {
    board: Board,
    rows: Window,
    cols: Window,
    steps: Vec<u64>,
    effort: Effort,
}

impl Tour {
    fn blank(board: Board, rows: Window, cols: Window) -> Tour {
        let steps = vec![0; rows.lines.len() * cols.lines.len()];
        Tour { board, rows, cols, steps, effort: Effort::default() }
    }

    fn from_path(board: Board, path: impl Iterator<Item = Square>, effort: Effort) -> Tour {
        let whole = |side| Window { lines: 0..side, period: side };
        let mut tour = Tour { effort, ..Tour::blank(board, whole(board.rows), whole(board.cols)) };
        for (square, step) in path.zip(1..) {
            tour.set(square, step);
        }
        tour
    }

    /// Stores the step of a square inside the window.
    fn set(&mut self, square: Square, step: u64) {
        let row = square.row - self.rows.lines.start;
        let col = square.col - self.cols.lines.start;
        self.steps[row * self.cols.lines.len() + col] = step;
    }

    /// The board that the tour covers.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The searching that it took to find the tour.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The step on `square`, or `None` off the board. O(1).
    pub fn step(&self, square: Square) -> Option<u64> {
        if !self.board.contains(square) {
            return None;
        }
        Some(self.cols.extrapolate(square.col, |col| self.in_stored_column(square.row, col)))
    }

    /// The squares from the start to the end. Each costs O(1), and none is stored.
    pub fn squares_in_order(&self) -> impl Iterator<Item = Square> + '_ {
        let width = self.cols.lines.len();
        let start = self.steps.iter().position(|&step| step == 1).map(|index| Square {
            row: self.rows.lines.start + index / width,
            col: self.cols.lines.start + index % width,
        });
        std::iter::successors(start, move |&square| {
            let next = self.step(square)? + 1;
            self.board.neighbours(square).find(|&to| self.step(to) == Some(next))
        })
    }

    fn in_stored_column(&self, row: usize, col: usize) -> u64 {
        self.rows.extrapolate(row, |row| self.steps[row * self.cols.lines.len() + col])
    }

    /// Describes `row` in O(1): the stretches left of, inside and right of the window.
    pub(crate) fn stretches(&self, row: usize) -> [Stretch; 3] {
        let Range { start, end } = self.cols.lines;
        let period = self.cols.period;
        let stored: Vec<u64> =
            (0..end - start).map(|col| self.in_stored_column(row, col)).collect();
        let step = |col| self.cols.extrapolate(col, |col| stored[col]);
        let change = |col| step(col + period) as i64 - step(col) as i64;
        let left = (0..start).take(period).map(|col| (step(col), change(col)));
        let right =
            (end..self.board.cols).take(period).map(|col| (step(col), change(col - period)));
        [
            Stretch { lanes: left.collect(), len: start },
            Stretch { lanes: stored.iter().map(|&step| (step, 0)).collect(), len: end - start },
            Stretch { lanes: right.collect(), len: self.board.cols - end },
        ]
    }
}

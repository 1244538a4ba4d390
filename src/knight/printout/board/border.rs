//! A program may print its whole array, with a border of unused squares around the board.

use super::sizes::{all_blocks, Block};
use super::Shape;
use crate::printout::Number;
use itertools::Itertools;
use knight_oj::solver::Board;
use std::ops::Range;

/// Each shape that has a border, with the indices of the numbers to look among.
pub fn bordered(numbers: &[Number], wanted: Option<Board>) -> Vec<(Range<usize>, Shape)> {
    let inside = |block: Block| Some((block.surroundings(numbers), block.inside(numbers, wanted)?));
    all_blocks(numbers).filter_map(inside).collect()
}

impl Block {
    /// `None` if it has no border, or uses more squares than the board has.
    fn inside(self, numbers: &[Number], wanted: Option<Board>) -> Option<Shape> {
        let Block { start, rows, width, largest } = self;
        let all_rows = numbers[start..][..rows * width].chunks(width);
        let with_steps = all_rows.clone().filter(|row| row.iter().any(|it| it.value > 0));
        let with_steps = with_steps.collect_vec();
        let is_used_col = |&col: &usize| is_used(with_steps.iter().map(|row| &row[col]));
        let (left, right) = (0..width).filter(is_used_col).minmax().into_option()?;
        let used_rows = all_rows.filter(|row| is_used(&row[left..=right])).count();
        let used_cols = right + 1 - left;

        let board = wanted.or(Board::new(largest.div_ceil(used_cols), used_cols).ok())?;
        // Five rows of 0s below a board of 5×5 are an empty board, and no border.
        let has_spare_rows = rows > board.rows() && !rows.is_multiple_of(board.rows());
        let is_alone = used_rows <= board.rows() && (board.cols() < width || has_spare_rows);
        // Only their borders may part one board from the next.
        let is_stack = used_rows + 1 >= 2 * board.rows() && board.cols() < width;
        let fits = (used_cols..=width).contains(&board.cols()) && (is_alone || is_stack);
        fits.then_some(Shape { board, width, has_border: true })
    }
}

/// Whether a row or a column is anything but all 0 or all -1.
fn is_used<'a>(line: impl IntoIterator<Item = &'a Number>) -> bool {
    !matches!(line.into_iter().map(|it| it.value).all_equal_value(), Ok(0 | -1) | Err(None))
}

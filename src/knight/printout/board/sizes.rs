//! Guesses the sizes of the boards in a text, when no input gives them.

use super::{Shape, MAX_LABELS};
use crate::printout::Number;
use itertools::Itertools;
use knight_oj::solver::Board;
use std::ops::Range;

/// The sizes that this many of the largest blocks suggest are looked for in all of the text.
const LARGEST: usize = 3;
const ROW_TESTS: [RowTest; 2] = [|a, b| a.line == b.line, |_, b| !b.after_bracket];

/// Whether two numbers that follow each other are in the same row.
type RowTest = fn(&Number, &Number) -> bool;

/// Lines or bracketed lists in a row that are equally long, and evenly spaced.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The index of its first number.
    pub start: usize,
    pub rows: usize,
    pub width: usize,
    pub largest: usize,
}

/// Each shape to look for, with the indices of the numbers to look among.
pub fn guesses(numbers: &[Number]) -> impl Iterator<Item = (Range<usize>, Shape)> + '_ {
    let largest = ROW_TESTS.into_iter().flat_map(|test| largest(blocks(numbers, test)));
    let shapes = largest.flat_map(|block| block.shapes(numbers)).flat_map(with_labels_elsewhere);
    let common = shapes.unique().collect_vec();
    let everywhere = common.clone().into_iter().map(|shape| (0..numbers.len(), shape));

    let nearby = all_blocks(numbers).flat_map(move |block| {
        let mut shapes = block.shapes(numbers);
        shapes.retain(|shape| {
            shape.board.rows().min(shape.board.cols()) > 2 && !common.contains(shape)
        });
        shapes.into_iter().map(move |shape| (block.surroundings(numbers), shape))
    });
    everywhere.chain(nearby)
}

/// Rows that seem to have no labels may have them on lines of their own.
fn with_labels_elsewhere(shape: Shape) -> Vec<Shape> {
    if shape.width > shape.board.cols() {
        return vec![shape];
    }
    Shape::all_of(shape.board).collect()
}

pub(super) fn all_blocks(numbers: &[Number]) -> impl Iterator<Item = Block> + '_ {
    ROW_TESTS.into_iter().flat_map(|test| blocks(numbers, test))
}

fn blocks(numbers: &[Number], is_one_row: RowTest) -> impl Iterator<Item = Block> + '_ {
    let mut end = 0;
    let single_rows = numbers.chunk_by(is_one_row).map(move |row| {
        let largest = row.iter().map(|number| number.value.max(0) as usize).max().unwrap_or(0);
        end += row.len();
        Block { start: end - row.len(), rows: 1, width: row.len(), largest }
    });
    single_rows.coalesce(|above, row| {
        let spacing = |at: usize| numbers[at].line - numbers[at - row.width].line;
        if above.width != row.width || spacing(row.start) != spacing(above.start + row.width) {
            return Err((above, row));
        }
        Ok(Block { rows: above.rows + 1, largest: above.largest.max(row.largest), ..above })
    })
}

/// The largest blocks that differ in size.
fn largest(blocks: impl Iterator<Item = Block>) -> impl Iterator<Item = Block> {
    let distinct = blocks.unique_by(|block| (block.rows, block.width));
    distinct.k_largest_by_key(LARGEST, |block| block.rows * block.width)
}

impl Block {
    /// A prompt or a timing may have kept the first or the last row out of the block.
    pub fn surroundings(self, numbers: &[Number]) -> Range<usize> {
        let end = self.start + (self.rows + 1) * self.width;
        self.start.saturating_sub(self.width)..end.min(numbers.len())
    }

    /// The shapes of more than one row and column that it suggests.
    fn shapes(self, numbers: &[Number]) -> Vec<Shape> {
        let Block { start, rows, width, largest } = self;
        let mut shapes = Vec::new();
        let mut add = |rows: usize, cols: usize, width: usize| {
            let board = Board::new(rows, cols).ok().filter(|_| rows > 1 && cols > 1);
            let shape = board.map(|board| Shape { board, width, has_border: false });
            shapes.extend(shape.filter(|shape| !shapes.contains(shape)));
        };
        let values = numbers[start..][..rows * width].iter().map(|number| number.value as usize);
        // A title or a timing may add a row or spoil one, unless the numbers sum as 1 to N do.
        let sum = values.clone().fold(0, usize::saturating_add);
        let sum_of_steps: usize = (1..=rows * width).sum();
        let fewest = if sum == sum_of_steps { rows } else { rows.saturating_sub(2) };
        for cols in (width.saturating_sub(MAX_LABELS).max(1)..=width).rev() {
            let filled_rows = largest.div_ceil(cols);
            add(cols, cols, width);
            add(filled_rows, cols, width);
            // A block that is far taller than its steps could fill is a stack of boards.
            if rows <= 4 * filled_rows.max(cols) {
                (fewest..=rows + 1).for_each(|rows| add(rows, cols, width));
            }
        }
        // The line breaks may have nothing to do with the rows.
        let last_step = values.filter(|&value| value <= rows * width).max().unwrap_or(0);
        // The steps may count from 0, and a fault may have taken the last one.
        for squares in [rows * width, last_step + 2] {
            let side = squares.isqrt();
            add(side, side, side);
        }
        shapes
    }
}

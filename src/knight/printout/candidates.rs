//! Gathers every stretch of numbers that may be a tour, in any form.

use super::board::{bordered, guesses, likely_tables, Shape};
use super::list::{likely_lists, likely_numbered_lists};
use super::survey::{Boxed, Candidate};
use super::{Number, Wanted};
use crate::text::limit::MAX_OUTPUT_BYTES;

pub fn on_board<'a>(numbers: &'a [Number], wanted: &'a Wanted) -> Vec<Boxed<'a>> {
    let mut candidates = Vec::new();
    if wanted.board.area() > MAX_OUTPUT_BYTES as u64 {
        return candidates;
    }
    let all = 0..numbers.len();
    for shape in Shape::all_of(wanted.board) {
        add(&mut candidates, likely_tables(numbers, all.clone(), shape, Some(wanted)));
    }
    for (range, shape) in bordered(numbers, Some(wanted.board)) {
        add(&mut candidates, likely_tables(numbers, range, shape, Some(wanted)));
    }
    add(&mut candidates, likely_lists(numbers, Some(*wanted)));
    add(&mut candidates, likely_numbered_lists(numbers, all, *wanted));
    candidates
}

pub fn on_any_board(numbers: &[Number]) -> Vec<Boxed<'_>> {
    let mut candidates = Vec::new();
    for (range, shape) in guesses(numbers).chain(bordered(numbers, None)) {
        add(&mut candidates, likely_tables(numbers, range.clone(), shape, None));
        // Square numbers do not show how long a row is, so their board is taken to be square.
        if shape.width == shape.board.rows() && shape.width == shape.board.cols() {
            let wanted = Wanted::any_start(shape.board);
            add(&mut candidates, likely_numbered_lists(numbers, range, wanted));
        }
    }
    add(&mut candidates, likely_lists(numbers, None));
    candidates
}

fn add<'a>(candidates: &mut Vec<Boxed<'a>>, more: impl IntoIterator<Item = impl Candidate + 'a>) {
    candidates.extend(more.into_iter().map(|candidate| -> Boxed { Box::new(candidate) }));
}

//! Slides a board's shape along the numbers, to find where it holds the most knight's moves.

use super::table::Table;
use super::Shape;
use crate::printout::numbers::reach_later_half;
use crate::printout::survey::{Candidate, PARTIAL_REACH};
use crate::printout::{Number, Wanted};
use itertools::Itertools;
use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

/// Only one board can begin within the length of a board. This many places there are tried.
const TRIES: usize = 3;
/// So many places there are tested for holding each step once. On a small board, that is all.
const TESTS: usize = 64;
/// Of those that do, no more are read than it takes to have this many numbers.
const MOST_NUMBERS: usize = 1_000;
/// A board that gains more moves than this by being shifted is in the wrong place.
const CHANCE_MOVES: i32 = 2;

/// The likeliest tables of this shape among the numbers in `range`.
pub fn likely_tables<'a>(
    numbers: &'a [Number],
    mut range: Range<usize>,
    shape: Shape,
    wanted: Option<&'a Wanted>,
) -> Vec<Table<'a>> {
    if !reach_later_half(&numbers[range.clone()], shape.board) {
        range.end = range.end.min(PARTIAL_REACH + shape.span());
    }
    let places = (range.len() + 1).saturating_sub(shape.span());
    if places == 0 {
        return Vec::new();
    }
    let moves = &count_moves(&numbers[range.clone()], shape)[..places];
    let is_peak = |place: usize| {
        let by_rows = (1..=shape.board.rows() / 2).map(|rows| rows * shape.width);
        let shifted =
            iter::once(1).chain(by_rows).flat_map(|by| [place + by, place.wrapping_sub(by)]);
        let mut others = shifted.filter_map(|other| moves.get(other));
        others.all(|&other| other <= moves[place] + CHANCE_MOVES)
    };
    let table = |place: usize| Table {
        numbers,
        start: range.start + place,
        shape,
        moves: moves[place] as usize,
        has_each_step: false,
        wanted,
    };

    // Three rows are few enough to test at every number.
    let rows = shape.board.rows().min(3);
    let is_likely = |&place: &usize| {
        table(place).is_worth_reading() && table(place).has_alike_rows(rows) && is_peak(place)
    };
    let rank = |&place: &usize| (moves[place], Reverse(place));
    let mut tables = Vec::new();
    for first in (0..places).step_by(shape.span()) {
        let nearby = first..places.min(first + shape.span());
        let in_rows = nearby.clone().filter(|&it| table(it).may_hold_each_step());
        let best = in_rows.k_largest_by_key(TESTS, rank);
        let full = best.filter(|&place| table(place).holds_each_step());
        let full = full.take(MOST_NUMBERS.div_ceil(shape.span())).collect_vec();
        let best = nearby.filter(is_likely).k_largest_by_key(TRIES, rank);
        tables.extend(best.filter(|place| !full.contains(place)).map(table));
        tables.extend(full.into_iter().map(|place| Table { has_each_step: true, ..table(place) }));
    }
    tables
}

/// For each place at which the shape may begin, how many pairs of consecutive steps in it are a
/// knight's move apart.
///
/// The places that hold one move form a rectangle, so each move marks just the four corners of
/// that. Running sums, across and then down, fill all the rectangles in at once.
fn count_moves(numbers: &[Number], shape: Shape) -> Vec<i32> {
    let Shape { board, width, .. } = shape;
    let is_step = |number: &Number| (0..=board.area() as i64).contains(&number.value.into());
    let mut counts = vec![0; numbers.len()];
    for (down, across) in [(1, 2), (2, 1)] {
        if down >= board.rows() || across >= board.cols() {
            continue;
        }
        let tall = (board.rows() - down) * width;
        let wide = board.cols() - across;
        // A move is one of the two diagonals of a small block.
        for (corner, block) in numbers.windows(down * width + across + 1).enumerate() {
            for (from, to) in [(0, down * width + across), (across, down * width)] {
                if block[from].value.abs_diff(block[to].value) != 1 || !is_step(&block[from]) {
                    continue;
                }
                for (back, mark) in [(0, 1), (wide, -1), (tall, -1), (tall + wide, 1)] {
                    if let Some(place) = corner.checked_sub(back) {
                        counts[place] += mark;
                    }
                }
            }
        }
    }
    for step in [1, width] {
        for place in (step..counts.len()).rev() {
            counts[place - step] += counts[place];
        }
    }
    counts
}

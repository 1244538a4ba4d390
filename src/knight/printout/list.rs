//! Lists: pairs of numbers at a fixed stride, so that a step's own number may stand between them.

use super::found::MIN_MOVES;
use super::{Form, Found, Number, Wanted};
use crate::verify::{Naming, Rules};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{Board, Square};
use std::cmp::Reverse;

/// A square, the square before it, and two more numbers.
const MAX_STRIDE: usize = 6;

/// Pairs that begin at `start` and at every `stride` numbers after it.
#[derive(Clone, Copy)]
struct Run<'a> {
    numbers: &'a [Number],
    start: usize,
    stride: usize,
    len: usize,
}

/// Every likely reading as a tour of the wanted board.
pub fn find(
    numbers: &[Number],
    is_chess: bool,
    wanted: Wanted,
) -> impl Iterator<Item = Found> + '_ {
    let area = wanted.board.area() as usize;
    strides(is_chess).flat_map(move |(stride, phase)| {
        let long_enough = chains(numbers, stride, phase).filter(move |run| run.len + 1 >= area);
        let longest = chains(numbers, stride, phase).min_by_key(|run| Reverse(run.len));
        let runs = long_enough.chain(longest);
        runs.filter_map(move |run| read(numbers, &run.as_printed(area), is_chess, wanted))
    })
}

/// The board that the longest list spans. If it does not fill that, the board is taken as square.
pub fn size(numbers: &[Number], is_chess: bool) -> Option<(usize, usize)> {
    let runs = strides(is_chess).flat_map(|(stride, phase)| chains(numbers, stride, phase));
    let mut list = runs.min_by_key(|run| Reverse(run.len))?.as_printed(usize::MAX - 1);
    // A pair at either end may belong to the text around the list.
    let is_written_alike = numbers[list[0] + 1].gap == numbers[list[1] + 1].gap;
    if !is_written_alike || !is_move(numbers, list[0], list[1]) {
        list.remove(0);
    }
    if !is_move(numbers, list[list.len() - 2], list[list.len() - 1]) {
        list.pop();
    }
    let pairs = list.iter().map(|&at| pair(numbers, at)).collect_vec();
    let from_zero = pairs.iter().flatten().any(|&line| line == 0);
    let side = |axis: usize| {
        let last_line = pairs.iter().map(|pair| pair[axis].max(0) as usize).max().unwrap_or(0);
        last_line + usize::from(from_zero)
    };
    let (rows, cols) = if is_chess { (side(1), side(0)) } else { (side(0), side(1)) };
    if pairs.len() + 1 >= rows * cols {
        return Some((rows, cols));
    }
    Some((rows.max(cols), rows.max(cols)))
}

/// Each stride, with each index below it at which the first pair may begin.
fn strides(is_chess: bool) -> impl Iterator<Item = (usize, usize)> {
    let all = (2..=MAX_STRIDE).flat_map(|stride| (0..stride).map(move |phase| (stride, phase)));
    all.filter(move |(stride, phase)| !is_chess || (stride % 2 == 0 && phase % 2 == 0))
}

fn pair(numbers: &[Number], at: usize) -> [i32; 2] {
    [numbers[at].value, numbers[at + 1].value]
}

fn is_move(numbers: &[Number], from: usize, to: usize) -> bool {
    let [a, b] = pair(numbers, from);
    let [c, d] = pair(numbers, to);
    matches!((a.abs_diff(c), b.abs_diff(d)), (1, 2) | (2, 1))
}

/// The longest runs of knight's moves.
fn chains(numbers: &[Number], stride: usize, phase: usize) -> impl Iterator<Item = Run<'_>> {
    let starts = (phase..numbers.len().saturating_sub(1)).step_by(stride);
    let runs = starts.map(move |start| Run { numbers, start, stride, len: 1 });
    let runs =
        runs.coalesce(move |run, next| match is_move(numbers, next.start - stride, next.start) {
            true => Ok(Run { len: run.len + 1, ..run }),
            false => Err((run, next)),
        });
    runs.filter(|run| run.len > MIN_MOVES)
}

impl Run<'_> {
    /// Where each square of the list is. Punctuation tells how far the list goes: it takes in
    /// faulty moves, and leaves out a stray pair that is a knight's move away by chance.
    fn as_printed(self, area: usize) -> Vec<usize> {
        let Run { numbers, mut start, stride, len } = self;
        let middle = start + len / 2 * stride;
        let mut last = start + (len - 1) * stride;
        // What stands between the two numbers of a pair.
        let inside = |at: usize| numbers.get(at + 1).map(|it| (it.gap, it.line - numbers[at].line));
        let is_alike = |at: usize| inside(at) == inside(middle);
        // Whether this pair goes on from the one before as the pair in the middle does.
        let follows = |at: usize| {
            is_alike(at) && is_alike(at - stride) && numbers[at].gap == numbers[middle].gap
        };
        let count = |start: usize, last: usize| (last - start) / stride + 1;
        if len > area && !follows(start + stride) {
            start += stride;
        }
        if !is_alike(last) {
            last -= stride;
        }
        while count(start, last) < area && start >= stride && follows(start) {
            start -= stride;
        }
        while count(start, last) <= area && follows(last + stride) {
            last += stride;
        }
        let mut squares = (start..=last).step_by(stride).take(area + 1).collect_vec();
        // A list of moves, "from, to", has one more square before its first "to". The text above
        // the list may have been taken for that square.
        let has_from = |to: usize| stride >= 4 && to >= 2 && is_move(numbers, to - 2, to);
        match squares[..] {
            [first, ..] if squares.len() < area && has_from(first) => squares.insert(0, first - 2),
            [first, second, ..] if !is_move(numbers, first, second) && has_from(second) => {
                squares[0] = second - 2
            }
            _ => {}
        }
        // A closed tour may name its start again, and so does the next tour.
        let is_back = |at: usize| pair(numbers, at) == pair(numbers, squares[0]);
        if squares.get(area).is_some_and(|&extra| is_back(extra) || !follows(extra)) {
            squares.pop();
        }
        squares
    }
}

/// Counts from 0 or 1, rows or columns first: whichever leaves the fewest squares off the board.
fn read(numbers: &[Number], list: &[usize], is_chess: bool, wanted: Wanted) -> Option<Found> {
    let square = |at: usize, first: i32| {
        let [a, b] = pair(numbers, at).map(|line| (i64::from(line) - i64::from(first)) as usize);
        if is_chess {
            Square::new(b, a)
        } else {
            Square::new(a, b)
        }
    };
    let squares_off = |&(board, &first): &(Board, &i32)| {
        list.iter().filter(|&&at| !board.contains(square(at, first))).count()
    };
    let turned = Board::new(wanted.board.cols(), wanted.board.rows()).ok()?;
    let firsts: &[i32] = if is_chess { &[1] } else { &[1, 0] };
    let (board, &first) = iproduct!([wanted.board, turned], firsts).min_by_key(squares_off)?;

    let mut squares = list.iter().map(|&at| square(at, first)).collect_vec();
    // A list of where each move leads has all but the start.
    if squares.len() as u64 + 1 == board.area() {
        let is_left_out = |start: &Square| start.attacks(squares[0]) && !squares.contains(start);
        if let Some(start) = wanted.listed_starts(board).into_iter().find(is_left_out) {
            squares.insert(0, start);
        }
    }
    let (form, naming) = match first {
        _ if is_chess => (Form::Chess, Naming::Chess),
        0 => (Form::List(0), Naming::FromZero),
        _ => (Form::List(1), Naming::FromOne),
    };
    let rules = Rules { naming, ..Rules::new(board) };
    let steps = (1..).zip(squares).collect();
    let found = Found { rules, form, steps, line: numbers[list[0]].line };
    if 2 * found.merit() < list.len() as i64 {
        return None;
    }
    Some(found)
}

//! Lists: pairs of numbers at a fixed stride, so that a step's own number may stand between them.

use super::route::{chess_name, name_from, Rules};
use super::{Form, Found, Number};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{Board, Square};
use std::cmp::Reverse;

/// A square, the square before it, and two more numbers.
const MAX_STRIDE: usize = 6;
/// Fewer knight's moves in a row may be chance.
const MIN_MOVES: usize = 3;

/// Pairs that begin at `start` and at every `stride` numbers after it.
#[derive(Clone, Copy)]
struct Run<'a> {
    numbers: &'a [Number],
    start: usize,
    stride: usize,
    len: usize,
}

/// Every likely reading as a tour of `board`.
pub fn find(numbers: &[Number], is_chess: bool, board: Board) -> impl Iterator<Item = Found> + '_ {
    let area = board.area() as usize;
    strides(is_chess).flat_map(move |(stride, phase)| {
        let whole = chains(numbers, stride, phase).filter(move |run| run.len + 1 >= area);
        let runs = whole.chain(chains(numbers, stride, phase).min_by_key(|run| Reverse(run.len)));
        runs.filter_map(move |run| read(numbers, &run.as_printed(area), is_chess, board))
    })
}

/// The board that the longest list spans. If it does not fill that, the board is taken as square.
pub fn size(numbers: &[Number], is_chess: bool) -> Option<(usize, usize)> {
    let runs = strides(is_chess).flat_map(|(stride, phase)| chains(numbers, stride, phase));
    let run = runs.min_by_key(|run| Reverse(run.len))?;
    let list = run.as_printed(usize::MAX - 1);
    // A first pair that is written unlike the rest may be a title's.
    let is_odd = numbers[list[0] + 1].gap != numbers[list[1] + 1].gap;
    let pairs = list[usize::from(is_odd)..].iter().map(|&at| pair(numbers, at)).collect_vec();
    let from_zero = pairs.iter().flatten().any(|&line| line == 0);
    let side = |axis: usize| {
        pairs.iter().map(|it| it[axis].max(0) as usize + usize::from(from_zero)).max()
    };
    let [rows, cols] = if is_chess { [1, 0] } else { [0, 1] }.map(|axis| side(axis).unwrap_or(0));
    let is_full = pairs.len() + 1 >= rows * cols;
    Some(if is_full { (rows, cols) } else { (rows.max(cols), rows.max(cols)) })
}

fn strides(is_chess: bool) -> impl Iterator<Item = (usize, usize)> {
    let all = (2..=MAX_STRIDE).flat_map(|stride| (0..stride).map(move |phase| (stride, phase)));
    all.filter(move |(stride, phase)| !is_chess || (stride % 2 == 0 && phase % 2 == 0))
}

fn pair(numbers: &[Number], at: usize) -> [i32; 2] {
    [numbers[at].value, numbers[at + 1].value]
}

fn is_move(numbers: &[Number], from: usize, to: usize) -> bool {
    let ([a, b], [c, d]) = (pair(numbers, from), pair(numbers, to));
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
        let (middle, mut last) = (start + len / 2 * stride, start + (len - 1) * stride);
        let inside = |at: usize| numbers.get(at + 1).map(|it| (it.gap, it.line - numbers[at].line));
        let is_alike = |at: usize| inside(at) == inside(middle);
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
        // A list of moves, "from, to", has one more square before its first "to".
        if squares.len() < area && stride >= 4 && start >= 2 && is_move(numbers, start - 2, start) {
            squares.insert(0, start - 2);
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
fn read(numbers: &[Number], list: &[usize], is_chess: bool, board: Board) -> Option<Found> {
    let squares = |first: i32| {
        let lines = list.iter().map(move |&at| {
            pair(numbers, at).map(|it| (i64::from(it) - i64::from(first)) as usize)
        });
        lines.map(|[a, b]| if is_chess { Square::new(b, a) } else { Square::new(a, b) })
    };
    let boards = [board, Board::new(board.cols(), board.rows()).ok()?];
    let off =
        |&(board, first): &(Board, i32)| squares(first).filter(|&it| !board.contains(it)).count();
    let (board, first) =
        iproduct!(boards, [1, 0]).filter(|it| it.1 == 1 || !is_chess).min_by_key(off)?;
    let (form, name): (Form, fn(Square) -> String) = match first {
        _ if is_chess => (Form::Chess, chess_name),
        0 => (Form::List(0), name_from::<0>),
        _ => (Form::List(1), name_from::<1>),
    };
    let (steps, line) = ((1..).zip(squares(first)).collect(), numbers[list[0]].line);
    let found = Found { rules: Rules { name, ..Rules::new(board) }, form, steps, line };
    (2 * found.merit() >= list.len() as i64).then_some(found)
}

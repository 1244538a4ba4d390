//! Lists: squares one after another, with the same count of other numbers between each two.

mod ending;
mod entries;
mod grid;
mod split;
mod stretch;

use self::entries::{Entries, Entry, Notation};
use self::grid::Grid;
use self::stretch::{stretches, Stretch};
use super::board::MAX_LABELS;
use super::numbers::reach_later_half;
use super::survey::Candidate;
use super::{Form, Found, Number, Wanted, SMALLEST_TOUR};
use crate::text::limit::MAX_OUTPUT_BYTES;
use crate::verify::{Naming, Rules};
use itertools::{iproduct, Itertools};
use knight_oj::solver::{Board, Square};
use std::ops::Range;

pub use self::entries::MAX_STRIDE;

pub struct List<'a> {
    entries: Entries<'a>,
    squares: Vec<Entry>,
    grid: Grid,
    /// The start that the input gives, if the list has every square but that.
    start: Option<Square>,
    /// Whether it is plainly one path on this board: no trace of a search, and no larger tour.
    is_one_path: bool,
    is_on_start: bool,
    is_end_in_doubt: bool,
}

/// The lists of pairs and of chess squares that are mostly knight's moves.
pub fn likely_lists(numbers: &[Number], wanted: Option<Wanted>) -> impl Iterator<Item = List<'_>> {
    let notations = [Notation::Pairs, Notation::Chess].into_iter();
    notations.flat_map(move |notation| lists_in(numbers, 0..numbers.len(), notation, wanted))
}

/// The same for lists of the squares' numbers in `range`, which can be read only for a given board.
pub fn likely_numbered_lists(
    numbers: &[Number],
    range: Range<usize>,
    wanted: Wanted,
) -> impl Iterator<Item = List<'_>> {
    let cols = wanted.board.cols() as i32;
    let is_possible = cols > 2
        && (SMALLEST_TOUR..=2 * range.len() as u64).contains(&wanted.board.area())
        && reach_later_half(&numbers[range.clone()], wanted.board);
    let notations = [0, 1].map(|first| Notation::Numbered { cols, first });
    let notations = notations.into_iter().filter(move |_| is_possible);
    let lists = notations.flat_map(move |it| lists_in(numbers, range.clone(), it, Some(wanted)));
    // On 8×8, any two numbers that differ by 6, 10, 15 or 17 may be a move by chance.
    lists.filter(List::may_be_finished)
}

fn lists_in(
    numbers: &[Number],
    range: Range<usize>,
    notation: Notation,
    wanted: Option<Wanted>,
) -> impl Iterator<Item = List<'_>> {
    let entries = Entries { numbers, notation };
    entries.tracks(range).flat_map(move |track| stretches(entries, &track)).flat_map(
        move |stretch| {
            let lists = stretch.lists().into_iter();
            let lists = lists.filter_map(|list| List::new(&stretch, list, wanted));
            lists.filter(List::is_worth_reading).collect_vec()
        },
    )
}

impl<'a> List<'a> {
    fn new(stretch: &Stretch<'a>, list: &[Entry], wanted: Option<Wanted>) -> Option<List<'a>> {
        let entries = stretch.entries;
        let grid = match wanted {
            Some(wanted) => wanted_grid(entries, list, wanted)?,
            None => own_grid(entries, list)?,
        };
        let area = grid.area();
        let is_on_start = wanted.is_some_and(|wanted| grid.begins_as(wanted, entries, list));
        let strays = if is_on_start { 0 } else { grid.strays(entries, list) };
        if 2 * entries.count_moves(list) < list.len() + 2 * strays {
            return None;
        }
        let is_closed = list.len() == area + 1
            && entries.point(list[area]) == entries.point(list[0])
            && entries.is_move(list[area - 1], list[area]);
        let may_run_on = !is_closed && stretch.may_run_into_numbers(list, grid);
        // One square too many is enough to show a fault.
        let kept = if is_closed || may_run_on { area } else { area + 1 };
        let squares = list.iter().copied().take(kept).collect_vec();
        let is_end_in_doubt = may_run_on || stretch.ends_in_a_sentence(&squares);
        // A row of a board, such as `1 12 3 14`, may read as square numbers that are moves apart.
        let in_rows = stretch.style.stride as usize + 1..=grid.board.cols() + MAX_LABELS;
        let may_be_board = matches!(entries.notation, Notation::Numbered { .. })
            && in_rows.contains(&entries.line_length(list[list.len() / 2]));
        // With no input, a step off the board may instead show that the board is larger.
        let may_be_larger = wanted.is_none() && Grid::around(entries, list)?.area() > area;
        let is_one_path =
            list.len() <= area + 1 && !may_be_board && !may_be_larger && !stretch.turns_back(list);
        let mut list =
            List { entries, squares, grid, start: None, is_one_path, is_on_start, is_end_in_doubt };
        list.start = wanted.and_then(|wanted| list.left_out_start(wanted));
        Some(list)
    }

    fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let listed = self.squares.iter().map(|&at| self.grid.square(self.entries.point(at)));
        self.start.into_iter().chain(listed)
    }

    /// A list of where each move leads has all but the start.
    fn left_out_start(&self, wanted: Wanted) -> Option<Square> {
        // In `(1,1) -> (3,2)` and then `(3,2) -> (5,1)`, the `2` and the next `3` are no square.
        let straddles =
            |&at: &Entry| at > 0 && self.entries.number(at - 1).value == self.entries.point(at)[1];
        if self.squares.len() + 1 != self.area() || self.squares.iter().all(straddles) {
            return None;
        }
        let second = self.squares().next()?;
        let is_left_out = |start: &Square| start.attacks(second) && !self.squares().contains(start);
        wanted.listed_starts(self.grid.board).into_iter().find(is_left_out)
    }
}

impl Candidate for List<'_> {
    fn span(&self) -> Range<usize> {
        let last = self.squares[self.squares.len() - 1];
        self.squares[0] as usize..(last + self.entries.width()) as usize
    }

    fn most_moves(&self) -> usize {
        self.squares.len() - usize::from(self.start.is_none())
    }

    fn area(&self) -> usize {
        self.grid.area()
    }

    fn number_of(&self, place: usize) -> usize {
        self.squares[place.saturating_sub(usize::from(self.start.is_some()))] as usize
    }

    fn read(&self) -> Option<Found> {
        let Grid { board, first } = self.grid;
        let (form, naming) = match self.entries.notation {
            Notation::Chess => (Form::Chess, Naming::Chess),
            Notation::Numbered { cols, first } => {
                (Form::Numbers(first), Naming::Numbered { cols, first })
            }
            Notation::Pairs if first == 0 => (Form::List(0), Naming::FromZero),
            Notation::Pairs => (Form::List(1), Naming::FromOne),
        };
        let rules = Rules { naming, ..Rules::new(board) };
        let steps = (1..).zip(self.squares()).collect_vec();
        let line = self.entries.number(self.squares[0]).line;
        let covers_board = steps.len() >= self.area() && self.is_one_path;
        // A long line of small numbers holds a short list by chance.
        let in_squares = self.entries.width() as usize * steps.len();
        let is_picked_out = 2 * steps.len() < self.area()
            && self.entries.line_length(self.squares[0]) > in_squares + MAX_STRIDE;
        Some(Found {
            rules,
            form,
            steps,
            line,
            covers_board,
            has_each_step: false,
            is_picked_out,
            is_size_in_doubt: false,
            is_end_in_doubt: self.is_end_in_doubt,
            is_list_from_start: self.is_on_start,
        })
    }
}

/// Counts from 0 or 1, rows or columns first: so that it fills the board, or else so that it begins
/// on the start, or else with the fewest squares off the board.
fn wanted_grid(entries: Entries, list: &[Entry], wanted: Wanted) -> Option<Grid> {
    let turned = Board::new(wanted.board.cols(), wanted.board.rows()).ok()?;
    let grids = iproduct!([wanted.board, turned], entries.notation.firsts());
    grids.map(|(board, &first)| Grid { board, first }).min_by_key(|grid| {
        let strays = grid.strays(entries, list);
        let is_filled = strays == 0 && list.len() >= grid.area();
        let is_on_start = !is_filled && grid.begins_as(wanted, entries, list);
        // Of two that begin on the start and leave the board, take the one with rows first.
        (!is_filled, !is_on_start, if is_on_start { strays.min(1) } else { strays })
    })
}

/// The board that the list spans. If it does not fill that, the board is taken as square.
fn own_grid(entries: Entries, list: &[Entry]) -> Option<Grid> {
    // One entry too many may be a knight's move off the board by chance.
    let without_last =
        Grid::around(entries, &list[..list.len() - 1]).filter(|it| it.area() + 1 == list.len());
    let grid = without_last.or_else(|| Grid::around(entries, list))?;
    if list.len() + 1 >= grid.area() {
        return Some(grid);
    }
    // It may be one step off a square board that it would fill.
    let firsts = entries.notation.firsts().iter();
    let board = Board::new(list.len().isqrt(), list.len().isqrt()).ok()?;
    let filled = firsts
        .map(|&first| Grid { board, first })
        .find(|filled| filled.area() == list.len() && filled.strays(entries, list) <= 1);
    let side = grid.board.rows().max(grid.board.cols());
    let board =
        Board::new(side, side).ok().filter(|board| board.area() <= MAX_OUTPUT_BYTES as u64)?;
    filled.or(Some(Grid { board, ..grid }))
}

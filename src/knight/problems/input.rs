//! What the numbers of each problem's input ask for.

use super::counts::Counts;
use super::{Task, TourTask};
use crate::verify::{Naming, Rules};
use anyhow::{Context, Error, Result};
use itertools::Itertools;
use knight_oj::io::{TourInput, Words};
use knight_oj::solver::{
    pawn_paths, tour_counts, Board, OutOfRange, Square, MAX_COUNTED_AREA, MAX_PAWN_TARGET,
    MAX_WARNSDORFF_SIDE,
};
use std::ops::RangeInclusive;

pub const HORSE_LINES: RangeInclusive<usize> = 0..=1_000_000_000;
pub const WARNSDORFF_SIDES: RangeInclusive<usize> = 1..=MAX_WARNSDORFF_SIDE;
pub const CSES_LINES: RangeInclusive<usize> = 1..=8;
pub const TIMUS_SIDES: RangeInclusive<usize> = 1..=8;
pub const SGU_SIDES: RangeInclusive<usize> = 1..=250;

pub fn pawn(words: Words) -> Result<Task> {
    let [n, m, x, y] = exactly(&words)?;
    require("n", n, 0..=MAX_PAWN_TARGET)?;
    require("m", m, 0..=MAX_PAWN_TARGET)?;
    require("x", x, HORSE_LINES)?;
    require("y", y, HORSE_LINES)?;
    let paths = pawn_paths(Square::new(n, m), Square::new(x, y));
    Ok(Task::Counts(Counts { what: "paths", counts: vec![paths.to_string()] }))
}

pub fn warnsdorff(words: Words) -> Result<Task> {
    let [n, row, col] = exactly(&words.with_one_side().map_err(Error::msg)?)?;
    require("N", n, WARNSDORFF_SIDES)?;
    require("the start's row or column", row.max(col), 0..=n - 1)?;
    let rules = Rules { start: Some(Square::new(row, col)), ..Rules::new(Board::new(n, n)?) };
    Ok(Task::Tour(TourTask::new(rules)))
}

pub fn tour(words: Words) -> Result<Task> {
    let TourInput { board, start } = TourInput::parse(&words, 0).map_err(Error::msg)?;
    let rules = Rules { start: start.or(Some(Square::new(0, 0))), ..Rules::new(board) };
    Ok(Task::Tour(TourTask { is_start_given: start.is_some(), ..TourTask::new(rules) }))
}

pub fn cses1689(words: Words) -> Result<Task> {
    let [x, y] = exactly(&words)?;
    require("x", x, CSES_LINES)?;
    require("y", y, CSES_LINES)?;
    let start = Some(Square::new(y - 1, x - 1));
    let rules = Rules { start, naming: Naming::ColumnFirst, ..Rules::new(Board::new(8, 8)?) };
    Ok(Task::Tour(TourTask { no: None, ..TourTask::new(rules) }))
}

pub fn timus1298(words: Words) -> Result<Task> {
    let rules = Rules { naming: Naming::Chess, ..Rules::new(square_board(words, TIMUS_SIDES)?) };
    Ok(Task::Tour(TourTask { is_listed: true, ..TourTask::new(rules) }))
}

pub fn sgu468(words: Words) -> Result<Task> {
    let task = TourTask::new(Rules::new(square_board(words, SGU_SIDES)?));
    Ok(Task::Tour(TourTask { yes: "There is solution:", no: Some("No solution."), ..task }))
}

pub fn acwing1116(words: Words) -> Result<Task> {
    let &t = words.numbers.first().context("no numbers")?;
    require("T", t, 1..=1_000)?;
    words.expect_count(1 + 4 * t).map_err(Error::msg)?;
    let cases = words.numbers[1..].iter().copied().tuples().collect_vec();
    for (number, &(n, m, x, y)) in (1..).zip(&cases) {
        let name = |what| format!("in case {number}, the {what} of {n}x{m}");
        require(&name("area"), usize::saturating_mul(n, m), 1..=MAX_COUNTED_AREA)?;
        require(&name("start's row"), x, 0..=n - 1)?;
        require(&name("start's column"), y, 0..=m - 1)?;
    }
    let counts = tour_counts(&cases).iter().map(u64::to_string).collect();
    Ok(Task::Counts(Counts { what: "tours", counts }))
}

/// The board of an input that is only `N`.
fn square_board(words: Words, sides: RangeInclusive<usize>) -> Result<Board> {
    let [n] = exactly(&words.with_one_side().map_err(Error::msg)?)?;
    require("N", n, sides)?;
    Ok(Board::new(n, n)?)
}

fn exactly<const COUNT: usize>(words: &Words) -> Result<[usize; COUNT]> {
    words.expect_count(COUNT).map_err(Error::msg)?;
    Ok(words.numbers[..].try_into()?)
}

fn require(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<(), OutOfRange> {
    OutOfRange::check(name, value as u64, range)
}

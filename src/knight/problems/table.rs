//! An entry for each problem, and the reader of its input.

use super::counts::Counts;
use super::{Batch, Case, Judge, Problem, Task, TourTask};
use crate::verify::{Naming, Rules};
use anyhow::Result;
use knight_oj::io::{read_pawn, read_tour, Input};
use knight_oj::solver::{count_paths, tour_counts, tour_exists, Board, Kind, Square};
use proconio::input;

pub const TOUR: &str = "tour";

pub static PROBLEMS: &[Problem] = &[
    Problem {
        name: "pawn",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 125 }),
        ranges: &[1..=20, 1..=20, 0..=20, 0..=20],
        sides: 2,
        allows: |[_, _, x, y]| !matches!((x, y), (0, 0) | (1, 2) | (2, 1)),
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        read: pawn,
    },
    Problem {
        name: TOUR,
        seconds: 1.0,
        judge: None,
        ranges: &[1..=8, 0..=7, 0..=7],
        sides: 1,
        allows: |[n, row, col, _]| row < n && col < n,
        is_ordinary: is_ordinary_tour,
        batch: None,
        trials: 1_000,
        read: tour,
    },
    Problem {
        name: "cses1689",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 512 }),
        ranges: &[1..=8, 1..=8],
        sides: 0,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        read: cses1689,
    },
    Problem {
        name: "timus1298",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 64 }),
        ranges: &[1..=8],
        sides: 1,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        read: timus1298,
    },
    Problem {
        name: "sgu468",
        seconds: 0.5,
        judge: Some(Judge { mebibytes: 256 }),
        ranges: &[1..=250],
        sides: 1,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        read: sgu468,
    },
    Problem {
        name: "acwing1116",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 64 }),
        ranges: &[1..=9, 1..=9, 0..=8, 0..=8],
        sides: 2,
        allows: |[n, m, x, y]| n * m <= 28 && x < n && y < m,
        is_ordinary: |_| true,
        batch: Some(Batch { most: 9, is_quick: |[n, m, ..]| n * m <= 24 }),
        trials: 300,
        read: acwing1116,
    },
];

/// A board from 5×5 up, and a start that has a tour. Many programs are meant for nothing else.
fn is_ordinary_tour([n, row, col, _]: Case) -> bool {
    let has_tour = |board| tour_exists(board, Square::new(row, col), Kind::Open).is_ok();
    n >= 5 && Board::new(n, n).is_ok_and(has_tour)
}

fn pawn(input: &[u8]) -> Result<Task> {
    let (target, horse) = read_pawn(Input::new(input))?;
    let paths = count_paths(target, horse)?;
    Ok(Task::Counts(Counts { what: "paths", counts: vec![paths.to_string()] }))
}

fn tour(input: &[u8]) -> Result<Task> {
    let (board, start) = read_tour(Input::new(input))?;
    let mut task = TourTask::new(Rules { start: Some(start), ..Rules::new(board) });
    let side = || ("N", 1..=Board::MAX_SIDE);
    let is_only_a_size = Input::new(input).numbers("", [side()]).is_ok()
        || Input::new(input).numbers("", [("ROWS", 1..=Board::MAX_SIDE), side()]).is_ok();
    task.is_start_given = !is_only_a_size;
    Ok(Task::Tour(task))
}

fn cses1689(input: &[u8]) -> Result<Task> {
    let fields = [("x", 1..=8), ("y", 1..=8)];
    let [x, y] = Input::new(input).numbers("`x y`; squares count from 1", fields)?;
    let start = Some(Square::new(y - 1, x - 1));
    let rules = Rules { start, naming: Naming::ColumnFirst, ..Rules::new(Board::new(8, 8)?) };
    Ok(Task::Tour(TourTask::new(rules)))
}

fn timus1298(input: &[u8]) -> Result<Task> {
    let [n] = Input::new(input).numbers("`N`", [("N", 1..=8)])?;
    let rules = Rules { naming: Naming::Chess, ..Rules::new(Board::new(n, n)?) };
    Ok(Task::Tour(TourTask { is_listed: true, ..TourTask::new(rules) }))
}

fn sgu468(input: &[u8]) -> Result<Task> {
    let [n] = Input::new(input).numbers("`N`", [("N", 1..=250)])?;
    let task = TourTask::new(Rules::new(Board::new(n, n)?));
    Ok(Task::Tour(TourTask { yes: "There is solution:", no: "No solution.", ..task }))
}

fn acwing1116(input: &[u8]) -> Result<Task> {
    input! {
        from Input::new(input).boards_and_starts()?,
        cases: [(usize, usize, usize, usize)],
    }
    let tours = tour_counts(&cases);
    Ok(Task::Counts(Counts { what: "tours", counts: tours.iter().map(u64::to_string).collect() }))
}

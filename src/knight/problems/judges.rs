//! All that `knight` knows of each judge. To add one, add an entry.

use super::question::{Question, TourQuestion};
use crate::printout::route::{chess_name, Rules};
use anyhow::Result;
use clap::builder::PossibleValue;
use knight_oj::io::{read_pawn, read_tour, Input};
use knight_oj::solver::{count_paths, count_tours, Board, Square};
use proconio::input;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Judge {
    /// The solution's name.
    pub name: &'static str,
    pub seconds: f64,
    /// The numbers of one case, as the judge gives them.
    pub ranges: &'static [RangeInclusive<usize>],
    /// How many of them, from the first, give the size of the board.
    pub sides: usize,
    /// What else the judge promises of them.
    pub allows: fn(&[usize]) -> bool,
    pub batch: Option<Batch>,
    /// How many inputs `knight test` tries by default.
    pub trials: usize,
    /// Reads any input that the solution takes, which may be more than the judge gives.
    pub read: fn(Input) -> Result<Question>,
}

/// An input that is a count, and then that many cases.
#[derive(Clone)]
pub struct Batch {
    pub most: usize,
    /// Whether a program that the judge accepts has time for a whole batch of such cases.
    pub is_quick: fn(&[usize]) -> bool,
}

pub static JUDGES: &[Judge] = &[
    Judge {
        name: "pawn",
        seconds: 1.0,
        ranges: &[1..=20, 1..=20, 0..=20, 0..=20],
        sides: 2,
        allows: |case| !matches!(case[2..], [0, 0] | [1, 2] | [2, 1]),
        batch: None,
        trials: 1_000,
        read: |input| {
            let (target, horse) = read_pawn(input)?;
            Ok(Question::Counts("paths", vec![count_paths(target, horse)?.to_string()]))
        },
    },
    Judge {
        name: "tour",
        seconds: 1.0,
        ranges: &[1..=8, 0..=7, 0..=7],
        sides: 1,
        allows: |case| case[1] < case[0] && case[2] < case[0],
        batch: None,
        trials: 1_000,
        read: |input| {
            let (board, start) = read_tour(input)?;
            Ok(Question::Tour(TourQuestion::new(Rules { start: Some(start), ..Rules::new(board) })))
        },
    },
    Judge {
        name: "cses1689",
        seconds: 1.0,
        ranges: &[1..=8, 1..=8],
        sides: 0,
        allows: |_| true,
        batch: None,
        trials: 1_000,
        read: |input| {
            let [x, y] =
                input.numbers("`x y`; squares count from 1", [("x", 1..=8), ("y", 1..=8)])?;
            let name = |square: Square| format!("(x={},y={})", square.col + 1, square.row + 1);
            let (start, rules) = (Some(Square::new(y - 1, x - 1)), Rules::new(Board::new(8, 8)?));
            Ok(Question::Tour(TourQuestion::new(Rules { start, name, ..rules })))
        },
    },
    Judge {
        name: "timus1298",
        seconds: 1.0,
        ranges: &[1..=8],
        sides: 1,
        allows: |_| true,
        batch: None,
        trials: 1_000,
        read: |input| {
            let [n] = input.numbers("`N`", [("N", 1..=8)])?;
            let rules = Rules { name: chess_name, ..Rules::new(Board::new(n, n)?) };
            Ok(Question::Tour(TourQuestion { is_listed: true, ..TourQuestion::new(rules) }))
        },
    },
    Judge {
        name: "sgu468",
        seconds: 0.5,
        ranges: &[1..=250],
        sides: 1,
        allows: |_| true,
        batch: None,
        trials: 1_000,
        read: |input| {
            let [n] = input.numbers("`N`", [("N", 1..=250)])?;
            let tour = TourQuestion::new(Rules::new(Board::new(n, n)?));
            Ok(Question::Tour(TourQuestion {
                yes: "There is solution:",
                no: "No solution.",
                ..tour
            }))
        },
    },
    Judge {
        name: "acwing1116",
        seconds: 1.0,
        ranges: &[1..=9, 1..=9, 0..=8, 0..=8],
        sides: 2,
        allows: |case| case[0] * case[1] <= 28 && case[2] < case[0] && case[3] < case[1],
        batch: Some(Batch { most: 9, is_quick: |case| case[0] * case[1] <= 24 }),
        trials: 300,
        read: read_tour_counts,
    },
];

fn read_tour_counts(input: Input) -> Result<Question> {
    let fields = [("n", 1..=36), ("m", 1..=36), ("x", 0..=35), ("y", 0..=35)];
    input! {
        from input.cases("`T`, then T lines `n m x y`", ("T", 1..=1_000), fields)?,
        cases: [(usize, usize, usize, usize)],
    }
    let counts = count_tours(&cases).map_err(knight_oj::io::Error::from)?;
    Ok(Question::Counts("tours", counts.iter().map(u64::to_string).collect()))
}

impl clap::ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Judge] {
        JUDGES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

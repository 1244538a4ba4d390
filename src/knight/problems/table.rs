//! An entry for each problem.

use super::input::{self, CSES_LINES, SGU_SIDES, TIMUS_SIDES, WARNSDORFF_SIDES};
use super::{Batch, Case, Judge, Problem};
use knight_oj::solver::{tour_exists, Board, Kind, Square};

/// What an entry has unless it says otherwise.
const USUAL: Problem = Problem {
    name: "",
    seconds: 1.0,
    judge: None,
    ranges: &[],
    sides: 1,
    allows: |_| true,
    is_ordinary: |_| true,
    batch: None,
    trials: 1_000,
    examples: &[],
    form: "`N`",
    read: input::tour,
};

pub static PROBLEMS: &[Problem] = &[
    Problem {
        name: "pawn",
        judge: Some(Judge { mebibytes: 125 }),
        ranges: &[1..=20, 1..=20, 0..=20, 0..=20],
        sides: 2,
        allows: |[_, _, x, y]| !matches!((x, y), (0, 0) | (1, 2) | (2, 1)),
        examples: &[
            "6 6 3 3",
            "6 6 3 2",
            "6 6 2 3",
            "6 6 4 5",
            "8 6 0 4",
            "4 8 2 4",
            "3 3 4 1",
            "2 2 20 20",
            "10 10 4 4",
            "20 20 4 0",
            "20 20 20 0",
        ],
        form: "`n m x y`",
        read: input::pawn,
        ..USUAL
    },
    Problem {
        name: "warnsdorff",
        ranges: &[WARNSDORFF_SIDES, 0..=9, 0..=9],
        allows: |[n, row, col, _]| row < n && col < n,
        is_ordinary: is_ordinary_tour,
        form: "`N row col`; squares count from 0",
        read: input::warnsdorff,
        ..USUAL
    },
    Problem {
        name: "tour",
        ranges: &[1..=8, 0..=7, 0..=7],
        allows: |[n, row, col, _]| row < n && col < n,
        is_ordinary: is_ordinary_tour,
        form: "`N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`",
        read: input::tour,
        ..USUAL
    },
    Problem {
        name: "cses1689",
        judge: Some(Judge { mebibytes: 512 }),
        ranges: &[CSES_LINES, CSES_LINES],
        sides: 0,
        form: "`x y`; squares count from 1",
        read: input::cses1689,
        ..USUAL
    },
    Problem {
        name: "timus1298",
        judge: Some(Judge { mebibytes: 64 }),
        ranges: &[TIMUS_SIDES],
        read: input::timus1298,
        ..USUAL
    },
    Problem {
        name: "sgu468",
        seconds: 0.5,
        judge: Some(Judge { mebibytes: 256 }),
        ranges: &[SGU_SIDES],
        read: input::sgu468,
        ..USUAL
    },
    Problem {
        name: "acwing1116",
        judge: Some(Judge { mebibytes: 64 }),
        ranges: &[1..=9, 1..=9, 0..=8, 0..=8],
        sides: 2,
        allows: |[n, m, x, y]| n * m <= 28 && x < n && y < m,
        batch: Some(Batch { most: 9, is_quick: |[n, m, ..]| n * m <= 24 }),
        trials: 300,
        examples: &[
            "1  1 1 0 0",
            "1  5 4 0 0",
            "1  5 5 0 1",
            "1  3 8 1 0",
            "1  4 7 0 0",
            "9  3 4 0 0  4 3 0 0  5 4 4 3  2 9 0 0  3 7 1 1  1 1 0 0  4 6 0 2  4 4 0 0  3 4 0 0",
        ],
        form: "`T`, then T lines `n m x y`; squares count from 0",
        read: input::acwing1116,
        ..USUAL
    },
];

/// A board from 5×5 up, and a start that has a tour. Many programs are meant for nothing else.
fn is_ordinary_tour([n, row, col, _]: Case) -> bool {
    let has_tour = |board| tour_exists(board, Square::new(row, col), Kind::Open).is_ok();
    n >= 5 && Board::new(n, n).is_ok_and(has_tour)
}

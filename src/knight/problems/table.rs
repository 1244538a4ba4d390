//! An entry for each problem.

use super::input::{self, CSES_LINES, SGU_SIDES, TIMUS_SIDES, WARNSDORFF_SIDES};
use super::{Batch, Case, Judge, Problem};
use knight_oj::solver::{tour_exists, Board, Kind, Square};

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
        form: "`n m x y`",
        read: input::pawn,
    },
    Problem {
        name: "warnsdorff",
        seconds: 1.0,
        judge: None,
        ranges: &[WARNSDORFF_SIDES, 0..=9, 0..=9],
        sides: 1,
        allows: |[n, row, col, _]| row < n && col < n,
        is_ordinary: is_ordinary_tour,
        batch: None,
        trials: 1_000,
        form: "`N row col`; squares count from 0",
        read: input::warnsdorff,
    },
    Problem {
        name: "tour",
        seconds: 1.0,
        judge: None,
        ranges: &[1..=8, 0..=7, 0..=7],
        sides: 1,
        allows: |[n, row, col, _]| row < n && col < n,
        is_ordinary: is_ordinary_tour,
        batch: None,
        trials: 1_000,
        form: "`N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`",
        read: input::tour,
    },
    Problem {
        name: "cses1689",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 512 }),
        ranges: &[CSES_LINES, CSES_LINES],
        sides: 0,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        form: "`x y`; squares count from 1",
        read: input::cses1689,
    },
    Problem {
        name: "timus1298",
        seconds: 1.0,
        judge: Some(Judge { mebibytes: 64 }),
        ranges: &[TIMUS_SIDES],
        sides: 1,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        form: "`N`",
        read: input::timus1298,
    },
    Problem {
        name: "sgu468",
        seconds: 0.5,
        judge: Some(Judge { mebibytes: 256 }),
        ranges: &[SGU_SIDES],
        sides: 1,
        allows: |_| true,
        is_ordinary: |_| true,
        batch: None,
        trials: 1_000,
        form: "`N`",
        read: input::sgu468,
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
        form: "`T`, then T lines `n m x y`; squares count from 0",
        read: input::acwing1116,
    },
];

/// A board from 5×5 up, and a start that has a tour. Many programs are meant for nothing else.
fn is_ordinary_tour([n, row, col, _]: Case) -> bool {
    let has_tour = |board| tour_exists(board, Square::new(row, col), Kind::Open).is_ok();
    n >= 5 && Board::new(n, n).is_ok_and(has_tour)
}

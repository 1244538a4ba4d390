//! The formats in which the limits of a start depend on its board.

use super::{Error, Input, Numbers};
use crate::solver::{check_case, check_start, Square};

impl Input<'_> {
    /// A source for `input!` of `N row col`, within the limits of
    /// [`warnsdorff`](crate::solver::warnsdorff).
    pub fn board_and_start(self) -> Result<Numbers, Error> {
        let [side, row, col] = self.numbers(
            "`N row col`, such as `8 0 0`; for N over 10, use `tour`",
            [("N", 1..=10), ("row", 0..=usize::MAX), ("col", 0..=usize::MAX)],
        )?;
        check_start(side, Square { row, col })?;
        Ok(Numbers::of(vec![side, row, col]))
    }

    /// A source for `input!` of `T`, up to 1,000, and then T cases `n m x y`, within the limits of
    /// [`count_tours`](crate::solver::count_tours).
    pub fn boards_and_starts(self) -> Result<Numbers, Error> {
        let numbers = self.cases(
            "`T`, then T lines `n m x y`; squares count from 0",
            ("T", 1..=1_000),
            [("n", 1..=36), ("m", 1..=36), ("x", 0..=35), ("y", 0..=35)],
        )?;
        for (number, case) in (1..).zip(numbers.unread.as_slice()[1..].chunks(4)) {
            check_case(number, (case[0], case[1], case[2], case[3]))?;
        }
        Ok(numbers)
    }
}

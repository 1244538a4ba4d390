//! AcWing 1116 马走日 (OpenJudge 8465): count the knight's tours from a given square.
//!
//! Input `T`, then T lines `n m x y`, with (x,y) the row and column from 0; output a count for each.
//! A pruned search meets every tour once. Its time is exponential in the area, so a board is
//! searched only once from each start, mirror images included.

use knight_oj::io::{print_line, run, Input};
use knight_oj::solver::{tour_exists, Board, Kind, Outcome, Search, Square, Strategy};
use proconio::input;
use std::collections::HashMap;

fn main() -> std::process::ExitCode {
    run(|| {
        input! {
            from Input::stdin().cases(
                "`T`, then T lines `n m x y`; squares count from 0",
                ("T", 1..=1_000),
                [("n", 1..=36), ("m", 1..=36), ("x", 0..=35), ("y", 0..=35)],
            )?,
            t: usize,
            cases: [(usize, usize, usize, usize); t],
        }
        for (number, &(n, m, x, y)) in (1..).zip(&cases) {
            let fault = match n * m {
                37.. => format!("{n}x{m} is too large; expected `n m` of at most 36 squares"),
                _ if x >= n || y >= m => format!("({x},{y}) is off {n}x{m}; expected `x y` from 0"),
                _ => continue,
            };
            return Err(format!("in case {number}, {fault}").into());
        }
        let mut counts = HashMap::new();
        for (n, m, x, y) in cases {
            let (down, across) = ((n, x.min(n - 1 - x)), (m, y.min(m - 1 - y)));
            let ((n, x), (m, y)) = (down.min(across), down.max(across));
            let (board, start) = (Board::new(n, m)?, Square::new(x, y));
            let mut search = Search::new(board, start, Kind::Open, Strategy::default())?;
            let count = || match tour_exists(board, start, Kind::Open) {
                Ok(()) => (0u64..).take_while(|_| search.run(u64::MAX) == Outcome::Found).count(),
                Err(_) => 0,
            };
            print_line(counts.entry((board, start)).or_insert_with(count))?;
        }
        Ok(())
    })
}

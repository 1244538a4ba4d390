//! The solver against naive oracles, a separate validator and published counts.

mod common;
mod solver {
    pub mod count;
    pub mod naive;
    pub mod pawn;
    pub mod search;
    pub mod tour;
    pub mod warnsdorff;
}

use common::validator::{Grid, Pair};
use knight_oj::solver::{Board, Kind, Square, Tour};
use std::panic::{catch_unwind, UnwindSafe};

const KINDS: [Kind; 2] = [Kind::Open, Kind::Closed];

/// The directed open tours of some boards, from OEIS A165134, A118067 and A079137.
const PUBLISHED: [(Pair, usize); 7] = [
    ((5, 5), 1_728),
    ((3, 4), 16),
    ((3, 7), 104),
    ((3, 8), 792),
    ((3, 9), 1_120),
    ((4, 5), 164),
    ((4, 6), 1_488),
];

fn board((rows, cols): Pair) -> Board {
    Board::new(rows, cols).unwrap()
}

fn square((row, col): Pair) -> Square {
    Square::new(row, col)
}

/// The message of the assertion that stops `call`.
fn refusal<T>(call: impl FnOnce() -> T + UnwindSafe) -> &'static str {
    *catch_unwind(call).err().expect("it gave an answer").downcast().unwrap()
}

fn steps(tour: &Tour) -> Grid {
    let row = |row| (0..tour.board().cols()).map(move |col| tour.step(square((row, col))).unwrap());
    (0..tour.board().rows()).map(|index| row(index).collect()).collect()
}

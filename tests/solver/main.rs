//! The solver against naive oracles, a separate validator and published counts.

#[path = "../common/mod.rs"]
mod common;
mod naive;
mod pawn;
mod search;
mod tour;

use common::validator::{Grid, Pair};
use knight_oj::solver::{Board, Kind, Square, Tour};

const KINDS: [Kind; 2] = [Kind::Open, Kind::Closed];

fn board((rows, cols): Pair) -> Board {
    Board::new(rows, cols).unwrap()
}

fn square((row, col): Pair) -> Square {
    Square::new(row, col)
}

fn steps(tour: &Tour) -> Grid {
    let row = |row| (0..tour.board().cols()).map(move |col| tour.step(square((row, col))).unwrap());
    (0..tour.board().rows()).map(|index| row(index).collect()).collect()
}

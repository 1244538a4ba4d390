//! The ways to write down a tour.

use knight_oj::io::{print_tour, Error};
use knight_oj::solver::{Square, Tour};
use std::io::{self, BufWriter, Write};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A line of step numbers for each row
    Grid,
    /// One `row col` a line
    Path,
    /// One square such as `a1` a line: the column's letter, and the row from 1
    Chess,
}

#[derive(Clone, Copy)]
pub struct Notation {
    pub format: Format,
    /// The number of the first row and column.
    pub first: usize,
}

impl Notation {
    pub fn name(self, square: Square) -> String {
        match self.format {
            Format::Chess => crate::judge::chess_name(square),
            _ => format!("{} {}", square.row + self.first, square.col + self.first),
        }
    }

    pub fn print(self, tour: &Tour) -> Result<(), Error> {
        if self.format == Format::Grid {
            return print_tour(tour);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let written = tour.squares_in_order().try_for_each(|it| writeln!(out, "{}", self.name(it)));
        written.and_then(|()| out.flush()).map_err(Error::Output)
    }
}

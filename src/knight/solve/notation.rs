//! The ways to write down a tour, and a search for one.

use crate::verify::Naming;
use knight_oj::io::{print_tour, stop_printing};
use knight_oj::solver::{Effort, Outcome, Search, Square, Tour};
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
            Format::Chess => Naming::Chess.name(square),
            _ => format!("{} {}", square.row + self.first, square.col + self.first),
        }
    }

    pub fn print(self, tour: &Tour) {
        if self.format == Format::Grid {
            return print_tour(tour);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        for square in tour.squares_in_order() {
            writeln!(out, "{}", self.name(square)).unwrap_or_else(|cause| stop_printing(cause));
        }
        out.flush().unwrap_or_else(|cause| stop_printing(cause));
    }
}

/// Shows each step of a search on stderr.
pub struct Trace {
    notation: Notation,
    /// The search's path as last seen.
    path: Vec<Square>,
}

impl Trace {
    pub fn new(notation: Notation) -> Trace {
        Trace { notation, path: Vec::new() }
    }

    pub fn run(&mut self, search: &mut Search, limit: u64) -> Outcome {
        let mut out = BufWriter::new(io::stderr());
        let outcome = search.run_watched(limit, |search| {
            let Effort { nodes, backtracks, .. } = search.effort();
            let (sign, square) = if nodes - backtracks > self.path.len() as u64 {
                self.path.extend(search.path().next_back());
                ('+', self.path.last().copied())
            } else {
                ('-', self.path.pop())
            };
            if let Some(square) = square {
                writeln!(out, "{sign} {}", self.notation.name(square))
                    .unwrap_or_else(|cause| stop_printing(cause));
            }
        });
        out.flush().unwrap_or_else(|cause| stop_printing(cause));
        outcome
    }
}

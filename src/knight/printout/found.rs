//! A tour, or an attempt at one, as it was read from a printout.

use super::SMALLEST_TOUR;
use crate::verify::{verify_board, verify_list, Fault, Flaw, Rules, MAY_HAVE_MISREAD};
use itertools::Itertools;
use knight_oj::solver::{Kind, Square};

/// Fewer knight's moves than this may be there by chance.
pub const MIN_MOVES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Board {
        is_bottom_up: bool,
    },
    /// With the number of the first row and column.
    List(i32),
    Chess,
    /// With the number of the first square.
    Numbers(i32),
}

pub struct Found {
    pub rules: Rules,
    pub form: Form,
    /// Each step's number and square, as they were printed.
    pub steps: Vec<(i64, Square)>,
    pub line: u32,
    /// Whether it has a step for every square, and is not just a part of something larger.
    pub covers_board: bool,
    /// Whether it is a table that holds each step once.
    pub has_each_step: bool,
    /// Whether it seems to be a part of a larger table, or of a longer line of numbers, or to
    /// hold a smaller tour in a border that was not read.
    pub is_picked_out: bool,
    /// Whether it is inside a border, which may instead be unvisited squares of a larger board.
    pub is_size_in_doubt: bool,
    /// Whether it is a list that may have one entry more or less.
    pub is_end_in_doubt: bool,
    /// Whether it is a list whose first square shows what its rows and columns count from.
    pub is_list_from_start: bool,
}

impl Found {
    pub fn verify(&self, kind: Kind) -> Result<(), Flaw> {
        // The reading has settled where it starts, and so whether a 0 is a step.
        let rules = Rules { kind, start: self.start(), ..self.rules };
        let mut steps = self.steps.iter();
        match self.form {
            Form::Board { .. } => verify_board(rules, || Ok(steps.next().map(|&(step, _)| step))),
            _ => verify_list(rules, || Ok(steps.next().map(|&(_, square)| square))),
        }
    }

    /// Where in `steps` its first fault shows. One that is at no square shows at the end.
    pub fn faulty_steps(&self, kind: Kind) -> Vec<usize> {
        match self.verify(kind) {
            Ok(()) => Vec::new(),
            Err(flaw) if flaw.squares.is_empty() => vec![self.steps.len() - 1],
            Err(flaw) => {
                let steps =
                    self.steps.iter().positions(|(_, square)| flaw.squares.contains(square));
                steps.take(2).collect()
            }
        }
    }

    pub fn is_board(&self) -> bool {
        matches!(self.form, Form::Board { .. })
    }

    pub fn is_tour(&self) -> bool {
        self.steps.len() as u64 == self.rules.board.area() && self.verify(Kind::Open).is_ok()
    }

    /// Whether it is a legal path from 1 whose one unvisited square, a 0, cannot be its start.
    pub fn is_one_short(&self) -> bool {
        let Some(&(_, zero)) = self.steps.iter().find(|&&(step, _)| step == 0) else {
            return false;
        };
        self.start().is_some_and(|start| start != zero && !start.attacks(zero))
            && self.moves() + 2 == self.steps.len()
    }

    /// Whether its steps fill a smaller rectangle, which may be the true board.
    pub fn fills_a_rectangle(&self) -> bool {
        let side = |line: fn(Square) -> usize| self.visited().map(|it| line(it.1)).unique().count();
        let area = side(|square| square.row) * side(|square| square.col);
        (SMALLEST_TOUR as usize..self.steps.len()).contains(&area)
            && self.visited().count() + 1 >= area
    }

    /// The steps as they were printed, without the squares that look unvisited.
    fn visited(&self) -> impl Iterator<Item = (i64, Square)> + '_ {
        self.steps.iter().copied().filter(|&(step, _)| step >= self.rules.first)
    }

    /// The steps in order, without the squares that look unvisited.
    pub fn visits(&self) -> Vec<(i64, Square)> {
        self.visited().sorted_by_key(|&(step, _)| step).collect()
    }

    pub fn start(&self) -> Option<Square> {
        self.steps.iter().find(|&&(step, _)| step == self.rules.first).map(|&(_, square)| square)
    }

    /// How many of its steps are followed by the next, a knight's move away.
    pub fn moves(&self) -> usize {
        // A negative row or column has wrapped around, so measure the moves far away from 0.
        let moved =
            |it: &Square| Square::new(it.row.wrapping_add(1 << 31), it.col.wrapping_add(1 << 31));
        let is_move = |((step, from), (next_step, to)): &((i64, Square), (i64, Square))| {
            *next_step == step + 1 && moved(from).attacks(moved(to))
        };
        self.visits().into_iter().tuple_windows().filter(is_move).count()
    }

    /// How many of its steps, other than the last, are not followed by a knight's move.
    pub fn bad_moves(&self) -> usize {
        self.visited().count().saturating_sub(self.moves() + 1)
    }

    /// How many of its steps cannot be on the board, where that may show a misreading.
    pub fn strays(&self) -> usize {
        let board = self.rules.board;
        let is_stray = |&&(step, square): &&(i64, Square)| {
            step > board.area() as i64 || !board.contains(square)
        };
        self.steps.iter().filter(|it| !self.is_list_from_start && is_stray(it)).count()
    }

    /// How often a board repeats a step, or a list repeats a square.
    pub fn repeats(&self) -> usize {
        let keys = self.visited().map(|(step, square)| match self.form {
            Form::Board { .. } => (step as i32, 0),
            _ => (square.row as i32, square.col as i32),
        });
        keys.sorted_unstable().tuple_windows().filter(|(a, b)| a == b).count()
    }

    /// Of two readings of the same text, the one with more merit is the true one.
    pub fn merit(&self) -> i64 {
        self.moves() as i64 - self.strays() as i64 - self.repeats() as i64
    }

    /// The same fault, with a warning if this reading may not be what was meant: if it is picked
    /// out of other numbers, or few of its steps are knight's moves.
    pub fn hedged(&self, fault: Fault) -> Fault {
        let is_excerpt = self.is_picked_out && !self.covers_board;
        match fault {
            _ if !is_excerpt && self.bad_moves() + self.repeats() <= self.moves().max(1) => fault,
            Fault::Wrong(why) if !self.covers_board && !self.has_each_step => Fault::Doubtful(why),
            _ => fault.reworded(|why| format!("{why}; {MAY_HAVE_MISREAD}")),
        }
    }

    pub fn has_moves(&self) -> bool {
        self.merit() >= MIN_MOVES as i64
    }
}

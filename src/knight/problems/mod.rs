//! What is known of each problem: its limits, its input, and how to judge an answer.

mod counts;
mod input;
mod layout;
mod question;
mod scanner;
mod table;
mod tour;

use anyhow::{anyhow, Error, Result};
use clap::builder::PossibleValue;
use knight_oj::io::Words;
use std::ops::RangeInclusive;

pub use self::input::HORSE_LINES;
pub use self::question::{is_blank, Accepted, Question, Task, Verdict};
pub use self::table::PROBLEMS;
pub use self::tour::{Clue, TourTask};

/// The numbers of one case. A problem that has fewer leaves the rest at 0.
pub type Case = [usize; 4];

#[derive(Clone)]
pub struct Problem {
    /// The solution's name.
    pub name: &'static str,
    pub seconds: f64,
    /// `None` if no online judge sets the problem.
    pub judge: Option<Judge>,
    /// The numbers of one case, as the judge gives them.
    pub ranges: &'static [RangeInclusive<usize>],
    /// How many of them, from the first, give the size of the board.
    pub sides: usize,
    /// What else the judge promises of them.
    pub allows: fn(Case) -> bool,
    /// Whether a case is an ordinary one, which `knight test` tries before the special ones.
    pub is_ordinary: fn(Case) -> bool,
    pub batch: Option<Batch>,
    /// How many inputs `knight test` tries by default.
    pub trials: usize,
    /// What it tries in place of the fixtures, outside a checkout. None are needed where the
    /// default is every legal input.
    pub examples: &'static [&'static str],
    /// The form of its input, for messages.
    form: &'static str,
    /// Reads any input that the solution takes, which may be more than the judge gives.
    read: fn(Words) -> Result<Task>,
}

/// An online judge limits memory, and is strict about layout.
#[derive(Clone, Copy)]
pub struct Judge {
    pub mebibytes: u64,
}

/// An input that is a count, and then that many cases.
#[derive(Clone, Copy)]
pub struct Batch {
    pub most: usize,
    /// Whether a program that the judge accepts has time for a whole batch of such cases.
    pub is_quick: fn(Case) -> bool,
}

impl Problem {
    /// Whether it is a tour that no judge sets, so that a program may have its own format.
    pub fn is_homework(&self) -> bool {
        self.judge.is_none()
    }

    pub fn question(&self, input: &[u8]) -> Result<Question> {
        let task = Words::split(input).map_err(Error::msg).and_then(self.read);
        let task = task.map_err(|fault| anyhow!("bad input: {fault}; expected {}", self.form))?;
        Ok(Question { task, is_layout_judged: self.judge.is_some() })
    }
}

impl clap::ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Problem] {
        PROBLEMS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

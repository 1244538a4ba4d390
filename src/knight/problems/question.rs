//! What one input asks for, and whether an output answers it.

use super::counts::Counts;
use super::scanner::Scanner;
use super::{layout, TourTask};
use crate::printout::Focus;
use crate::text::decoding::stream_decoder;
use crate::text::limit::head;
use crate::verify::{Fault, MAX_AREA};
use anyhow::{bail, ensure, Result};
use knight_oj::solver::Kind;
use std::io::Read;

pub struct Question {
    pub task: Task,
    pub is_layout_judged: bool,
}

pub enum Task {
    Counts(Counts),
    Tour(TourTask),
}

/// An answer that `knight check` accepts.
pub struct Accepted {
    pub what: String,
    /// How many valid tours were found in it, where it was searched for them.
    pub tours: usize,
    /// Why `knight test` refuses it all the same, as a judge would: its layout, or its start.
    pub objection: Option<String>,
}

pub type Verdict = Result<Accepted, Fault>;

impl From<String> for Accepted {
    fn from(what: String) -> Accepted {
        Accepted { what, tours: 0, objection: None }
    }
}

impl Question {
    /// Applies `--closed` and `--loose`, and refuses what cannot be judged.
    pub fn with(mut self, kind: Kind, is_loose: bool) -> Result<Question> {
        match &mut self.task {
            Task::Counts(Counts { what, .. }) => {
                let flag = if kind == Kind::Closed { "--closed" } else { "--loose" };
                if kind == Kind::Closed || is_loose {
                    bail!("{flag} is for a printed tour, not a count of {what}");
                }
            }
            Task::Tour(tour) => {
                tour.rules.kind = kind;
                tour.is_loose = is_loose;
                let board = tour.rules.board;
                let is_checkable = board.area() <= MAX_AREA || tour.exists().is_err();
                ensure!(
                    is_checkable,
                    "{board} is too large to check: the limit is {MAX_AREA} squares"
                );
            }
        }
        self.is_layout_judged &= !is_loose;
        Ok(self)
    }

    /// The one right output, if there is only one.
    pub fn expected(&self) -> Option<Vec<u8>> {
        match &self.task {
            Task::Counts(counts) => Some(counts.counts.join("\n").into_bytes()),
            Task::Tour(_) => None,
        }
    }

    pub fn judge(&self, mut output: impl Read) -> Verdict {
        // The layout is that of the bytes as they are, before any decoding.
        let raw = if self.is_layout_judged { head(&mut output)? } else { Vec::new() };
        let mut decoded = stream_decoder(raw.chain(output));
        let mut accepted = match &self.task {
            Task::Counts(counts) => counts.judge(Scanner::new(&mut decoded)?)?.into(),
            Task::Tour(tour) => tour.judge(&mut decoded)?,
        };
        if self.is_layout_judged {
            accepted.objection = layout::of_encoding(&raw).or_else(|| match &self.task {
                Task::Counts(counts) => layout::of_counts(&raw, &counts.counts),
                Task::Tour(_) => layout::of_tour(&raw),
            });
        }
        Ok(accepted)
    }

    /// The part of a wrong `output` that its verdict is about, unless that is its start.
    pub fn focus(&self, output: &[u8]) -> Option<Focus> {
        match &self.task {
            Task::Counts(_) => None,
            Task::Tour(tour) => tour.focus(&mut stream_decoder(output)),
        }
    }
}

/// Whether an output has no word at all.
pub fn is_blank(output: &[u8]) -> bool {
    Scanner::new(&mut stream_decoder(output)).is_ok_and(|scanner| scanner.word().is_none())
}

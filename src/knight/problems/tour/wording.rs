//! Words the verdict on what was found in a printout.

use crate::printout::{Findings, Form, Found};
use crate::text::limit::MAX_OUTPUT_BYTES;
use crate::verify::Fault;
use knight_oj::solver::Kind;
use std::fmt;

const IN_A_BORDER: &str = "it is inside a border, so the knight may be stuck on a larger board; \
    give the input, as in `knight check --loose tour input.txt -`, or print only the board";
const UNCLEAR_END: &str = "it is not plain where the list ends, so it may be a square short or \
    long; write its last square like the others, and put a word before any numbers that follow";
const SINGLE_ZERO: &str = "if its 0 means unvisited, it is one square short: giving the input, \
    with its start, settles that";

impl Findings {
    /// Says what was accepted, or what is wrong.
    pub fn judge(&self, kind: Kind) -> Result<String, Fault> {
        let plural = if self.tours == 1 { "" } else { "s" };
        let mut what = format!("{}; checked {} tour{plural}", self.found.judge(kind)?, self.tours);
        if let Some(line) = self.unfinished {
            what += &format!(", and passed over an unfinished attempt on line {line}");
        }
        if self.found.rules.first == 0 && !self.is_start_known {
            what += &format!("; {SINGLE_ZERO}");
        }
        if self.is_cut {
            what += &format!("; only the first {} MiB were read", MAX_OUTPUT_BYTES >> 20);
        }
        Ok(what)
    }
}

impl Found {
    /// Says what it is or what is wrong with it, and how it was read.
    pub fn judge(&self, kind: Kind) -> Result<String, Fault> {
        self.verify(kind).map_err(|flaw| {
            self.hedged(flaw.fault.reworded(|why| format!("{why} (read as {self})")))
        })?;
        let what = format!("{}, read as {self}", self.summary());
        if self.is_size_in_doubt || self.is_end_in_doubt {
            let doubt = if self.is_size_in_doubt { IN_A_BORDER } else { UNCLEAR_END };
            return Err(Fault::Unreadable(format!("found {what}, but {doubt}")));
        }
        Ok(what)
    }

    pub fn summary(&self) -> String {
        let start = self.start().map(|square| self.rules.naming.name(square)).unwrap_or_default();
        format!("a tour of {} from {start}", self.rules.board)
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.form {
            Form::Board { is_bottom_up } => {
                let order = if is_bottom_up { " and its first row last" } else { "" };
                write!(f, "a board with steps from {}{order}", self.rules.first)
            }
            Form::List(first) => write!(f, "a list of squares counted from {first}"),
            Form::Chess => write!(f, "a list of squares in chess notation"),
            Form::Numbers(first) => write!(f, "a list of square numbers from {first}"),
        }?;
        write!(f, ", beginning on line {}", self.line)
    }
}

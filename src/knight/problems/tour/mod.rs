//! Judges a tour: strictly, in the problem's own format, or loosely, in any form.

mod clue;
mod loose;
mod strict;
mod task;
mod wording;

use super::scanner::Scanner;
use super::Verdict;
use crate::printout::{Focus, Printout};
use crate::text::limit::head;
use crate::verify::Fault;
use std::io::Read;

pub use self::clue::Clue;
pub use self::task::TourTask;

impl TourTask {
    pub(super) fn judge(&self, output: &mut dyn Read) -> Verdict {
        let head = head(&mut *output)?;
        let mut whole = head.chain(output);
        let strict = Scanner::new(&mut whole).and_then(|mut it| self.judge_strictly(&mut it));
        match strict {
            Err(Fault::Io(cause)) => Err(Fault::Io(cause)),
            strict if self.is_loose => self.judge_loosely(&head, strict),
            Ok(what) => Ok(what.into()),
            Err(fault) => Err(self.with_what_is_expected(self.with_advice(&head, fault))),
        }
    }

    /// The part of a wrong `output` that its verdict is about.
    pub(super) fn focus(&self, output: &mut dyn Read) -> Option<Focus> {
        let head = head(output).ok()?;
        if !self.is_loose {
            let mut words = &head[..];
            let mut scanner = Scanner::new(&mut words).ok()?;
            if let Err(Fault::Unreadable(_)) = self.judge_strictly(&mut scanner) {
                return Some(Focus::at(scanner.line));
            }
        }
        Printout::new(&head).ok()?.focus(self.wanted(), self.rules.kind)
    }
}

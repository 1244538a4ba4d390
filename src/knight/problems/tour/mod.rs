//! Judges a tour: strictly, in the problem's own format, or loosely, in any form.

mod loose;
mod strict;
mod task;

use super::scanner::Scanner;
use super::Verdict;
use crate::printout::text;
use crate::verify::Fault;
use std::io::Read;

pub use self::task::TourTask;

impl TourTask {
    pub(super) fn judge(&self, output: &mut dyn Read) -> Verdict {
        let head = text::head(output)?;
        let strict = Scanner::new(&mut head.chain(output)).and_then(|it| self.judge_strictly(it));
        match strict {
            Err(Fault::Io(cause)) => Err(Fault::Io(cause)),
            strict if self.is_loose => self.judge_loosely(&head, strict),
            Ok(what) => Ok(what.into()),
            Err(fault) => Err(self.with_what_is_expected(self.with_advice(&head, fault))),
        }
    }
}

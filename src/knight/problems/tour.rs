//! Judges a tour in the problem's own format.

use super::scanner::Scanner;
use super::Verdict;
use crate::printout::{text, Form, Found, Printout, Wanted};
use crate::verify::{verify_board, verify_list, Fault, Rules, MAX_AREA};
use knight_oj::solver::{tour_exists, NoTour, Square};
use std::io::Read;

pub struct TourTask {
    pub rules: Rules,
    /// Whether the input gives the start in `rules`, which may instead be only the default.
    pub is_start_given: bool,
    /// What comes before a tour.
    pub yes: &'static str,
    /// What stands for "there is none".
    pub no: &'static str,
    /// Whether the answer is squares such as `a1`, not a board of steps.
    pub is_listed: bool,
    pub is_loose: bool,
}

impl TourTask {
    pub fn new(rules: Rules) -> TourTask {
        TourTask {
            rules,
            is_start_given: true,
            yes: "",
            no: "IMPOSSIBLE",
            is_listed: false,
            is_loose: false,
        }
    }

    /// If any square of N×N starts a tour, then a corner does.
    pub(super) fn exists(&self) -> Result<(), NoTour> {
        let Rules { board, start, kind, .. } = self.rules;
        tour_exists(board, start.unwrap_or(Square::new(0, 0)), kind)
    }

    pub(super) fn wanted(&self) -> Wanted {
        Wanted { board: self.rules.board, start: self.rules.start.filter(|_| self.is_start_given) }
    }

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

    fn judge_strictly(&self, mut output: Scanner) -> Result<String, Fault> {
        let TourTask { yes, no, .. } = self;
        let board = self.rules.board;
        let first = output.word().ok_or_else(|| output.unexpected(&format!("a tour or `{no}`")))?;
        if no.split(' ').next().map(str::as_bytes) == Some(first) {
            output.phrase(no)?;
            output.end()?;
            return match self.exists() {
                Ok(()) => {
                    Err(Fault::Wrong(format!("the output is `{no}`, but {board} has such a tour")))
                }
                Err(reason) => Ok(reason.to_string()),
            };
        }
        output.phrase(yes)?;
        // Only a board that has no tour gets here with such a size.
        if board.area() > MAX_AREA {
            output.number()?;
            return Err(Fault::Wrong("the output is a board".to_string()));
        }
        if self.is_listed {
            verify_list(self.rules, || output.chess_square())?;
        } else {
            verify_board(self.rules, || output.number())?;
        }
        Ok(format!("a tour of {board}"))
    }

    fn with_what_is_expected(&self, fault: Fault) -> Fault {
        match (fault, self.exists()) {
            (Fault::Wrong(fault), Err(reason)) => {
                Fault::Wrong(format!("{fault}; expected `{}`: {reason}", self.no))
            }
            (fault, _) => fault,
        }
    }

    /// Rewords a strict fault in the light of what the output really holds.
    fn with_advice(&self, head: &[u8], fault: Fault) -> Fault {
        let Ok(printout) = Printout::new(head) else { return fault };
        match self.search(&printout) {
            Ok(Some(found)) => fault.reworded(|fault| self.advise(&found, fault)),
            Err(Fault::Wrong(truth)) => fault.reworded(|_| truth),
            _ => fault,
        }
    }

    fn advise(&self, found: &Found, mut fault: String) -> String {
        let is_misread = found.form != Form::Board && !self.is_listed;
        if is_misread {
            fault = "the output is a list of squares, not a board of step numbers".to_string();
        }
        match (found.verify(self.rules.kind), self.wrong_start(found)) {
            (Ok(()), None) => format!("{fault}; --loose would accept it"),
            (Ok(()), Some(wrong_start)) if is_misread => format!("{fault}; also, {wrong_start}"),
            (Err(_), None) if is_misread => format!("{fault}; --loose would name its fault"),
            _ => fault,
        }
    }
}

//! Judges a tour in any form, among any other text.

use super::task::TourTask;
use crate::printout::{Findings, Found, Printout};
use crate::problems::{is_blank, Accepted, Verdict};
use crate::verify::Fault;
use knight_oj::solver::Kind;

impl TourTask {
    /// `strict` is the verdict in the problem's own format. Whatever passes that passes here too.
    pub(super) fn judge_loosely(&self, head: &[u8], strict: Result<String, Fault>) -> Verdict {
        let printout = Printout::new(head)?;
        let verdict = match self.search(&printout) {
            Ok(Some(findings)) => findings
                .judge(self.rules.kind)
                .map(|what| Accepted { what, objection: self.wrong_start(&findings.found) }),
            Ok(None) => return self.judge_no_attempt(head, &printout, strict),
            Err(fault) => Err(fault),
        };
        match (verdict, strict) {
            (Err(_), Ok(what)) => Ok(as_a_judge_reads(what)),
            (verdict, _) => verdict,
        }
    }

    fn judge_no_attempt(
        &self,
        head: &[u8],
        printout: &Printout,
        strict: Result<String, Fault>,
    ) -> Verdict {
        let board = self.rules.board;
        match (strict, self.exists()) {
            (Ok(what), _) => Ok(as_a_judge_reads(what)),
            // It is all numbers, and too many for a way of saying "none".
            (Err(Fault::Wrong(fault)), _) if printout.has_steps(self.wanted()) => {
                Err(Fault::Doubtful(fault))
            }
            (_, Err(reason)) => {
                Ok(format!("the output holds no tour, and there is {reason}").into())
            }
            (Err(fault), Ok(())) if is_blank(head) => Err(fault),
            (Err(_), Ok(())) => {
                let fault = format!("found no tour of {board}, but there is one");
                if board.area() > 1 && printout.has_room_for(board.area()) {
                    return Err(Fault::Doubtful(fault));
                }
                Err(Fault::Wrong(fault))
            }
        }
    }

    /// The attempts at this board. Fails if none is finished, and the output holds something else
    /// that explains it better: a tour of another board, or numbers that touch.
    pub(super) fn search(&self, printout: &Printout) -> Result<Option<Findings>, Fault> {
        let board = self.rules.board;
        let findings = printout.find(Some(self.wanted()), self.rules.kind)?;
        // The first square of any tour would pass for a tour of one square.
        if board.area() > 1 && findings.as_ref().is_some_and(|findings| findings.is_finished) {
            return Ok(findings);
        }
        let merit = findings.as_ref().map_or(0, |findings| findings.found.merit());
        let other = printout.find(None, Kind::Open)?.map(|findings| findings.found);
        let other = other.filter(|other| {
            other.has_moves() && other.merit() >= merit && !self.has_board_of(other)
        });
        if let Some(other) = other.as_ref().filter(|other| other.is_tour()) {
            return Err(Fault::Wrong(format!(
                "the output holds {}, not of {board}",
                other.summary()
            )));
        }
        printout.ensure_apart(Some(board))?;
        match other {
            Some(other) if findings.is_none() && other.rules.board.area() > board.area() => {
                let size = other.rules.board;
                let fault =
                    format!("the output holds a faulty tour of {size}, not a tour of {board}");
                Err(other.hedged(Fault::Wrong(fault)))
            }
            _ => Ok(findings),
        }
    }

    /// Rewords a strict fault in the light of what the output really holds.
    pub(super) fn with_advice(&self, head: &[u8], fault: Fault) -> Fault {
        let Ok(printout) = Printout::new(head) else { return fault };
        match self.search(&printout) {
            Ok(Some(findings)) => fault.reworded(|fault| self.advise(&findings.found, fault)),
            Err(truth @ (Fault::Wrong(_) | Fault::Doubtful(_))) => {
                fault.reworded(|_| truth.to_string())
            }
            _ => fault,
        }
    }

    fn advise(&self, found: &Found, mut fault: String) -> String {
        let is_misread = !found.is_board() && !self.is_listed;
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

fn as_a_judge_reads(what: String) -> Accepted {
    format!("{what}, read as a judge reads it").into()
}

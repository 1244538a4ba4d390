//! Judges a tour in any form, among any other text.

use super::task::TourTask;
use crate::printout::{Findings, Found, Printout};
use crate::problems::{is_blank, Accepted, Verdict};
use crate::verify::Fault;
use knight_oj::solver::Kind;

const ONE_SQUARE: &str =
    "the tour of 1x1 has no move to know it by, so it is read only in the problem's own format";

impl TourTask {
    /// `strict` is the verdict in the problem's own format. Whatever passes that passes here too.
    pub(super) fn judge_loosely(&self, head: &[u8], strict: Result<String, Fault>) -> Verdict {
        match (self.judge_attempts(&Printout::new(head)?), strict) {
            (Err(_), Ok(what)) => Ok(Accepted {
                what: format!("{what}, read as a judge reads it"),
                tours: self.exists().is_ok().into(),
                objection: None,
            }),
            (Err(_), Err(fault)) if is_blank(head) => Err(fault),
            (verdict, _) => verdict,
        }
    }

    /// Only a finished attempt is a claim, so where no tour exists any other output is right.
    fn judge_attempts(&self, printout: &Printout) -> Verdict {
        let board = self.rules.board;
        match (self.search(printout)?, self.exists()) {
            (None | Some(Findings { is_finished: false, .. }), Err(reason)) => {
                Ok(format!("the output holds no tour, and there is {reason}").into())
            }
            (Some(findings), _) => Ok(Accepted {
                what: findings.judge(self.rules.kind)?,
                tours: findings.tours,
                objection: self.wrong_start(&findings.found),
            }),
            (None, Ok(())) => {
                let fault = format!("found no tour of {board}, but there is one");
                if printout.has_room_for(board.area()) {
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
        if board.area() == 1 {
            return Err(Fault::Unreadable(ONE_SQUARE.to_string()));
        }
        let findings = printout.find(Some(self.wanted()), self.rules.kind)?;
        if findings.as_ref().is_some_and(|findings| findings.is_finished) {
            return Ok(findings);
        }
        let merit = findings.as_ref().map_or(0, |findings| findings.found.merit());
        let other = printout.find(None, Kind::Open)?.map(|findings| findings.found);
        let other = other.filter(|other| {
            // What looks like a border may be the unvisited squares of this board.
            let needed = merit + i64::from(other.is_size_in_doubt);
            other.has_moves() && other.merit() >= needed && !self.has_board_of(other)
        });
        let has_none = self.exists().is_err();
        // A best try may happen to fill a strip of the board.
        let is_best_try = |other: &Found| {
            let part = other.rules.board;
            has_none && part.area() < board.area() && part.rows() != part.cols()
        };
        if let Some(other) = other.as_ref().filter(|it| it.is_tour() && !is_best_try(it)) {
            return Err(Fault::Wrong(format!(
                "the output holds {}, not of {board}",
                other.summary()
            )));
        }
        if has_none {
            return Ok(findings);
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
            Ok(None | Some(Findings { is_finished: false, .. })) if self.exists().is_err() => {
                fault.reworded(|fault| format!("{fault}; --loose would accept it"))
            }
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

//! Judges a tour in the problem's own format.

use super::task::TourTask;
use crate::problems::scanner::Scanner;
use crate::verify::{verify_board, verify_list, Fault, MAX_AREA};

impl TourTask {
    pub(super) fn judge_strictly(&self, output: &mut Scanner) -> Result<String, Fault> {
        let board = self.rules.board;
        let wanted = self.no.map_or("a tour".to_string(), |no| format!("a tour or `{no}`"));
        let first = output.word().ok_or_else(|| output.unexpected(&wanted))?;
        if let Some(no) =
            self.no.filter(|no| no.split(' ').next().map(str::as_bytes) == Some(first))
        {
            output.phrase(no)?;
            output.end()?;
            return match self.exists() {
                Ok(()) => {
                    Err(Fault::Wrong(format!("the output is `{no}`, but {board} has such a tour")))
                }
                Err(reason) => Ok(reason.to_string()),
            };
        }
        output.phrase(self.yes)?;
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

    pub(super) fn with_what_is_expected(&self, fault: Fault) -> Fault {
        match (self.no, self.exists()) {
            (Some(no), Err(reason)) => {
                fault.reworded(|it| format!("{it}; expected `{no}`: {reason}"))
            }
            _ => fault,
        }
    }
}

//! What the output of a failed run shows, whatever its verdict was.

use super::task::TourTask;
use crate::printout::{Findings, Found, Printout};
use knight_oj::solver::Kind;

#[derive(PartialEq, Eq)]
pub enum Clue {
    /// The tour that was asked for.
    Tour,
    /// A valid tour that ends where it should start.
    Backwards,
    /// A valid tour from the start that the input names, if that is counted from 0 and not from 1.
    FromZero,
    /// The summary of a valid tour of another board, or from another start.
    OtherTour(String),
    /// An attempt at this board that is faulty, or is unfinished and from this start.
    Attempt,
    Nothing,
}

impl TourTask {
    /// A program that was stopped may have left its last line half written, so that is passed over
    /// if the rest holds the tour.
    pub fn clue_in(&self, output: &[u8], was_stopped: bool) -> Clue {
        let clue = self.clue(output);
        if !was_stopped || clue == Clue::Tour {
            return clue;
        }
        match output.iter().rposition(|&byte| byte == b'\n') {
            Some(end) if self.clue(&output[..end]) == Clue::Tour => Clue::Tour,
            _ => clue,
        }
    }

    fn clue(&self, output: &[u8]) -> Clue {
        let Ok(printout) = Printout::read(output) else { return Clue::Nothing };
        let Ok(Some(Findings { mut found, is_finished, .. })) = self.search(&printout) else {
            return self.without_attempt(&printout);
        };
        match (found.is_tour(), self.has_start_of(&found)) {
            (true, true) => Clue::Tour,
            (true, false) if self.has_start_from_zero(&found) => Clue::FromZero,
            (true, false) if self.has_start_of(&reversed(&found)) => Clue::Backwards,
            (true, false) => {
                if found.is_board() {
                    found.rules.naming = self.rules.naming;
                }
                Clue::OtherTour(found.summary())
            }
            (false, is_from_start) if is_finished || (is_from_start && found.strays() == 0) => {
                Clue::Attempt
            }
            (false, _) => Clue::Nothing,
        }
    }

    fn without_attempt(&self, printout: &Printout) -> Clue {
        match printout.find(None, Kind::Open) {
            Ok(Some(Findings { found, .. })) if found.is_tour() => Clue::OtherTour(found.summary()),
            _ if printout.ensure_apart(Some(self.rules.board)).is_err() => Clue::Attempt,
            _ => Clue::Nothing,
        }
    }
}

fn reversed(tour: &Found) -> Found {
    let last = tour.rules.first + tour.steps.len() as i64 - 1;
    let steps = tour.steps.iter().map(|&(step, square)| (tour.rules.first + last - step, square));
    Found { steps: steps.collect(), ..*tour }
}

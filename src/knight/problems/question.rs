//! What an input asks for, and whether an output answers it.

use super::scanner::Scanner;
use crate::printout::route::{verify_board, verify_list, Rules, MAX_AREA};
use crate::printout::{decoded, Fault, Form, Printout, MAX_BYTES};
use anyhow::{bail, ensure, Result};
use knight_oj::solver::{tour_exists, Kind, NoTour, Square};
use std::io::Read;

pub enum Question {
    /// What is counted, and the count of each case.
    Counts(&'static str, Vec<String>),
    Tour(TourQuestion),
}

pub struct TourQuestion {
    pub rules: Rules,
    /// What comes before a tour.
    pub yes: &'static str,
    /// What stands for "there is none".
    pub no: &'static str,
    /// Whether the answer is squares such as `a1`, not a board of steps.
    pub is_listed: bool,
    pub is_loose: bool,
}

/// Says what was accepted.
pub type Verdict = Result<String, Fault>;

impl Question {
    /// Applies `--closed` and `--loose`, and refuses what cannot be judged.
    pub fn with(mut self, closed: bool, loose: bool) -> Result<Question> {
        match &mut self {
            Question::Counts(what, _) if closed || loose => {
                bail!(
                    "--{} is for a printed tour, not a count of {what}",
                    if closed { "closed" } else { "loose" }
                )
            }
            Question::Counts(..) => {}
            Question::Tour(tour) => {
                (tour.rules.kind, tour.is_loose) =
                    (if closed { Kind::Closed } else { Kind::Open }, loose);
                let board = tour.rules.board;
                let is_checkable = board.area() <= MAX_AREA || tour.exists().is_err();
                ensure!(
                    is_checkable,
                    "{board} is too large to check: the limit is {MAX_AREA} squares"
                );
            }
        }
        Ok(self)
    }

    pub fn judge(&self, output: impl Read) -> Verdict {
        let mut output = decoded(output)?;
        match self {
            Question::Counts(what, counts) => {
                judge_counts(what, counts, Scanner::new(&mut output)?)
            }
            Question::Tour(tour) => tour.judge(&mut output),
        }
    }
}

fn judge_counts(what: &str, counts: &[String], mut output: Scanner) -> Verdict {
    let is_integer = |word: &&[u8]| {
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
    };
    let mut found = Vec::new();
    while found.len() < counts.len() && (found.is_empty() || output.word().is_some()) {
        let word = output.word().filter(is_integer).ok_or_else(|| output.unexpected("a number"))?;
        found.push(String::from_utf8_lossy(word).into_owned());
        output.advance()?;
    }
    output.end()?;
    for (index, count) in counts.iter().enumerate() {
        let case =
            if counts.len() > 1 { format!("in case {}, ", index + 1) } else { String::new() };
        let found = found.get(index).map_or("the end of the output", String::as_str);
        if found != count {
            return Err(Fault::Wrong(format!(
                "{case}the number of {what} is {count}, not {found}"
            )));
        }
    }
    Ok(match counts {
        [count] => format!("the number of {what} is {count}"),
        _ => format!("all {} numbers of {what}", counts.len()),
    })
}

impl TourQuestion {
    pub fn new(rules: Rules) -> TourQuestion {
        TourQuestion { rules, yes: "", no: "IMPOSSIBLE", is_listed: false, is_loose: false }
    }

    /// If any square of N×N starts a tour, then a corner does.
    fn exists(&self) -> Result<(), NoTour> {
        let Rules { board, start, kind, .. } = self.rules;
        tour_exists(board, start.unwrap_or(Square::new(0, 0)), kind)
    }

    fn judge(&self, output: &mut dyn Read) -> Verdict {
        let head = Printout::head(output)?;
        let strict = self.judge_strictly(Scanner::new(&mut head.chain(output))?);
        match (self.is_loose, strict) {
            (_, Err(Fault::Io(cause))) => Err(Fault::Io(cause)),
            (true, strict) => self.judge_loosely(&head, strict),
            (false, Ok(what)) => Ok(what),
            (false, Err(fault)) => Err(self.with_advice(&head, fault)),
        }
    }

    fn judge_strictly(&self, mut output: Scanner) -> Verdict {
        let (TourQuestion { yes, no, .. }, board) = (self, self.rules.board);
        let first = output.word().ok_or_else(|| output.unexpected(&format!("a tour or `{no}`")))?;
        if no.split(' ').next().map(str::as_bytes) == Some(first) {
            output.phrase(no).and_then(|()| output.end())?;
            let has_one =
                || Fault::Wrong(format!("the output is `{no}`, but {board} has such a tour"));
            return self.exists().err().map(|reason| reason.to_string()).ok_or_else(has_one);
        }
        output.phrase(yes)?;
        let verified = if board.area() > MAX_AREA {
            output.number()?;
            Err(Fault::Wrong("the output is a board".to_string()))
        } else if self.is_listed {
            verify_list(self.rules, || output.chess_square())
        } else {
            verify_board(self.rules, || output.number())
        };
        match (verified, self.exists()) {
            (Err(Fault::Wrong(fault)), Err(reason)) => {
                Err(Fault::Wrong(format!("{fault}; expected `{no}`: {reason}")))
            }
            (verified, _) => verified.map(|()| format!("a tour of {board}")),
        }
    }

    /// Whatever passes strictly passes here too.
    fn judge_loosely(&self, head: &[u8], strict: Verdict) -> Verdict {
        let (printout, board) = (Printout::new(head)?, self.rules.board);
        let Some(found) = printout.find(board)? else {
            return match (strict, self.exists()) {
                (Ok(what), _) => Ok(format!("{what}, read as a judge reads it")),
                (Err(fault), _) if Scanner::is_blank(&mut &head[..]) => Err(fault),
                (Err(Fault::Wrong(fault)), exists) if exists.is_ok() || printout.has_steps() => {
                    Err(Fault::Wrong(fault))
                }
                (Err(_), _) if head.len() == MAX_BYTES => Err(Fault::Unreadable(
                    "found no tour in the first 16 MiB, which is all that is searched".to_string(),
                )),
                (Err(_), Err(reason)) => {
                    Ok(format!("the output holds no tour, and there is {reason}"))
                }
                (Err(_), Ok(())) => {
                    Err(Fault::Wrong(format!("found no tour of {board}, but there is one")))
                }
            };
        };
        match (found.verify(self.rules.kind), strict) {
            (Ok(()), _) => Ok(format!("a tour of {board} from {}, read as {found}", found.start())),
            (_, Ok(what)) => Ok(format!("{what}, read as a judge reads it")),
            (Err(Fault::Wrong(fault)), _) => {
                Err(Fault::Wrong(format!("{fault} (read as {found})")))
            }
            (Err(fault), _) => Err(fault),
        }
    }

    /// Rewords a strict fault in the light of what the output really holds.
    fn with_advice(&self, head: &[u8], fault: Fault) -> Fault {
        let Ok(Some(found)) = Printout::new(head).and_then(|it| it.find(self.rules.board)) else {
            return fault;
        };
        let advise = |fault: String| {
            let is_misread = found.form != Form::Board && !self.is_listed;
            let fault = match is_misread {
                true => "the output is a list of squares, not a board of step numbers".to_string(),
                false => fault,
            };
            match found.verify(self.rules.kind) {
                Ok(()) => format!("{fault}; --loose would accept it"),
                Err(_) if is_misread => format!("{fault}; --loose would name its fault"),
                Err(_) => fault,
            }
        };
        match fault {
            Fault::Wrong(fault) => Fault::Wrong(advise(fault)),
            Fault::Unreadable(fault) => Fault::Unreadable(advise(fault)),
            Fault::Io(_) => fault,
        }
    }
}

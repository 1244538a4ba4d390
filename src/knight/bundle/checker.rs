//! Finds out whether a bundle builds, under which editions, and what its user should be told.
//!
//! Only the bundle that is written is compiled, under one edition. The rest are type checks.

use super::complaint::Subject;
use super::diagnostic::{Diagnostic, Level};
use super::rustc::{Answer, Depth, Outcome, Rustc, Settings, Warnings, NO_RUSTC};
use super::solution::other_crates::Dropped;
use super::source::{Names, Source};
use crate::system::meter::ensure_room;
use anyhow::{ensure, Result};
use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The edition of most judges, and of the errors that are shown.
const USUAL: &str = "2021";
const LUOGU: &str = "2024";
const OTHERS: [&str; 3] = [LUOGU, "2018", "2015"];
/// The `cfg` that Codeforces sets.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
/// How long rustc may look for an edition that works.
const TIME: Duration = Duration::from_secs(10);

pub struct Checker<'a> {
    /// The solution's file, for messages.
    pub name: &'a str,
    /// The solution as its author wrote it, or `None` if it cannot be cut into tokens.
    pub written: Option<&'a Source>,
    pub dropped: Dropped,
    /// Whether to take every bundle on trust, as one that needs crates has to be.
    pub is_off: bool,
    pub rustc: Rustc,
    /// Whether a draft of this solution has passed under the usual edition. Then one that fails
    /// there has a fault of its own, which no other edition would mend.
    pub suits_usual_edition: Cell<bool>,
}

/// A bundle whose solution still has every line at its number.
pub struct Draft {
    pub solution: String,
    pub below: String,
}

pub enum Check {
    Passed(Remarks),
    Refused { complaint: String },
}

#[derive(Default)]
pub struct Remarks {
    /// What its user should know.
    pub notes: Vec<String>,
    pub has_dead_code: bool,
}

impl Draft {
    pub fn text(&self) -> String {
        format!("{}\n{}", self.solution.trim_end(), self.below)
    }

    fn is_warned_of_below(&self, answer: &Answer) -> bool {
        let own_lines = self.solution.trim_end().lines().count();
        let warnings =
            answer.diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Warning);
        warnings.filter_map(Diagnostic::place).any(|place| place.line > own_lines)
    }
}

impl<'a> Checker<'a> {
    pub fn new(name: &'a str, is_off: bool) -> Checker<'a> {
        Checker {
            name,
            written: None,
            dropped: Dropped::default(),
            is_off,
            rustc: Rustc::default(),
            suits_usual_edition: Cell::new(false),
        }
    }

    pub fn subject(&'a self, draft: &'a Draft) -> Subject<'a> {
        let Checker { name, written, dropped, .. } = self;
        let luogu = self.rustc.recall(&draft.text(), Settings::of(LUOGU, Depth::TypeCheck));
        let is_rustc_old =
            luogu.is_some_and(|answer| answer.outcome == Outcome::Refused && !answer.blames_code());
        Subject { name, source: *written, dropped, draft, is_rustc_old }
    }

    /// Whether rustc fails to find one of `crates`, as it does not if `#[cfg]` turns it off.
    pub fn misses_any(&self, draft: &Draft, crates: &Names) -> Result<bool> {
        let answer = self.rustc.ask(&draft.text(), Settings::of(USUAL, Depth::TypeCheck), TIME)?;
        Ok(self.subject(draft).misses_any(&answer, crates))
    }

    pub fn builds_with_no_dead_code(&self, draft: &Draft) -> Result<bool> {
        if self.is_off {
            return Ok(false);
        }
        let answer =
            self.rustc.ask(&draft.text(), usual(Depth::TypeCheck, Warnings::Shown), TIME)?;
        Ok(answer.builds() && !draft.is_warned_of_below(&answer))
    }

    /// What rustc says of a draft that passes a type check under no edition.
    pub fn refusal(&self, draft: &Draft) -> Result<Option<Rc<Answer>>> {
        if self.is_off {
            return Ok(None);
        }
        let code = draft.text();
        let deadline = Instant::now() + TIME;
        let answer = self.ask_and_trust(&code, Settings::of(USUAL, Depth::TypeCheck))?;
        self.suits_usual_edition.set(answer.builds());
        if !answer.blames_code()
            || self.another_edition(&code, Depth::TypeCheck, deadline)?.is_some()
        {
            return Ok(None);
        }
        Ok(Some(answer))
    }

    /// Any edition will do, but the user is told if the usual one or Luogu's will not.
    pub fn check(&self, draft: &Draft, warnings: Warnings) -> Result<Check> {
        if self.is_off {
            return Ok(Check::Passed(Remarks::default()));
        }
        let code = draft.text();
        let deadline = Instant::now() + TIME;
        // If the usual edition has had its type check, Luogu's may as well be the compilation.
        let earlier = self.rustc.recall(&code, usual(Depth::TypeCheck, warnings));
        let answer = match earlier.filter(|answer| answer.builds()) {
            Some(answer)
                if self.ask_by(deadline, &code, Settings::of(LUOGU, Depth::Compile))?.builds() =>
            {
                answer
            }
            _ => self.ask_and_trust(&code, usual(Depth::Compile, warnings))?,
        };
        let mut notes = Vec::new();
        let mut edition = USUAL;
        if !answer.builds() {
            let Some(other) = self.another_edition(&code, Depth::Compile, deadline)? else {
                return Ok(Check::Refused { complaint: self.subject(draft).explain(&answer) });
            };
            edition = other;
            notes.push(format!("the bundle builds under edition {edition}, but not {USUAL}"));
        }
        let luogu = self.ask_by(deadline, &code, Settings::of(LUOGU, Depth::TypeCheck))?;
        if !luogu.builds() {
            notes.push(self.luogu_warning(draft, &luogu));
        }
        notes.extend(self.codeforces_warning(draft, edition)?);
        Ok(Check::Passed(Remarks { notes, has_dead_code: draft.is_warned_of_below(&answer) }))
    }

    /// `edition` is one under which the draft builds. With the `cfg` set it is another program, and
    /// so is compiled again.
    fn codeforces_warning(&self, draft: &Draft, edition: &'static str) -> Result<Option<String>> {
        if !self.written.is_some_and(|source| source.has(&[ONLINE_JUDGE])) {
            return Ok(None);
        }
        let settings =
            Settings { cfg: Some(ONLINE_JUDGE), ..Settings::of(edition, Depth::Compile) };
        let answer = self.rustc.ask(&draft.text(), settings, TIME)?;
        if answer.outcome != Outcome::Refused {
            return Ok(None);
        }
        let why = self.subject(draft).explain(&answer);
        Ok(Some(format!(
            "warning: Codeforces sets {ONLINE_JUDGE}, and would not compile this: {why}"
        )))
    }

    fn luogu_warning(&self, draft: &Draft, answer: &Answer) -> String {
        let start = format!("warning: Luogu uses edition {LUOGU}");
        if !answer.blames_code() {
            return format!("{start}, which the local rustc could not check");
        }
        format!("{start}, and would not compile this: {}", self.subject(draft).explain(answer))
    }

    fn ask_by(&self, deadline: Instant, code: &str, settings: Settings) -> Result<Rc<Answer>> {
        self.rustc.ask(code, settings, deadline.saturating_duration_since(Instant::now()))
    }

    fn another_edition(
        &self,
        code: &str,
        depth: Depth,
        deadline: Instant,
    ) -> Result<Option<&'static str>> {
        if self.suits_usual_edition.get() {
            return Ok(None);
        }
        for edition in OTHERS {
            if self.ask_by(deadline, code, Settings::of(edition, depth))?.builds() {
                return Ok(Some(edition));
            }
        }
        Ok(None)
    }

    /// Fails unless rustc builds the code or finds fault with it, since the rest cannot be trusted.
    fn ask_and_trust(&self, code: &str, settings: Settings) -> Result<Rc<Answer>> {
        let answer = self.rustc.ask(code, settings, TIME)?;
        let seconds = TIME.as_secs();
        ensure!(
            answer.outcome != Outcome::TimedOut,
            "rustc did not finish checking it in {seconds} s"
        );
        if !answer.builds() && !answer.blames_code() {
            ensure_room()?;
            ensure!(self.rustc.ask("fn main() {}", settings, TIME)?.builds(), NO_RUSTC);
        }
        Ok(answer)
    }
}

fn usual(depth: Depth, warnings: Warnings) -> Settings {
    Settings { warnings, ..Settings::of(USUAL, depth) }
}

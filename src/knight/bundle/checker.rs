//! Finds out whether a bundle builds, under which editions, and what its user should be told.

use super::complaint::Subject;
use super::diagnostic::{Diagnostic, Level};
use super::rustc::{self, Answer, Outcome, Settings, Warnings};
use super::solution::other_crates::Dropped;
use super::source::{Names, Source};
use crate::system::meter::ensure_room;
use anyhow::{ensure, Result};
use std::time::{Duration, Instant};

/// The edition of most judges, and of the errors that are shown.
const USUAL: &str = "2021";
const LUOGU: &str = "2024";
const OLDER: [&str; 2] = ["2018", "2015"];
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
}

/// A bundle whose solution still has every line at its number.
pub struct Draft {
    pub solution: String,
    pub below: String,
}

pub enum Check {
    Builds { notes: Vec<String>, has_dead_code: bool },
    Unchecked,
    Refused { complaint: String },
}

impl Draft {
    pub fn text(&self) -> String {
        format!("{}\n{}", self.solution.trim_end(), self.below)
    }

    pub fn builds_with_no_dead_code(&self) -> Result<bool> {
        let answer = rustc::ask(
            &self.text(),
            Settings { warnings: Warnings::Shown, ..Settings::of(USUAL) },
            TIME,
        )?;
        Ok(answer.outcome == Outcome::Builds && !self.is_warned_of_below(&answer))
    }

    fn is_warned_of_below(&self, answer: &Answer) -> bool {
        let own_lines = self.solution.trim_end().lines().count();
        let warnings =
            answer.diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Warning);
        warnings.filter_map(Diagnostic::place).any(|place| place.line > own_lines)
    }
}

impl Checker<'_> {
    pub fn subject<'a>(&'a self, draft: &'a Draft) -> Subject<'a> {
        let Checker { name, written, dropped, .. } = self;
        Subject { name, source: *written, dropped, edited: &draft.solution, below: &draft.below }
    }

    /// Whether rustc fails to find one of `crates`, as it does not if `#[cfg]` turns it off.
    pub fn misses_any(&self, draft: &Draft, crates: &Names) -> Result<bool> {
        let answer = rustc::ask(&draft.text(), Settings::of(USUAL), TIME)?;
        Ok(self.subject(draft).misses_any(&answer, crates))
    }

    /// What rustc says of a draft that it builds under no edition.
    pub fn refusal(&self, draft: &Draft) -> Result<Option<Answer>> {
        if self.is_off {
            return Ok(None);
        }
        let code = draft.text();
        let deadline = Instant::now() + TIME;
        let usual = ask_usual(&code, Warnings::Hidden)?;
        if !usual.blames_code() {
            return Ok(None);
        }
        let other = another_edition(&code, &ask_by(deadline, &code, LUOGU)?, deadline)?;
        Ok(other.is_none().then_some(usual))
    }

    /// Any edition will do, but the user is told if the usual one or Luogu's will not.
    pub fn check(&self, draft: &Draft, warnings: Warnings) -> Result<Check> {
        if self.is_off {
            return Ok(Check::Unchecked);
        }
        let code = draft.text();
        let deadline = Instant::now() + TIME;
        let usual = ask_usual(&code, warnings)?;
        let luogu = ask_by(deadline, &code, LUOGU)?;
        let mut notes = Vec::new();
        let mut edition = USUAL;
        if usual.outcome != Outcome::Builds {
            let Some(other) = another_edition(&code, &luogu, deadline)? else {
                return Ok(Check::Refused { complaint: self.subject(draft).explain(&usual) });
            };
            edition = other;
            notes.push(format!("the bundle builds under edition {edition}, but not {USUAL}"));
        }
        if luogu.outcome != Outcome::Builds {
            notes.push(self.luogu_warning(draft, &luogu));
        }
        notes.extend(self.codeforces_warning(draft, edition)?);
        Ok(Check::Builds { notes, has_dead_code: draft.is_warned_of_below(&usual) })
    }

    /// `edition` is one under which the draft builds.
    fn codeforces_warning(&self, draft: &Draft, edition: &'static str) -> Result<Option<String>> {
        if !self.written.is_some_and(|source| source.has(&[ONLINE_JUDGE])) {
            return Ok(None);
        }
        let settings = Settings { cfg: Some(ONLINE_JUDGE), ..Settings::of(edition) };
        let answer = rustc::ask(&draft.text(), settings, TIME)?;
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
}

fn ask_by(deadline: Instant, code: &str, edition: &'static str) -> Result<Answer> {
    rustc::ask(code, Settings::of(edition), deadline.saturating_duration_since(Instant::now()))
}

fn another_edition(code: &str, luogu: &Answer, deadline: Instant) -> Result<Option<&'static str>> {
    if luogu.outcome == Outcome::Builds {
        return Ok(Some(LUOGU));
    }
    for edition in OLDER {
        if ask_by(deadline, code, edition)?.outcome == Outcome::Builds {
            return Ok(Some(edition));
        }
    }
    Ok(None)
}

/// Fails unless rustc builds the code or finds fault with it, since the rest cannot be trusted.
fn ask_usual(code: &str, warnings: Warnings) -> Result<Answer> {
    let answer = rustc::ask(code, Settings { warnings, ..Settings::of(USUAL) }, TIME)?;
    let seconds = TIME.as_secs();
    ensure!(answer.outcome != Outcome::TimedOut, "rustc did not finish checking it in {seconds} s");
    if answer.outcome != Outcome::Builds && !answer.blames_code() {
        ensure_room()?;
        let least = rustc::ask("fn main() {}", Settings::of(USUAL), TIME)?;
        ensure!(least.outcome == Outcome::Builds, rustc::NO_RUSTC);
    }
    Ok(answer)
}

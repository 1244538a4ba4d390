//! Finds out whether a bundle builds, under which editions, and what its user should be told.
//!
//! Only the bundle that is written is compiled, under one edition, and again with each switch that
//! the solution names, since that makes it another program. The rest are type checks.

use super::complaint::Subject;
use super::diagnostic::{Diagnostic, Level};
use super::rustc::{Answer, Depth, Outcome, Rustc, Settings, Switch, Warnings, NO_RUSTC, SWITCHES};
use super::solution::other_crates::Dropped;
use super::source::{Names, Source};
use crate::system::meter::ensure_room;
use anyhow::{ensure, Result};
use std::cell::Cell;
use std::iter;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The edition of most judges, and of the errors that are shown.
const USUAL: &str = "2021";
const LUOGU: &str = "2024";
const OTHERS: [&str; 3] = [LUOGU, "2018", "2015"];
const REFUSES: &str = "would not compile this";
/// How long rustc may take over one question, or to look for an edition that works.
const TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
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

/// What is known of a draft that builds.
#[derive(Default)]
pub struct Remarks {
    /// What its user should know.
    pub notes: Vec<String>,
    pub has_dead_code: bool,
    /// With how many of its switches it does not build.
    pub failed_switches: usize,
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
    pub fn subject(&'a self, draft: &'a Draft) -> Subject<'a> {
        let Checker { name, written, dropped, .. } = self;
        let luogu = self.rustc.recall(&draft.text(), Settings::of(LUOGU, Depth::TypeCheck));
        let is_rustc_old =
            luogu.is_some_and(|answer| answer.outcome == Outcome::Refused && !answer.blames_code());
        Subject { name, source: *written, dropped, draft, is_rustc_old, needs: None }
    }

    /// Those that the solution names.
    fn switches(&self) -> impl Iterator<Item = Switch> + '_ {
        SWITCHES.into_iter().filter(|it| self.written.is_some_and(|source| source.has(&[it.name])))
    }

    /// The type checks that a draft gets: with no switch first, and then with each.
    pub fn type_checks(&self) -> impl Iterator<Item = Settings> + '_ {
        let switches = iter::once(None).chain(self.switches().map(Some));
        switches.map(|switch| Settings { switch, ..Settings::of(USUAL, Depth::TypeCheck) })
    }

    fn answers(&self, draft: &Draft, warnings: Warnings) -> Result<Vec<Rc<Answer>>> {
        let ask = |settings| self.rustc.ask(&draft.text(), Settings { warnings, ..settings }, TIME);
        self.type_checks().map(ask).collect()
    }

    /// Whether rustc fails to find one of `crates`, as it does not if `#[cfg]` turns it off.
    pub fn misses_any(&self, draft: &Draft, crates: &Names) -> Result<bool> {
        let answers = self.answers(draft, Warnings::Hidden)?;
        Ok(answers.iter().any(|answer| self.subject(draft).misses_any(answer, crates)))
    }

    pub fn builds_with_no_dead_code(&self, draft: &Draft) -> Result<bool> {
        let is_clean = |answer: &Rc<Answer>| answer.builds() && !draft.is_warned_of_below(answer);
        Ok(!self.is_off && self.answers(draft, Warnings::Shown)?.iter().all(is_clean))
    }

    /// What rustc says of a draft that passes this type check under no edition.
    pub fn refusal(&self, draft: &Draft, settings: Settings) -> Result<Option<Rc<Answer>>> {
        if self.is_off {
            return Ok(None);
        }
        let code = draft.text();
        let answer = self.ask_and_trust(&code, settings)?;
        if settings.switch.is_none() {
            self.suits_usual_edition.set(answer.builds());
        }
        if !answer.blames_code() || self.another_edition(&code, settings)?.is_some() {
            return Ok(None);
        }
        Ok(Some(answer))
    }

    /// Words why a draft is refused.
    pub fn complaint(&self, draft: &Draft, refusal: &Answer) -> Result<String> {
        let mut subject = self.subject(draft);
        for switch in self.switches().map(Some) {
            let settings = Settings { switch, ..Settings::of(USUAL, Depth::Compile) };
            if self.rustc.ask(&draft.text(), settings, TIME)?.builds() {
                subject.needs = switch;
            }
        }
        Ok(subject.explain(refusal))
    }

    /// Gives the complaint, if the draft builds under no edition. Any will do, but the user is told
    /// if the usual one or Luogu's will not.
    pub fn check(&self, draft: &Draft, warnings: Warnings) -> Result<Result<Remarks, String>> {
        if self.is_off {
            return Ok(Ok(Remarks::default()));
        }
        let code = draft.text();
        let ask_luogu = |depth| self.rustc.ask(&code, Settings::of(LUOGU, depth), TIME);
        let usual = |depth| Settings { warnings, ..Settings::of(USUAL, depth) };
        // If the usual edition has had its type check, Luogu's may as well be the compilation.
        let answer = match self.rustc.recall(&code, usual(Depth::TypeCheck)) {
            Some(answer) if answer.builds() && ask_luogu(Depth::Compile)?.builds() => answer,
            _ => self.ask_and_trust(&code, usual(Depth::Compile))?,
        };
        let mut notes = Vec::new();
        let mut working = vec![Settings::of(USUAL, Depth::Compile)];
        if !answer.builds() {
            let Some(edition) = self.another_edition(&code, working[0])? else {
                return Ok(Err(self.complaint(draft, &answer)?));
            };
            working[0].edition = edition;
            notes.push(format!("the bundle builds under edition {edition}, but not {USUAL}"));
        }
        match ask_luogu(Depth::TypeCheck)? {
            luogu if luogu.builds() => working.push(Settings::of(LUOGU, Depth::TypeCheck)),
            luogu => notes.push(self.luogu_warning(draft, &luogu)),
        }
        let spoiled = self.switch_warnings(draft, &working)?;
        let failed_switches = spoiled.len();
        notes.extend(spoiled);
        Ok(Ok(Remarks { notes, has_dead_code: draft.is_warned_of_below(&answer), failed_switches }))
    }

    /// One for each switch that spoils any of the `working` builds.
    fn switch_warnings(&self, draft: &Draft, working: &[Settings]) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for switch @ Switch { name, set_by, .. } in self.switches() {
            for &settings in working {
                let settings = Settings { switch: Some(switch), ..settings };
                let answer = self.ask_and_trust(&draft.text(), settings)?;
                if !answer.builds() {
                    let why = self.subject(draft).explain(&answer);
                    warnings.push(format!("warning: {set_by} sets {name}, and {REFUSES}: {why}"));
                    break;
                }
            }
        }
        Ok(warnings)
    }

    fn luogu_warning(&self, draft: &Draft, answer: &Answer) -> String {
        let start = format!("warning: Luogu uses edition {LUOGU}");
        if !answer.blames_code() {
            return format!("{start}, which the local rustc could not check");
        }
        format!("{start}, and {REFUSES}: {}", self.subject(draft).explain(answer))
    }

    fn another_edition(&self, code: &str, settings: Settings) -> Result<Option<&'static str>> {
        if self.suits_usual_edition.get() {
            return Ok(None);
        }
        let began = Instant::now();
        for edition in OTHERS {
            let time_left = TIME.saturating_sub(began.elapsed());
            if self.rustc.ask(code, Settings { edition, ..settings }, time_left)?.builds() {
                return Ok(Some(edition));
            }
        }
        Ok(None)
    }

    /// Fails unless rustc builds the code or finds fault with it, since the rest cannot be trusted.
    fn ask_and_trust(&self, code: &str, settings: Settings) -> Result<Rc<Answer>> {
        let answer = self.rustc.ask(code, settings, TIME)?;
        let is_in_time = answer.outcome != Outcome::TimedOut;
        ensure!(is_in_time, "rustc did not finish checking it in {} s", TIME.as_secs());
        if !answer.builds() && !answer.blames_code() {
            ensure_room()?;
            ensure!(self.rustc.ask("fn main() {}", settings, TIME)?.builds(), NO_RUSTC);
        }
        Ok(answer)
    }
}

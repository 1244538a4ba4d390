//! Makes the plainest bundle that rustc accepts, out of those that the options allow.

use super::complaint::Subject;
use super::library::{Library, Swap, ITERTOOLS, OURS, PROCONIO};
use super::prune::Live;
use super::render::{self, flat::Flat, Style};
use super::rustc::{self, Answer, Outcome, Warnings};
use super::solution::other_crates::{self, Dropped};
use super::solution::{self, flat::FlatSolution, plain};
use super::source::{Names, Source};
use crate::system::{checkout::Checkout, meter::ensure_room};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::time::{Duration, Instant};

/// The edition of most judges, and of the errors that are shown.
const USUAL: &str = "2021";
const LUOGU: &str = "2024";
const OLDER: [&str; 2] = ["2018", "2015"];
/// How long rustc may look for an edition that works.
const TIME: Duration = Duration::from_secs(10);

pub struct Bundler<'a> {
    pub checkout: &'a Checkout,
    /// The solution's file, for messages.
    pub name: &'a str,
    pub plain: bool,
    pub keep_crates: bool,
    pub dropped: Dropped,
}

pub struct Bundle {
    pub text: String,
    /// What its user should know.
    pub notes: Vec<String>,
}

/// What came of checking a solution and the library below it.
enum Check {
    Builds { notes: Vec<String>, has_dead_code: bool },
    Unchecked { notes: Vec<String> },
    Refused { complaint: String },
}

impl Bundler<'_> {
    pub fn bundle(mut self, text: &str) -> Result<Bundle> {
        let written = match Source::parse(text) {
            Ok(source) => source,
            // rustc words a syntax error better than the lexer does.
            Err(fault) => match self.check(None, text, "", Warnings::Hidden)? {
                Check::Refused { complaint } => bail!(complaint),
                _ => return Err(fault),
            },
        };
        let trimmed = self.drop_other_crates(&written)?;
        let source = trimmed.as_ref().unwrap_or(&written);
        let plain = if self.plain { self.plain_bundle(&written, source)? } else { None };
        let mut bundle = match plain {
            Some(bundle) => bundle,
            None => self.full_bundle(&written, source)?,
        };
        if !self.dropped.crates.is_empty() {
            let crates = self.dropped.crates.iter().join(", ");
            let note = format!("dropped the imports of {crates}, which the program does not need");
            bundle.notes.insert(0, note);
        }
        Ok(bundle)
    }

    /// The crates that the solution names, and proconio if `knight_oj` may need it.
    fn library(&self, source: &Source, swaps: &[Swap]) -> Result<Library> {
        let is_needed = |&name: &&str| {
            let is_named = source.has(&[name]) || (name == PROCONIO && source.has(&[OURS]));
            is_named && (name == OURS || !self.keep_crates)
        };
        let crates = [OURS, PROCONIO, ITERTOOLS].into_iter().filter(is_needed).collect_vec();
        Library::load(self.checkout, &crates, swaps)
    }

    /// The solution, and the modules to go below it.
    fn nested(&self, source: &Source, swaps: &[Swap], style: Style) -> Result<(String, String)> {
        let library = self.library(source, swaps)?;
        let solution = solution::rewrite(source, &library);
        let modules = render::nested::render(&solution, &library, style);
        Ok((solution.text, modules))
    }

    /// `None` unless rustc misses a crate. An import that `#[cfg]` turns off is no trouble.
    fn drop_other_crates(&mut self, source: &Source) -> Result<Option<Source>> {
        if self.keep_crates {
            return Ok(None);
        }
        let crates = other_crates::named_in(source);
        let (text, dropped) = other_crates::drop_unused(source, &crates);
        if dropped.crates.is_empty() {
            return Ok(None);
        }
        let (solution, modules) = self.nested(source, &[], Style::Compact)?;
        let answer = rustc::ask(&joined(&solution, &modules), USUAL, Warnings::Hidden, TIME)?;
        if !self.subject(Some(source), &solution).misses_any(&answer, &crates) {
            return Ok(None);
        }
        self.dropped = dropped;
        Ok(Some(Source::parse(&text)?))
    }

    fn full_bundle(&self, written: &Source, source: &Source) -> Result<Bundle> {
        let (solution, modules) = self.nested(source, &[], Style::Compact)?;
        let mut notes = match self.check(Some(written), &solution, &modules, Warnings::Hidden)? {
            Check::Builds { notes, .. } | Check::Unchecked { notes } => notes,
            Check::Refused { complaint } => bail!(complaint),
        };
        if self.plain {
            notes.push("this solution uses more than --plain keeps, so nothing is left out".into());
        }
        Ok(Bundle { text: joined(&solution, &modules), notes })
    }

    /// `None` if the solution has a fault, or needs more than the plain stand-ins have.
    fn plain_bundle(&self, written: &Source, source: &Source) -> Result<Option<Bundle>> {
        let (text, small_input) = plain::without_checks(source);
        let source = Source::parse(&text)?;
        let swaps = [plain::IO].into_iter().chain(small_input).collect_vec();
        if let Some(bundle) = self.flat_bundle(written, &source, &swaps)? {
            return Ok(Some(bundle));
        }
        let (solution, modules) = self.nested(&source, &[plain::IO], Style::Explained)?;
        Ok(match self.check(Some(written), &solution, &modules, Warnings::Hidden)? {
            Check::Builds { notes, .. } | Check::Unchecked { notes } => {
                let solution = plain::tidy(written, &solution, Vec::new());
                Some(Bundle { text: joined(&solution, &modules), notes })
            }
            Check::Refused { .. } => None,
        })
    }

    /// `None` if the solution and the library cannot share one scope.
    fn flat_bundle(
        &self,
        written: &Source,
        source: &Source,
        swaps: &[Swap],
    ) -> Result<Option<Bundle>> {
        let library = self.library(source, swaps)?;
        let solution = solution::rewrite(source, &library);
        let Some(flat) = FlatSolution::new(&solution, &library) else { return Ok(None) };
        let top = &flat.source.text;
        let mut unprinted = Names::new();
        let render = |unprinted: &Names| {
            render::flat::render(
                &solution,
                &flat,
                &Live::find(&library, &solution.names, unprinted),
            )
        };
        let Some(mut below) = render(&unprinted) else { return Ok(None) };

        let (notes, has_dead_code) =
            match self.check(Some(written), top, &below.text(), Warnings::Shown)? {
                Check::Builds { notes, has_dead_code } => (notes, Some(has_dead_code)),
                // A glob such as `std::io::*` may hide a name that the library takes from the prelude.
                Check::Unchecked { notes } if !flat.has_other_glob => (notes, None),
                _ => return Ok(None),
            };
        // rustc does not warn of a `Display` that is never called, so try doing without each.
        if has_dead_code == Some(false) {
            for name in Live::find(&library, &solution.names, &Names::new()).printable_types() {
                unprinted.insert(name.to_string());
                match render(&unprinted) {
                    Some(shorter) if builds_cleanly(top, &shorter)? => below = shorter,
                    _ => _ = unprinted.remove(name),
                }
            }
        }
        let mut top = plain::tidy(written, top, below.imports);
        if has_dead_code == Some(true) {
            top = plain::allowing_unused(&top);
        }
        Ok(Some(Bundle { text: joined(&top, &below.items), notes }))
    }

    fn subject<'a>(&'a self, source: Option<&'a Source>, edited: &'a str) -> Subject<'a> {
        Subject { name: self.name, source, dropped: &self.dropped, edited }
    }

    /// Any edition will do, but the user is told if the usual one or Luogu's will not.
    fn check(
        &self,
        written: Option<&Source>,
        solution: &str,
        below: &str,
        warnings: Warnings,
    ) -> Result<Check> {
        if self.keep_crates {
            return Ok(Check::Unchecked { notes: Vec::new() });
        }
        let code = joined(solution, below);
        let subject = self.subject(written, solution);
        let deadline = Instant::now() + TIME;
        let ask = |edition: &str, warnings: Warnings| {
            let time = deadline.saturating_duration_since(Instant::now());
            rustc::ask(&code, edition, warnings, time)
        };
        let usual = ask(USUAL, warnings)?;
        if usual.outcome == Outcome::TimedOut {
            bail!("rustc did not finish checking it in {} s", TIME.as_secs());
        }
        if usual.outcome != Outcome::Builds && !usual.blames_code() && !is_rustc_working()? {
            let cause = match ensure_room() {
                Ok(()) => "there is no working rustc on the PATH".to_string(),
                Err(cause) => format!("{cause:#}"),
            };
            return Ok(Check::Unchecked {
                notes: vec![format!("the bundle is unchecked: {cause}")],
            });
        }

        let luogu = ask(LUOGU, Warnings::Hidden)?;
        let mut notes = Vec::new();
        if usual.outcome != Outcome::Builds {
            let mut working = (luogu.outcome == Outcome::Builds).then_some(LUOGU);
            for edition in OLDER {
                if working.is_none() && ask(edition, Warnings::Hidden)?.outcome == Outcome::Builds {
                    working = Some(edition);
                }
            }
            let Some(edition) = working else {
                return Ok(Check::Refused { complaint: subject.explain(&usual) });
            };
            notes.push(format!("the bundle builds under edition {edition}, but not {USUAL}"));
        }
        notes.extend(luogu_warning(&luogu, &subject));
        Ok(Check::Builds { notes, has_dead_code: warns_below(&usual, solution) })
    }
}

fn joined(solution: &str, below: &str) -> String {
    format!("{}\n{below}", solution.trim_end())
}

fn luogu_warning(answer: &Answer, subject: &Subject) -> Option<String> {
    let uses = format!("warning: Luogu uses edition {LUOGU}");
    match answer.outcome {
        Outcome::Builds => None,
        _ if answer.blames_code() => {
            Some(format!("{uses}, and would not compile this: {}", subject.explain(answer)))
        }
        _ => Some(format!("{uses}, which the local rustc could not check")),
    }
}

fn is_rustc_working() -> Result<bool> {
    Ok(rustc::ask("fn main() {}", USUAL, Warnings::Hidden, TIME)?.outcome == Outcome::Builds)
}

fn builds_cleanly(solution: &str, below: &Flat) -> Result<bool> {
    let answer = rustc::ask(&joined(solution, &below.text()), USUAL, Warnings::Shown, TIME)?;
    Ok(answer.outcome == Outcome::Builds && !warns_below(&answer, solution))
}

/// Whether rustc has a warning for the lines below the solution.
fn warns_below(answer: &Answer, solution: &str) -> bool {
    let own_lines = solution.trim_end().lines().count();
    let warnings = answer.diagnostics.iter().filter(|diagnostic| !diagnostic.is_error);
    warnings.filter_map(|warning| warning.place).any(|(line, _)| line > own_lines)
}

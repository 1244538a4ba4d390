//! Makes the plainest bundle that rustc accepts, out of those that the options allow.

use super::checker::{Checker, Draft, Remarks};
use super::library::{Files, Library, Swap, Variant, ITERTOOLS, OURS, PROCONIO};
use super::prune::Live;
use super::render::{self, flat::Flat, Style};
use super::rustc::Warnings;
use super::solution::{self, flat::FlatSolution, other_crates, plain, Solution};
use super::source::{Names, Source};
use super::{lacking, Args};
use crate::system::checkout::Checkout;
use anyhow::{bail, Error, Result};
use itertools::Itertools;

/// What `--plain` puts in place of the reader, and of the `input!` that reads from it.
const SMALL_READER: Swap = (&[OURS, "io", "read"], "plain/read.rs");
const SMALL_INPUT: Swap = (&[PROCONIO], "plain/input.rs");

pub struct Bundle {
    pub text: String,
    pub remarks: Remarks,
}

struct Bundler<'a> {
    args: &'a Args,
    files: Files<'a>,
    /// The solution as its author wrote it.
    written: &'a Source,
    checker: Checker<'a>,
}

/// Bundles the `text` of the file `name`.
pub fn bundle(args: &Args, checkout: &Checkout, name: &str, text: &str) -> Result<Bundle> {
    let checker = Checker { name, is_off: args.keep_crates, ..Checker::default() };
    let written = match Source::parse(text) {
        Ok(source) => source,
        Err(fault) => {
            // rustc words a syntax error better than the lexer does.
            let draft = Draft { solution: text.to_string(), below: String::new() };
            checker.check(&draft, Warnings::Hidden)?.map_err(Error::msg)?;
            return Err(fault);
        }
    };
    let checker = Checker { written: Some(&written), ..checker };
    Bundler { args, files: Files::of(checkout), written: &written, checker }.bundle()
}

impl Bundler<'_> {
    fn bundle(mut self) -> Result<Bundle> {
        let trimmed = self.drop_other_crates()?;
        let source = trimmed.as_ref().unwrap_or(self.written);
        let mut bundle = if self.args.plain {
            // This comes first, so that a solution with a fault is not tried in every form.
            self.ensure_true(source)?;
            self.plain_bundle(source)?
        } else {
            let bundle = self.full_bundle(source)?;
            if source.has(&[ITERTOOLS]) {
                self.ensure_true(source)?;
            }
            bundle
        };
        if trimmed.is_some() {
            let crates = self.checker.dropped.crates.iter().join(", ");
            let note = format!("dropped the imports of {crates}, which the program does not need");
            bundle.remarks.notes.insert(0, note);
        }
        Ok(bundle)
    }

    /// The crates that the solution names, and proconio if `knight_oj` may need it.
    fn library(&self, source: &Source, variant: Variant) -> Result<Library> {
        let is_needed = |&name: &&str| {
            let is_named = source.has(&[name]) || (name == PROCONIO && source.has(&[OURS]));
            is_named && (name == OURS || !self.args.keep_crates)
        };
        let crates = [OURS, PROCONIO, ITERTOOLS].into_iter().filter(is_needed).collect_vec();
        Library::load(&self.files, &crates, variant)
    }

    fn nested_draft(&self, source: &Source, variant: Variant, style: Style) -> Result<Draft> {
        let library = self.library(source, variant)?;
        let solution = solution::rewrite(source, &library);
        let below = render::nested::render(&solution, &library, style);
        Ok(Draft { solution: solution.text, below })
    }

    /// The solution without its needless imports of other crates, if rustc trips over any.
    fn drop_other_crates(&mut self) -> Result<Option<Source>> {
        if self.args.keep_crates {
            return Ok(None);
        }
        let crates = other_crates::named_in(self.written);
        let (text, dropped) = other_crates::drop_unused(self.written, &crates);
        if dropped.crates.is_empty() {
            return Ok(None);
        }
        let draft = self.nested_draft(self.written, Variant::Full, Style::Compact)?;
        if !self.checker.misses_any(&draft, &crates)? {
            return Ok(None);
        }
        self.checker.dropped = dropped;
        Ok(Some(Source::parse(&text)?))
    }

    /// Fails if a bundle that builds may not mean what the solution does: if the full one does not
    /// build, or builds only because a name that the stand-in lacks has found something else.
    fn ensure_true(&self, source: &Source) -> Result<()> {
        let decoyed = self.nested_draft(source, Variant::WithDecoys, Style::Compact)?;
        for settings in self.checker.type_checks() {
            let Some(refusal) = self.checker.refusal(&decoyed, settings)? else { continue };
            let full = self.nested_draft(source, Variant::Full, Style::Compact)?;
            match self.checker.refusal(&full, settings)? {
                Some(refusal) if settings.switch.is_none() => {
                    bail!(self.checker.complaint(&full, &refusal)?)
                }
                None if lacking::is_used(&refusal) => {
                    bail!(self.checker.subject(&decoyed).explain_decoy(&refusal))
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn full_bundle(&self, source: &Source) -> Result<Bundle> {
        let draft = self.nested_draft(source, Variant::Full, Style::Compact)?;
        let remarks = self.checker.check(&draft, Warnings::Hidden)?.map_err(Error::msg)?;
        Ok(Bundle { text: draft.text(), remarks })
    }

    /// The first form that builds wherever the full bundle does.
    fn plain_bundle(&self, source: &Source) -> Result<Bundle> {
        let has_reader = source.has(&[OURS]) && source.has(&["Reader", "::", "expecting"]);
        let swaps: &[Swap] = match (self.args.keep_crates, has_reader) {
            // The real `input!` cannot read from the small reader.
            (true, _) => &[],
            (false, true) => &[SMALL_READER, SMALL_INPUT],
            (false, false) => &[SMALL_READER],
        };
        for form in [Self::flat_bundle, Self::bundle_with_modules] {
            let Some(bundle) = form(self, source, swaps)? else { continue };
            let failed = bundle.remarks.failed_switches;
            if failed == 0 || failed <= self.full_bundle(source)?.remarks.failed_switches {
                return Ok(bundle);
            }
        }
        let mut bundle = self.full_bundle(source)?;
        let note = "this solution uses more than --plain keeps, so nothing is left out";
        bundle.remarks.notes.push(note.into());
        Ok(bundle)
    }

    /// `None` if the solution has a fault, or needs more than the plain stand-ins have.
    fn bundle_with_modules(&self, source: &Source, swaps: &[Swap]) -> Result<Option<Bundle>> {
        let mut draft = self.nested_draft(source, Variant::Swapping(swaps), Style::Explained)?;
        let Ok(remarks) = self.checker.check(&draft, Warnings::Hidden)? else {
            return Ok(None);
        };
        draft.solution = plain::tidy(self.written, &draft.solution, Vec::new());
        Ok(Some(Bundle { text: draft.text(), remarks }))
    }

    /// `None` if the solution and the library cannot share one scope.
    fn flat_bundle(&self, source: &Source, swaps: &[Swap]) -> Result<Option<Bundle>> {
        let library = self.library(source, Variant::Swapping(swaps))?;
        let solution = solution::rewrite(source, &library);
        let Some(flat) = FlatSolution::new(&solution, &library) else { return Ok(None) };
        // A glob such as `std::io::*` may hide a name that the library takes from the prelude.
        if self.checker.is_off && flat.has_other_glob {
            return Ok(None);
        }
        let parts = FlatParts { library, solution, flat };
        let Some(below) = parts.render(&Names::new()) else { return Ok(None) };
        let below = parts.without_idle_displays(below, &self.checker)?;

        let check = self.checker.check(&parts.draft(&below), Warnings::Shown)?;
        let Ok(remarks) = check else { return Ok(None) };
        let mut solution = plain::tidy(self.written, &parts.flat.source.text, below.imports);
        if remarks.has_dead_code {
            solution = plain::allowing_unused(&solution);
        }
        Ok(Some(Bundle { text: Draft { solution, below: below.items }.text(), remarks }))
    }
}

/// What a flat bundle is made from.
struct FlatParts {
    library: Library,
    solution: Solution,
    flat: FlatSolution,
}

impl FlatParts {
    /// The library, less the `Display` of each `unprinted` type.
    fn render(&self, unprinted: &Names) -> Option<Flat> {
        let live = Live::find(&self.library, &self.solution.names, unprinted);
        render::flat::render(&self.solution, &self.flat, &live)
    }

    fn draft(&self, below: &Flat) -> Draft {
        let solution = self.flat.source.text.clone();
        Draft { solution, below: below.imports.join("\n") + &below.items }
    }

    /// rustc does not warn of a `Display` that is never called, so try doing without each.
    fn without_idle_displays(&self, mut below: Flat, checker: &Checker) -> Result<Flat> {
        let mut unprinted = Names::new();
        let nothing = Names::new();
        for name in Live::find(&self.library, &self.solution.names, &nothing).printable_types() {
            unprinted.insert(name.to_string());
            match self.render(&unprinted) {
                Some(shorter) if checker.builds_with_no_dead_code(&self.draft(&shorter))? => {
                    below = shorter
                }
                _ => _ = unprinted.remove(name),
            }
        }
        Ok(below)
    }
}

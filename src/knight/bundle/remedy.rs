//! What to do about one of rustc's errors, where the source bears a remedy out.

use super::complaint::Subject;
use super::diagnostic::{Diagnostic, Place};
use super::lacking::{self, has_word};
use super::library::{ITERTOOLS, OURS, PROCONIO};
use super::rustc::{Answer, Switch, OTHER_FILE};
use super::solution::other_crates::{self, Dropped};
use super::source::{Names, Source};
use itertools::Itertools;

/// rustc's codes for a crate or a path that it cannot find.
const NO_SUCH_PATH: [&str; 3] = ["E0432", "E0433", "E0463"];
/// Its code for a module whose file it cannot find.
const NO_SUCH_FILE: [&str; 1] = ["E0583"];
/// Its codes for a trait, type, struct, value or pattern that it cannot find.
const NO_SUCH_NAME: [&str; 5] = ["E0405", "E0412", "E0422", "E0425", "E0531"];
/// Its codes for a method that is not there, or only as an unstable one of std.
const NO_SUCH_METHOD: [&str; 2] = ["E0599", UNSTABLE];
const UNSTABLE: &str = "E0658";

/// Its code for a name that is private, as the stand-in's imports of its own structs are.
const PRIVATE: [&str; 1] = ["E0603"];
/// Its codes for a type whose parameters are not the expected ones.
const OTHER_PARAMETERS: [&str; 2] = ["E0107", "E0308"];
/// Its code for a type that lacks a trait, such as `Send`.
const UNMET_BOUND: [&str; 1] = ["E0277"];

/// The versions that the stand-ins follow.
const VERSIONS: [(&str, &str); 2] = [(PROCONIO, "0.5"), (ITERTOOLS, "0.14")];
/// A path that starts with one of these has lost its `use std::`, and needs no other crate.
const STD_MODULES: &str = "any array ascii borrow boxed cell char clone cmp collections convert \
    default env error f32 f64 fmt fs hash hint io iter marker mem ops option panic path process \
    ptr rc result slice str string sync thread time vec";
const OTHER_CRATE: &str =
    "a bundle has only std, knight_oj, proconio and itertools: paste in what \
    you use of another crate";
const NOT_OURS: &str = "knight_oj has no such name: docs/reference.md lists those that it has, \
    and CHANGELOG.md says what to write in place of an older one";
const TOO_NEW: &str = "the local rustc may be too old for this: if a newer one builds the file, \
    write that part another way, or bundle it with a rustc as new as the judge's";
const OTHER_WAYS: &str =
    "write it with std, or use --keep-crates for a judge whose version of the crate has it";
const UNNAMED_TYPE: &str = "leave the type unnamed, as in `impl Iterator<Item = ...>`, or use \
    --keep-crates for a judge that has the crate";
const FASTOUT_IN_THREAD: &str =
    "a thread cannot print to the buffer of #[fastout]: move the thread's \
    work into a function, and put #[fastout] on that one instead";

impl Subject<'_> {
    /// Whether rustc fails to find one of `crates`.
    pub fn misses_any(&self, answer: &Answer, crates: &Names) -> bool {
        let errors = answer.errors().filter(|error| has_code(error, &NO_SUCH_PATH));
        let mut paths = errors.filter_map(Diagnostic::place).map(|place| self.path_at(place));
        paths.any(|path| path.first().is_some_and(|&root| crates.contains(root)))
    }

    /// The solution's text from a place to the end of its line.
    fn text_at(&self, Place { line, column }: Place) -> Option<&str> {
        let text = self.draft.solution.lines().nth(line.checked_sub(1)?)?;
        let (byte, _) = text.char_indices().nth(column.checked_sub(1)?)?;
        Some(&text[byte..])
    }

    /// The segments of the path that begins at a place.
    fn path_at(&self, place: Place) -> Vec<&str> {
        let text = self.text_at(place).unwrap_or_default();
        let text = text.trim_start_matches("pub ").trim_start_matches("extern crate ");
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        text[..end.unwrap_or(text.len())].split(':').filter(|word| !word.is_empty()).collect()
    }

    /// The segments of all the paths that an error points at.
    fn names_at<'s>(&'s self, error: &'s Diagnostic) -> impl Iterator<Item = &'s str> {
        error.places().flat_map(|place| self.path_at(place))
    }

    pub fn remedy(&self, error: &Diagnostic) -> Option<String> {
        if let Some(Switch { name, set_by, .. }) = self.needs {
            return Some(format!(
                "it builds only with {name}, which {set_by} sets and most judges do not: \
                 make it build under #[cfg(not({name}))] too"
            ));
        }
        if self.is_fastout_in_thread(error) {
            return Some(FASTOUT_IN_THREAD.to_string());
        }
        self.remedy_for_struct(error).or_else(|| self.remedy_for_missing(error))
    }

    /// Whether the buffer is what lacks a trait.
    fn is_fastout_in_thread(&self, error: &Diagnostic) -> bool {
        let own_lines = self.draft.solution.trim_end().lines().count();
        let Some(buffer) = self.draft.below.lines().position(|it| it.contains("struct __Fastout"))
        else {
            return false;
        };
        has_code(error, &UNMET_BOUND) && error.places().any(|it| it.line == own_lines + buffer + 1)
    }

    /// The stand-in's structs are for its own use, and some have other parameters.
    fn remedy_for_struct(&self, error: &Diagnostic) -> Option<String> {
        let source = self.source.filter(|source| source.has(&[ITERTOOLS]))?;
        let is_other = has_code(error, &OTHER_PARAMETERS) && source.has(&["structs", "::"]);
        if !is_other && !has_code(error, &PRIVATE) {
            return None;
        }
        let is_theirs = |name: &&str| lacking::is_struct(name) && !source.has(&["struct", name]);
        self.names_at(error).find(is_theirs).map(lacks)
    }

    fn remedy_for_missing(&self, error: &Diagnostic) -> Option<String> {
        let source = self.source?;
        let place = error.place()?;
        let path = self.path_at(place);
        let (&first, &last) = (path.first()?, path.last()?);
        let is_module_file = has_code(error, &NO_SUCH_FILE)
            || (first == "mod" && self.text_at(place)?.contains(';'));
        if is_module_file || ["include", "include_str", "include_bytes"].contains(&last) {
            return Some(OTHER_FILE.to_string());
        }
        // A missing macro or attribute has no code, but neither has a syntax error.
        let is_macro = source.has(&[last, "!"]) || source.has(&[last, "]"]);
        let codes = [&NO_SUCH_PATH[..], &NO_SUCH_NAME, &NO_SUCH_METHOD].concat();
        if !error.code().map_or(is_macro, |code| codes.contains(&code)) {
            return None;
        }
        let is_crate =
            !has_word(STD_MODULES, first) && other_crates::named_in(source).contains(first);
        if (is_crate && has_code(error, &NO_SUCH_PATH)) || self.dropped.names.contains(first) {
            return Some(OTHER_CRATE.to_string());
        }
        let line = self.draft.solution.lines().nth(place.line - 1)?;
        if line.contains(OURS) && has_code(error, &NO_SUCH_PATH) {
            return Some(NOT_OURS.to_string());
        }
        let cause = match is_too_new(error, source, line, &path, self.is_rustc_old) {
            true => Some(TOO_NEW.to_string()),
            false => remedy_for_stand_ins(source),
        };
        let remedies = [self.remedy_for_dropped(error, first), cause];
        remedies.into_iter().flatten().reduce(|one, other| format!("{one}\nhelp: {other}"))
    }

    /// Where the solution has renamed what it uses, the name is in no error.
    pub fn remedy_for_decoy(&self, answer: &Answer) -> String {
        let mut names = answer.errors().flat_map(|error| self.names_at(error));
        match names.find(|name| lacking::contains(name)) {
            Some(name) => lacks(name),
            None => format!("that is part of {ITERTOOLS}, but the stand-in lacks it: {OTHER_WAYS}"),
        }
    }

    /// A dropped glob may have held any name, and a dropped trait any method.
    fn remedy_for_dropped(&self, error: &Diagnostic, name: &str) -> Option<String> {
        let Dropped { crates, names } = self.dropped;
        let may_hold_trait = names.iter().any(|it| it == "_" || it.starts_with(char::is_uppercase));
        if names.contains("*") || (may_hold_trait && has_code(error, &NO_SUCH_METHOD)) {
            let crates = crates.iter().join(" or ");
            return Some(format!("`{name}` may come from {crates}, and {OTHER_CRATE}"));
        }
        None
    }
}

fn has_code(error: &Diagnostic, codes: &[&str]) -> bool {
    error.code().is_some_and(|code| codes.contains(&code))
}

/// Whether the missing `path` may be a part of std that is newer than the local rustc.
fn is_too_new(
    error: &Diagnostic,
    source: &Source,
    line: &str,
    path: &[&str],
    is_rustc_old: bool,
) -> bool {
    let is_of_itertools = source.has(&[ITERTOOLS]) && matches!(path, [it] if lacking::contains(it));
    let names_a_crate = VERSIONS.iter().any(|(name, _)| line.contains(name));
    let is_of_a_crate = is_of_itertools || (names_a_crate && has_code(error, &NO_SUCH_PATH));
    !is_of_a_crate && (has_code(error, &[UNSTABLE]) || is_rustc_old)
}

/// A name that is not found may be a slip, or a part of a crate that we lack. Only cargo can tell.
fn remedy_for_stand_ins(source: &Source) -> Option<String> {
    let used = VERSIONS.iter().filter(|(name, _)| source.has(&[name]));
    let crates = used.map(|(name, version)| format!("{name} {version}")).join(" and ");
    if crates.is_empty() {
        return None;
    }
    Some(format!(
        "a bundle has only a part of {crates}; if this file builds with cargo, it uses something \
         that the stand-in lacks: {OTHER_WAYS}"
    ))
}

fn lacks(name: &str) -> String {
    let remedy = if lacking::is_struct(name) { UNNAMED_TYPE } else { OTHER_WAYS };
    format!("`{name}` is part of {ITERTOOLS}, but the stand-in lacks it: {remedy}")
}

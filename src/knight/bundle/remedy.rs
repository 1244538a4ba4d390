//! What to do about one of rustc's errors, where the source bears a remedy out.

use super::complaint::Subject;
use super::diagnostic::{Diagnostic, Place};
use super::library::{ITERTOOLS, PROCONIO};
use super::rustc::{Answer, OTHER_FILE};
use super::solution::other_crates::{self, Dropped};
use super::source::Names;
use itertools::Itertools;

/// rustc's codes for a crate or a path that it cannot find.
const NO_SUCH_PATH: [&str; 3] = ["E0432", "E0433", "E0463"];
/// Its code for a module whose file it cannot find.
const NO_SUCH_FILE: [&str; 1] = ["E0583"];
/// Its codes for a trait, type, struct, value or pattern that it cannot find.
const NO_SUCH_NAME: [&str; 5] = ["E0405", "E0412", "E0422", "E0425", "E0531"];
/// Its codes for a method that is not there, or only as an unstable one of std.
const NO_SUCH_METHOD: [&str; 2] = ["E0599", "E0658"];

/// The names that each real crate has and its stand-in lacks, with blanks between them.
const LACKING: [(&str, &str); 2] = [
    (ITERTOOLS, include_str!("standins/itertools/lacking.txt")),
    (PROCONIO, "derive_readable read_value_interactive StdinSource STDIN_SOURCE"),
];
/// A path that starts with one of these has lost its `use std::`, and needs no other crate.
const STD_MODULES: &str = "any array ascii borrow boxed cell char clone cmp collections convert \
    default env error f32 f64 fmt fs hash hint io iter marker mem ops option panic path process \
    ptr rc result slice str string sync thread time vec";
const OTHER_CRATE: &str =
    "a bundle has only std, knight_oj, proconio and itertools: paste in what \
    you use of another crate";

impl Subject<'_> {
    /// Whether rustc fails to find one of `crates`.
    pub fn misses_any(&self, answer: &Answer, crates: &Names) -> bool {
        let mut errors = answer.errors().filter(|error| has_code(error, &NO_SUCH_PATH));
        errors.any(|error| self.path_at(error).first().is_some_and(|&root| crates.contains(root)))
    }

    /// The solution's text from where an error points to the end of that line.
    fn text_at(&self, error: &Diagnostic) -> Option<&str> {
        let Place { line, column, .. } = error.place()?;
        let text = self.edited.lines().nth(line.checked_sub(1)?)?;
        let (byte, _) = text.char_indices().nth(column.checked_sub(1)?)?;
        Some(&text[byte..])
    }

    /// The segments of the path that an error points at.
    fn path_at(&self, error: &Diagnostic) -> Vec<&str> {
        let text = self.text_at(error).unwrap_or_default();
        let text = text.trim_start_matches("pub ").trim_start_matches("extern crate ");
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        text[..end.unwrap_or(text.len())].split(':').filter(|word| !word.is_empty()).collect()
    }

    pub fn remedy(&self, error: &Diagnostic) -> Option<String> {
        let source = self.source?;
        let path = self.path_at(error);
        let (&first, &last) = (path.first()?, path.last()?);
        let is_module_file = has_code(error, &NO_SUCH_FILE)
            || (first == "mod" && self.text_at(error)?.contains(';'));
        if is_module_file || ["include", "include_str", "include_bytes"].contains(&last) {
            return Some(OTHER_FILE.to_string());
        }
        // A missing macro or attribute has no code.
        let codes = [&NO_SUCH_PATH[..], &NO_SUCH_NAME, &NO_SUCH_METHOD].concat();
        if error.code().is_some() && !has_code(error, &codes) {
            return None;
        }
        let is_crate =
            !has_word(STD_MODULES, first) && other_crates::named_in(source).contains(first);
        if (is_crate && has_code(error, &NO_SUCH_PATH)) || self.dropped.names.contains(first) {
            return Some(OTHER_CRATE.to_string());
        }
        for (home, lacking) in LACKING {
            let name = path.iter().find(|word| has_word(lacking, word));
            if let (Some(name), true) = (name, source.has(&[home])) {
                return Some(format!(
                    "`{name}` is part of {home}, but the stand-in lacks it: write it with std, or \
                     use --keep-crates for a judge that has the crate"
                ));
            }
        }
        self.remedy_for_dropped(error, first)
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

fn has_word(words: &str, word: &str) -> bool {
    words.split_whitespace().contains(word)
}

//! `#[fastout]` becomes a prologue on the line where its function's body opens: a buffer, and
//! local `print!` and `println!` macros that write to it.

use super::Editor;
use crate::bundle::imports::Import;
use crate::bundle::library::PROCONIO;
use crate::bundle::source::{Kind, Source};
use itertools::Itertools;
use std::collections::BTreeSet;

impl Editor<'_> {
    pub(super) fn expand_fastout(&mut self, imports: &[&Import]) {
        let source = self.source;
        let aliases = imports.iter().filter(|import| source.at(import.last()) == "fastout");
        let aliases: BTreeSet<&str> =
            aliases.map(|it| source.at(it.name)).chain(["fastout"]).collect();
        for hash in source.find(&["#", "["]) {
            let end = source.after(hash + 1);
            let (path, cfg) = match source.siblings(hash + 4).find(|&it| source.at(it) == ",") {
                Some(comma) if source.reads(hash + 2, &["cfg_attr", "("]) => {
                    let condition = (hash + 4..comma).map(|it| source.at(it)).join("");
                    (comma + 1..end - 2, format!("#[cfg({condition})] "))
                }
                _ if source.reads(end.wrapping_sub(3), &["(", ")"]) => {
                    (hash + 2..end - 3, String::new())
                }
                _ => (hash + 2..end - 1, String::new()),
            };
            let is_path = path.clone().all(|it| source.is(it, Kind::Word) || source.at(it) == "::");
            if is_path && aliases.contains(source.before(path.end)) {
                let Some(at) = start_of_body(source, end) else { return };
                self.edits.push((at..at, prologue(&self.module, &cfg)));
                self.delete(hash..end);
                self.used.extend([PROCONIO, "fastout", ".write_fmt"].map(String::from));
            }
        }
    }
}

/// The byte at which a statement may go first in the function that begins at the token `start`.
fn start_of_body(source: &Source, start: usize) -> Option<usize> {
    let is_const_argument = |open: usize| matches!(source.at(source.after(open)), ">" | ",");
    let mut first =
        1 + source.siblings(start).find(|&it| source.at(it) == "{" && !is_const_argument(it))?;
    while source.reads(first, &["#", "!", "["]) || source.at(first).starts_with("//!") {
        first = source.after(if source.at(first) == "#" { first + 2 } else { first });
    }
    Some(match source.is(first - 1, Kind::Doc) {
        true => source.tokens[first].bytes.start,
        false => source.tokens[first - 1].bytes.end,
    })
}

fn prologue(module: &str, cfg: &str) -> String {
    let local = |name, write| {
        format!(
            "macro_rules! {name} {{ ($($t:tt)*) => {{{{ ::std::{write}!(__out, $($t)*); }}}} }}"
        )
    };
    let buffer = format!("let mut __out = crate::{module}::{PROCONIO}::fastout();");
    let statements = [buffer, local("print", "write"), local("println", "writeln")];
    statements.map(|statement| format!(" {cfg}#[allow(unused)] {statement}")).concat()
}

//! `#[fastout]` becomes a prologue on the line where its function's body opens: a buffer, and
//! local `print!` and `println!` macros that write to it.

use super::editor::Editor;
use crate::bundle::imports::Import;
use crate::bundle::library::PROCONIO;
use crate::bundle::source::{Kind, Source};
use itertools::Itertools;
use std::ops::Range;

/// What stands before each statement of the prologue.
pub const BEFORE_STATEMENT: &str = " #[allow(unused)] ";
/// What the prologue needs of the stand-in.
pub const NAMES: [&str; 3] = [PROCONIO, "fastout", ".write_fmt"];

/// Expands the attribute under any name that `imports` give it. Says whether there was any.
pub fn expand(editor: &mut Editor, imports: &[&Import], module: &str) -> bool {
    let source = editor.source;
    let renames = imports.iter().filter(|import| source.at(import.last()) == "fastout");
    let aliases = renames.map(|import| source.at(import.name)).chain(["fastout"]).collect_vec();
    let mut is_used = false;
    for hash in source.find(&["#", "["]) {
        let end = source.after(hash + 1);
        let (path, cfg) = attribute(source, hash..end);
        let is_path = path.clone().all(|it| source.is(it, Kind::Word) || source.at(it) == "::");
        if is_path && aliases.contains(&source.before(path.end)) {
            let Some(body) = start_of_body(source, end) else { break };
            editor.replace(body..body, prologue(module, &cfg));
            editor.delete(hash..end);
            is_used = true;
        }
    }
    is_used
}

/// The tokens that name an attribute and, if it is in a `cfg_attr`, a `#[cfg]` to the same effect.
fn attribute(source: &Source, tokens: Range<usize>) -> (Range<usize>, String) {
    let inside = tokens.start + 2..tokens.end - 1;
    if source.reads(inside.start, &["cfg_attr", "("]) {
        let first = inside.start + 2;
        if let Some(comma) = source.siblings(first).find(|&it| source.at(it) == ",") {
            let condition = (first..comma).map(|it| source.at(it)).join("");
            return (comma + 1..inside.end - 1, format!("#[cfg({condition})] "));
        }
    }
    if source.reads(inside.end - 2, &["(", ")"]) {
        return (inside.start..inside.end - 2, String::new());
    }
    (inside, String::new())
}

/// The byte at which a statement may go first in the function that begins at the token `start`.
fn start_of_body(source: &Source, start: usize) -> Option<usize> {
    let is_const_argument = |open: usize| matches!(source.at(source.after(open)), ">" | ",");
    let open = source.siblings(start).find(|&it| source.at(it) == "{" && !is_const_argument(it))?;
    let mut first = open + 1;
    // Inner attributes and doc comments have to stay first.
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
    statements.map(|statement| format!("{BEFORE_STATEMENT}{cfg}{statement}")).concat()
}

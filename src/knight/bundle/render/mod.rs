//! Writes out the live part of the library: in modules of its own, or flat, as one person's code.

pub mod flat;
pub mod nested;

use super::item::Item;
use super::library::{Library, Module};
use super::prune::Part;
use super::solution::Solution;
use super::source::{Edit, Edits, Kind, Source};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// No modules and no `pub`, and the comments that explain.
    Flat,
    /// Modules, and the comments that explain.
    Explained,
    /// Modules, no doc comments, and as little indentation as will do, to fit the judges' limits.
    Compact,
}

/// Writes the items of one module.
struct Writer<'a> {
    library: &'a Library,
    solution: &'a Solution,
    part: &'a Part<'a>,
    source: &'a Source,
    style: Style,
    /// The tabs before each of its items.
    margin: String,
}

/// The live items of a module under its header, or nothing if it has none.
fn block(
    library: &Library,
    solution: &Solution,
    part: &Part,
    style: Style,
    depth: usize,
) -> Option<String> {
    let source = &part.module.source;
    let writer = Writer { library, solution, part, source, style, margin: "\t".repeat(depth) };
    let items: String = part.items().map(|item| writer.item(item)).collect();
    if items.is_empty() {
        return None;
    }
    Some(format!("{}{}{}", writer.header(part.module), writer.margin, items.trim()))
}

impl Writer<'_> {
    fn header(&self, module: &Module) -> String {
        let lines = module.header.clone().map(|index| &self.source.at(index)["//!".len()..]);
        let lines = lines.filter(|line| !line.contains("```"));
        let comment: String = lines.map(|line| format!("{}//{line}\n", self.margin)).collect();
        // A single line is only a title, and may name what was left out.
        if self.style == Style::Compact || module.header.len() < 2 {
            return String::new();
        }
        comment + "\n"
    }

    /// The bytes of `tokens`, with the blank lines and comments before them.
    fn with_gap(&self, tokens: &Range<usize>) -> Range<usize> {
        let before = self.source.tokens.get(tokens.start.wrapping_sub(1));
        before.map_or(0, |token| token.bytes.end)..self.source.tokens[tokens.end - 1].bytes.end
    }

    fn item(&self, item: &Item) -> String {
        let mut edits = Edits::new();
        let (live, dead): (Vec<&Item>, Vec<&Item>) =
            item.members.iter().partition(|member| self.part.has(member));
        edits.extend(dead.iter().map(|member| (self.with_gap(&member.tokens), String::new())));
        if let Some(first) = live.first() {
            let start = self.with_gap(&first.tokens).start;
            if self.source.text[start..].starts_with("\n\n") {
                edits.push((start..start + 1, String::new()));
            }
        }
        for index in item.tokens.clone() {
            edits.extend(match self.source.tokens[index].kind {
                Kind::Doc => self.doc_edit(item, index),
                Kind::Word if self.source.at(index) == "pub" => self.visibility_edit(index),
                Kind::Word => self.path_edit(index).or_else(|| self.macro_edit(index)),
                Kind::Literal | Kind::Symbol => None,
            });
            if self.style != Style::Flat {
                edits.extend(self.tab_edits(index));
            }
        }
        self.source.edited(self.with_gap(&item.tokens), edits)
    }

    /// Indents with tabs the lines that begin between the token at `index` and the one before.
    fn tab_edits(&self, index: usize) -> Edits {
        let text = &self.source.text;
        let gap = self.with_gap(&(index..index + 1)).start..self.source.tokens[index].bytes.start;
        let lines = text[gap.clone()].match_indices('\n').map(|(at, _)| gap.start + at + 1);
        let indent = |line: usize| {
            let levels = text[line..].bytes().take_while(|&byte| byte == b' ').count() / 4;
            (line..line + 4 * levels, self.margin.clone() + &"\t".repeat(levels))
        };
        lines.filter(|&line| !text[line..].starts_with('\n')).map(indent).collect()
    }

    fn visibility_edit(&self, index: usize) -> Option<Edit> {
        let source = self.source;
        let is_restricted = source.at(index + 1) == "(";
        let next = if is_restricted { source.after(index + 1) } else { index + 1 };
        let is_merged = source.reads(index + 1, &["(", "super", ")"]) && !self.part.module.public;
        if self.style == Style::Flat || is_merged {
            let bytes = source.tokens[index].bytes.start..source.tokens[next].bytes.start;
            return Some((bytes, String::new()));
        }
        // A crate's own method would win over one of a trait in the solution.
        if source.reads(index + 1, &["(", "crate", ")"]) && self.solution.names.contains("trait") {
            let scope = format!("in crate::{}", self.solution.module);
            return Some((source.bytes(index + 2..index + 3), scope));
        }
        None
    }

    /// The solution's macros are in scope in all that is below them, and may hide those of std.
    fn macro_edit(&self, index: usize) -> Option<Edit> {
        let name = self.source.at(index);
        let names = &self.solution.names;
        let may_be_hidden = self.style != Style::Flat
            && self.source.calls_macro(index)
            && names.contains("macro_rules")
            && names.contains(name);
        if !may_be_hidden || self.source.has(&["macro_rules", "!", name]) {
            return None;
        }
        let start = self.source.tokens[index].bytes.start;
        Some((start..start, "::std::".to_string()))
    }

    /// Keeps a path that begins at `index` leading where it does in its own crate.
    fn path_edit(&self, index: usize) -> Option<Edit> {
        let source = self.source;
        if source.at(index + 1) != "::" || source.before(index) == "::" {
            return None;
        }
        let root = source.at(index);
        if !matches!(root, "crate" | "self" | "super") && !self.library.crates().contains(root) {
            return None;
        }
        let path = source.path(index);
        let target = self.library.resolve(&path, &self.part.module.path)?;
        let new_path = match self.style {
            Style::Flat => format!("crate::{}", self.library.flattened(&target).join("::")),
            _ => format!("crate::{}::{}", self.solution.module, target.join("::")),
        };
        Some((source.bytes(index..index + 2 * path.len() - 1), new_path))
    }

    /// Deletes a line of a doc comment that is not worth its room, and unlinks one that is.
    fn doc_edit(&self, item: &Item, index: usize) -> Option<Edit> {
        let source = self.source;
        let bytes = source.bytes(index..index + 1);
        if self.explains(item, index) {
            return Some((bytes, source.at(index).replace("[`", "`").replace("`]", "`")));
        }
        let above = source.text[..bytes.start].trim_end_matches(' ').strip_suffix('\n')?;
        Some((above.len()..bytes.end, String::new()))
    }

    /// The first paragraph on an item explains it. The rest is reference, as is all that is said of
    /// its public fields and methods.
    fn explains(&self, item: &Item, doc: usize) -> bool {
        let source = self.source;
        let mut lines_so_far = (0..=doc).rev().take_while(|&index| source.is(index, Kind::Doc));
        if self.style == Style::Compact || lines_so_far.any(|index| source.at(index) == "///") {
            return false;
        }
        let is_attached =
            |index: usize| source.is(index, Kind::Doc) || matches!(source.at(index), "#" | "[");
        let subject = source.siblings(doc).find(|&index| !is_attached(index));
        let is_public =
            subject.is_some_and(|it| source.at(it) == "pub" && source.at(it + 1) != "(");
        doc < item.keyword || !is_public
    }
}

/// `use` statements, with the names from one place gathered into one.
#[derive(Default)]
struct Uses(BTreeMap<String, BTreeSet<String>>);

impl Uses {
    /// `keyword` is `use`, with any visibility before it.
    fn add(&mut self, keyword: &str, path: &[String], name: &str) {
        let Some((last, parents)) = path.split_last() else { return };
        let parents: String = parents.iter().map(|parent| format!("{parent}::")).collect();
        let leaf = if last == name { last.clone() } else { format!("{last} as {name}") };
        self.0.entry(format!("{keyword} {parents}")).or_default().insert(leaf);
    }

    fn lines(&self) -> Vec<String> {
        let line = |(start, leaves): (&String, &BTreeSet<String>)| match leaves.iter().exactly_one()
        {
            Ok(leaf) => format!("{start}{leaf};"),
            Err(mut leaves) => format!("{start}{{{}}};", leaves.join(", ")),
        };
        self.0.iter().map(line).collect()
    }
}

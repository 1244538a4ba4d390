//! Writes the bundle: the solution, and then the modules that it reaches, nested in place.

use super::library::{joined, reexported, Library, Path, OURS, STAND_IN};
use super::source::{Edits, Mention, Source};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{spanned::Spanned, Item};

pub fn one_file(solution: &Source, library: &Library) -> String {
    let edits = solution.mentions.iter().filter_map(|mention| rerooted(mention, solution));
    let mut text = solution.edited(edits.collect()).trim_end().to_string();
    let reached = library.reached_by(solution);
    for root in reached.iter().filter(|path| path.len() == 1) {
        text += "\n\n#[allow(dead_code, unused_imports)]\nmod ";
        text += &render(library, root, &reached);
    }
    text
}

/// `name { ... }`, with the children that are reached written in place.
fn render(library: &Library, path: &Path, reached: &BTreeSet<Path>) -> String {
    let source = library.source(path);
    let mut edits = Edits::new();
    for item in &source.items {
        let range = item.span().byte_range();
        let whole_line = range.start..source.text.len().min(range.end + 1);
        let leads_nowhere =
            |(_, target): &(String, Path)| !reached.contains(&target[..target.len() - 1]);
        match item {
            Item::Mod(child) if reached.contains(&joined(path, &child.ident)) => {
                let body = render(library, &joined(path, &child.ident), reached);
                edits.push((child.ident.span().byte_range().start..range.end, body + "\n"));
            }
            Item::Mod(_) => edits.push((whole_line, String::new())),
            _ if reexported(item, path).iter().any(leads_nowhere) => {
                edits.push((whole_line, String::new()))
            }
            _ => {}
        }
    }
    edits.extend(source.mentions.iter().filter_map(|mention| match &mention.segments[0][..] {
        "crate" if path[0] == OURS => Some((mention.span.byte_range(), format!("crate::{OURS}"))),
        _ => rerooted(mention, source),
    }));
    let name = &path[path.len() - 1];
    let text = source.edited(edits);
    let text = text
        .split("\n\n")
        .map(|block| block.trim_matches('\n'))
        .filter(|block| !block.is_empty())
        .join("\n\n");
    format!("{name} {{\n{}\n}} // {name}", text.trim())
}

/// The edit that turns a path into a bundled crate into a path into its module.
fn rerooted(mention: &Mention, source: &Source) -> Option<(Range<usize>, String)> {
    let (root, range) = (&mention.segments[0], mention.span.byte_range());
    let before = &source.text[..range.start];
    let start = before.trim_end().strip_suffix("::").unwrap_or(before).len();
    (root == OURS || root == STAND_IN).then(|| (start..range.end, format!("crate::{root}")))
}

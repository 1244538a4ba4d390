//! Takes a `use` apart into the names that it brings in.

use super::source::{Kind, Source};
use std::collections::BTreeSet;
use std::ops::Range;

/// No real path is longer, and each import keeps a copy of its own.
const MAX_SEGMENTS: usize = 32;

pub struct Statement {
    /// From the `use` to the `;`.
    pub tokens: Range<usize>,
    pub imports: Vec<Import>,
}

/// One leaf of a `use` tree. Every number is the index of a token.
pub struct Import {
    /// Each segment of the whole path, without a final `self`. A glob's last is its `*`.
    pub segments: Vec<usize>,
    /// What the file calls it.
    pub name: usize,
    /// From the `use`, `{` or `,` before it to the `;`, `}` or `,` after it, both excluded.
    pub branch: Range<usize>,
}

impl Import {
    pub fn root(&self) -> usize {
        self.segments[0]
    }

    pub fn last(&self) -> usize {
        self.segments[self.segments.len() - 1]
    }
}

/// Every `use` of a file, at any depth.
pub fn statements(source: &Source) -> Vec<Statement> {
    source.find(&["use"]).filter_map(|keyword| parse(source, keyword)).collect()
}

/// The tokens that are in none of the `statements`.
pub fn tokens_outside(source: &Source, statements: &[Statement]) -> impl Iterator<Item = usize> {
    let inside: BTreeSet<usize> = statements.iter().flat_map(|it| it.tokens.clone()).collect();
    source.indices().filter(move |index| !inside.contains(index))
}

/// The `use` at `keyword`. `None` if it is no plain one, as when a macro fills in a part of it.
pub fn parse(source: &Source, keyword: usize) -> Option<Statement> {
    let mut imports = Vec::new();
    let mut segments = Vec::new();
    // For each open brace, the number of segments before it.
    let mut prefixes = vec![0];
    let mut branch_start = keyword + 1;
    let mut alias = None;
    for index in keyword + 1.. {
        match source.at(index) {
            "::" | "as" => {}
            "{" => {
                prefixes.push(segments.len());
                branch_start = index + 1;
            }
            end @ ("," | "}" | ";") => {
                let ends_leaf = index > branch_start && source.before(index) != "}";
                // An empty `{}` counts, since the path before it still has to exist.
                let is_empty_group = source.before(index) == "{" && !segments.is_empty();
                if ends_leaf || is_empty_group {
                    let name = alias.take().unwrap_or(*segments.last()?);
                    let branch = branch_start..index;
                    imports.push(Import { segments: segments.clone(), name, branch });
                }
                match end {
                    ";" => return Some(Statement { tokens: keyword..index + 1, imports }),
                    "}" => _ = prefixes.pop(),
                    _ => branch_start = index + 1,
                }
                segments.truncate(*prefixes.last()?);
            }
            "use" => return None,
            word if word != "*" && !source.is(index, Kind::Word) => return None,
            _ if source.before(index) == "as" => alias = Some(index),
            "self" if !segments.is_empty() => {}
            _ if segments.len() == MAX_SEGMENTS => return None,
            _ => segments.push(index),
        }
    }
    None
}

/// The tokens from `first`, with any `::` before it, up to a `,`, a `;` or a closing bracket.
pub fn branch_from(source: &Source, first: usize) -> Range<usize> {
    let tokens = source.siblings(first).take_while(|&it| !matches!(source.at(it), "," | ";"));
    let end = source.after(tokens.last().unwrap_or(first));
    let start = if source.before(first) == "::" { first - 1 } else { first };
    start..end
}

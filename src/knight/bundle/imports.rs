//! Takes a `use` apart into the names that it brings in.

use super::source::{Kind, Source};
use std::ops::Range;

/// No real path is longer, and each import keeps a copy of its own.
const MAX_SEGMENTS: usize = 32;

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
    pub fn last(&self) -> usize {
        self.segments[self.segments.len() - 1]
    }
}

/// The imports of the `use` at `keyword`, and the index of its `;`. `None` if it is no plain `use`.
pub fn parse(source: &Source, keyword: usize) -> Option<(Vec<Import>, usize)> {
    let (mut imports, mut segments, mut prefixes) = (Vec::new(), Vec::new(), vec![0]);
    let (mut start, mut alias) = (keyword + 1, None);
    for index in keyword + 1.. {
        match source.at(index) {
            "::" | "as" => {}
            "{" => {
                prefixes.push(segments.len());
                start = index + 1;
            }
            end @ ("," | "}" | ";") => {
                // An empty `{}` counts, since the path before it still has to exist.
                let is_empty_group = source.before(index) == "{" && !segments.is_empty();
                if is_empty_group || (index > start && source.before(index) != "}") {
                    let name = alias.take().unwrap_or(*segments.last()?);
                    imports.push(Import { segments: segments.clone(), name, branch: start..index });
                }
                match end {
                    ";" => return Some((imports, index)),
                    "}" => _ = prefixes.pop(),
                    _ => start = index + 1,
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

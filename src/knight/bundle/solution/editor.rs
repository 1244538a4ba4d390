//! Edits a solution so that every line keeps its number, and rustc's complaints stay true of it.

use crate::bundle::imports::{self, Import, Statement};
use crate::bundle::source::{Edits, Kind, Source};
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Editor<'a> {
    pub source: &'a Source,
    edits: Edits,
    deleted: BTreeSet<usize>,
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a Source) -> Editor<'a> {
        Editor { source, edits: Edits::new(), deleted: BTreeSet::new() }
    }

    pub fn is_deleted(&self, token: usize) -> bool {
        self.deleted.contains(&token)
    }

    /// Puts `text`, which is one line, in place of `bytes`. Their line ends come after it.
    pub fn replace(&mut self, bytes: Range<usize>, text: String) {
        let line_ends = "\n".repeat(self.source.text[bytes.clone()].matches('\n').count());
        self.edits.push((bytes, text + &line_ends));
    }

    pub fn insert(&mut self, before_token: usize, text: String) {
        let byte = self.source.tokens[before_token].bytes.start;
        self.replace(byte..byte, text);
    }

    /// Deletes each token and the spaces after it, which leaves comments and line ends.
    pub fn delete(&mut self, tokens: Range<usize>) {
        for index in tokens {
            if self.deleted.insert(index) {
                let bytes = &self.source.tokens[index].bytes;
                let spaces = self.source.text[bytes.end..].bytes().take_while(|&it| it == b' ');
                self.replace(bytes.start..bytes.end + spaces.count(), String::new());
            }
        }
    }

    /// Deletes an item that runs from its keyword over `tokens`, and all that is attached to it.
    pub fn delete_item(&mut self, tokens: Range<usize>) {
        self.delete(self.item_start(tokens.start)..tokens.end);
    }

    /// Deletes the `unused` imports of a `use`, with every branch that leads to no other.
    pub fn delete_imports(&mut self, statement: &Statement, unused: &[&Import]) {
        let leaves: BTreeSet<usize> = unused.iter().map(|import| import.branch.start).collect();
        let kept = statement.imports.iter().filter(|import| !leaves.contains(&import.branch.start));
        let live: BTreeSet<&usize> = kept.flat_map(|import| &import.segments).collect();
        if live.is_empty() && !unused.is_empty() {
            return self.delete_item(statement.tokens.clone());
        }
        for import in unused {
            // A `self` has no segment of its own.
            let dead = import.segments.iter().find(|segment| !live.contains(segment));
            let branch = dead.map(|&first| imports::branch_from(self.source, first));
            self.delete_branch(branch.unwrap_or(import.branch.clone()));
        }
    }

    /// Deletes one branch of a `use` tree, and a comma beside it.
    fn delete_branch(&mut self, Range { start, end }: Range<usize>) {
        match (self.source.before(start), self.source.at(end)) {
            (_, ",") => self.delete(start..end + 1),
            (",", _) => self.delete(start - 1..end),
            _ => self.delete(start..end),
        }
    }

    /// The first attribute, doc comment or `pub` of the item with this `keyword`.
    pub fn item_start(&self, keyword: usize) -> usize {
        let source = self.source;
        let mut start = keyword;
        while let Some(last) = start.checked_sub(1) {
            let open = source.tokens[last].partner;
            let word = source.at(last);
            // A comment that begins `//!` or `/*!` belongs to what is around the item.
            let is_own_doc = source.is(last, Kind::Doc) && !word[2..].starts_with('!');
            if word == "pub" || is_own_doc {
                start = last;
            } else if matches!((source.before(open), word), ("#", "]") | ("pub", ")")) {
                start = open - 1;
            } else {
                break;
            }
        }
        start
    }

    pub fn finish(mut self) -> String {
        // `stringify!` would print our edits.
        for index in self.source.find(&["stringify", "!", "("]) {
            let quoted = self.source.bytes(index..self.source.after(index + 2));
            self.edits.retain(|(bytes, _)| !quoted.contains(&bytes.start));
        }
        self.source.edited(0..self.source.text.len(), self.edits)
    }
}

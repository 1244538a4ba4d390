//! One Rust file as a flat list of tokens, and its text with edits made in place.
//!
//! Tokens reach inside macros, and no nesting can overflow the stack. Editing the original text
//! keeps its comments and layout.

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Literal,
    Doc,
    Symbol,
}

pub struct Token {
    pub kind: Kind,
    pub bytes: Range<usize>,
    /// The index of the matching bracket, or else this token's own.
    pub partner: usize,
}

/// A replacement for a range of bytes. One that overlaps an earlier one only deletes.
pub type Edit = (Range<usize>, String);
pub type Edits = Vec<Edit>;

/// Words that some code spells. One that may be a method is there with a dot before it.
pub type Names = BTreeSet<String>;

pub struct Source {
    pub text: String,
    pub tokens: Vec<Token>,
}

impl Source {
    pub fn parse(text: &str) -> Result<Source> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let shebang = match text.strip_prefix("#!") {
            Some(rest) if !rest.trim_start().starts_with('[') => text.find('\n'),
            _ => None,
        };
        let masked = " ".repeat(shebang.unwrap_or(0)) + &text[shebang.unwrap_or(0)..];
        let stream = masked.parse::<TokenStream>().map_err(|error| {
            let line = error.span().start().line;
            anyhow!(
                "line {line}: syntax error: an unmatched bracket or quote, or a stray character"
            )
        })?;
        let mut source = Source { text, tokens: Vec::new() };
        let mut groups = vec![(stream.into_iter(), 0, 0..0)];
        while let Some((trees, ..)) = groups.last_mut() {
            if let Some(tree) = trees.next() {
                let (index, bytes) = (source.tokens.len(), tree.span().byte_range());
                source.push(&tree, bytes.clone());
                if let (TokenTree::Group(group), true) = (tree, source.tokens.len() > index) {
                    groups.push((group.stream().into_iter(), index, bytes));
                }
            } else if let Some((_, open, bytes)) = groups.pop().filter(|_| !groups.is_empty()) {
                source.tokens[open].partner = source.tokens.len();
                let bytes = bytes.end - 1..bytes.end;
                source.tokens.push(Token { kind: Kind::Symbol, bytes, partner: open });
            }
        }
        Ok(source)
    }

    /// The lexer gives a doc comment as several trees, and `::` and `..` as two. They become one.
    fn push(&mut self, tree: &TokenTree, bytes: Range<usize>) {
        if self.tokens.last().is_some_and(|last| bytes.start < last.bytes.end) {
            return;
        }
        let starts = |pair: &[&str]| pair.iter().any(|it| self.text[bytes.start..].starts_with(it));
        let (kind, length) = match tree {
            _ if starts(&["//", "/*"]) => (Kind::Doc, bytes.len()),
            TokenTree::Ident(_) => (Kind::Word, bytes.len()),
            TokenTree::Literal(_) => (Kind::Literal, bytes.len()),
            _ => (Kind::Symbol, if starts(&["::", ".."]) { 2 } else { 1 }),
        };
        let bytes = bytes.start..bytes.start + length;
        self.tokens.push(Token { kind, bytes, partner: self.tokens.len() });
    }

    /// The text of a token, which is empty past either end.
    pub fn at(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn before(&self, index: usize) -> &str {
        self.at(index.wrapping_sub(1))
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// The index after a token or, if it opens a bracket, after its partner.
    pub fn after(&self, index: usize) -> usize {
        self.tokens.get(index).map_or(index, |token| token.partner.max(index)) + 1
    }

    /// The tokens from `index` to the end of its brackets, skipping the insides of others.
    pub fn siblings(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(index), |&index| Some(self.after(index)))
            .take_while(|&index| !matches!(self.at(index), "" | ")" | "]" | "}"))
    }

    /// Every index at which these tokens follow one another.
    pub fn find<'a>(&'a self, words: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
        (0..self.tokens.len()).filter(|&index| self.reads(index, words))
    }

    pub fn reads(&self, index: usize, words: &[&str]) -> bool {
        words.iter().enumerate().all(|(offset, &word)| self.at(index.wrapping_add(offset)) == word)
    }

    /// Whether a macro is called here by its bare name.
    pub fn calls_macro(&self, index: usize) -> bool {
        let is_call = self.at(index + 1) == "!" && matches!(self.at(index + 2), "(" | "[" | "{");
        is_call && self.is_name(index) && !matches!(self.before(index), "::" | "$")
    }

    /// Whether this is a word, and none of the keywords that may come before a path or a `!`.
    pub fn is_name(&self, index: usize) -> bool {
        const KEYWORDS: &str = "as break const dyn else for from if impl in let match mut return \
            use where while with";
        self.is(index, Kind::Word) && !KEYWORDS.split(' ').any(|word| word == self.at(index))
    }

    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    /// What `tokens` spell, in format strings too, but for paths that start with a `foreign` name.
    pub fn names(&self, tokens: impl Iterator<Item = usize>, foreign: &[&str]) -> Names {
        let (mut names, mut is_foreign) = (Names::new(), false);
        for index in tokens {
            let (word, before) = (self.at(index).trim_start_matches("r#"), self.before(index));
            if self.is(index, Kind::Literal) {
                let holes = word.split('{').skip(1).filter_map(|hole| hole.split('}').next());
                let words =
                    holes.flat_map(|hole| hole.split(|c: char| !c.is_alphanumeric() && c != '_'));
                names.extend(words.map(String::from));
            } else if self.is(index, Kind::Word) {
                let continues = before == "::" && self.is_name(index.wrapping_sub(2));
                is_foreign = if continues { is_foreign } else { foreign.contains(&word) };
                let is_called = before == "." && matches!(self.at(index + 1), "(" | "::");
                let is_member = is_called || before == "fn" || (before == "::" && !is_foreign);
                names.extend(is_member.then(|| format!(".{word}")));
                names.extend((before != "." && !is_foreign).then(|| word.to_string()));
            }
        }
        names
    }

    /// The text of `bytes`, with those of the edits that start inside it.
    pub fn edited(&self, bytes: Range<usize>, mut edits: Edits) -> String {
        edits.retain(|(range, _)| bytes.contains(&range.start));
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), bytes.start);
        for (range, replacement) in edits {
            if range.start >= done {
                text += &self.text[done..range.start];
                text += &replacement;
            }
            done = done.max(range.end);
        }
        text + &self.text[done.min(bytes.end)..bytes.end]
    }
}

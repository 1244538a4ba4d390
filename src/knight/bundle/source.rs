//! One Rust file as a flat list of tokens, and its text with edits made in place.
//!
//! Tokens reach inside macros, and no nesting can overflow the stack. Editing the original text
//! keeps its comments and layout.

use anyhow::{anyhow, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

const KEYWORDS: [&str; 18] = [
    "as", "break", "const", "dyn", "else", "for", "from", "if", "impl", "in", "let", "match",
    "mut", "return", "use", "where", "while", "with",
];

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
        let stream = without_shebang(&text).parse::<TokenStream>().map_err(|error| {
            let line = error.span().start().line;
            anyhow!(
                "line {line}: syntax error: an unmatched bracket or quote, or a stray character"
            )
        })?;
        let mut source = Source { text, tokens: Vec::new() };
        let mut trees = stream.into_iter();
        // For each open bracket: its index, the byte that ends its group, and the trees after it.
        let mut open_groups = Vec::new();
        loop {
            if let Some(tree) = trees.next() {
                let index = source.tokens.len();
                let bytes = tree.span().byte_range();
                source.push(&tree, bytes.clone());
                let is_new = source.tokens.len() > index;
                if let (TokenTree::Group(group), true) = (tree, is_new) {
                    open_groups.push((index, bytes.end, trees));
                    trees = group.stream().into_iter();
                }
            } else if let Some((open, end, rest)) = open_groups.pop() {
                source.tokens[open].partner = source.tokens.len();
                source.tokens.push(Token {
                    kind: Kind::Symbol,
                    bytes: end - 1..end,
                    partner: open,
                });
                trees = rest;
            } else {
                return Ok(source);
            }
        }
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
        self.indices().filter(|&index| self.reads(index, words))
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
        self.is(index, Kind::Word) && !KEYWORDS.contains(&self.at(index))
    }

    /// Whether this word goes on from an earlier segment of a path.
    pub fn continues_path(&self, index: usize) -> bool {
        self.before(index) == "::" && self.is_name(index.wrapping_sub(2))
    }

    /// Whether this word is the first of a longer path, and not a method or a macro's variable.
    pub fn starts_path(&self, index: usize) -> bool {
        let is_first = !self.continues_path(index) && !matches!(self.before(index), "$" | ".");
        is_first && self.at(index + 1) == "::"
    }

    /// The segments of the path that begins at `index`. They are every second token.
    pub fn path(&self, index: usize) -> Vec<String> {
        let mut segments = vec![self.at(index).to_string()];
        let mut next = index + 2;
        while self.before(next) == "::" && self.is(next, Kind::Word) {
            segments.push(self.at(next).to_string());
            next += 2;
        }
        segments
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.find(words).next().is_some()
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    /// What `tokens` spell, in format strings too, but for paths that start with a `foreign` name.
    pub fn names(&self, tokens: impl Iterator<Item = usize>, foreign: &[&str]) -> Names {
        let mut names = Names::new();
        let mut is_foreign = false;
        for index in tokens {
            let word = self.at(index).trim_start_matches("r#");
            if self.is(index, Kind::Literal) {
                names.extend(words_in_braces(word).map(String::from));
            }
            if !self.is(index, Kind::Word) {
                continue;
            }
            if !self.continues_path(index) {
                is_foreign = foreign.contains(&word);
            }
            let (may_be_member, may_be_item) = match self.before(index) {
                "." => (matches!(self.at(index + 1), "(" | "::"), false),
                "fn" => (true, false),
                "::" => (!is_foreign, !is_foreign),
                _ => (false, !is_foreign),
            };
            if may_be_member {
                names.insert(format!(".{word}"));
            }
            if may_be_item {
                names.insert(word.to_string());
            }
        }
        names
    }

    /// The text of `bytes`, with those of the edits that start inside it.
    pub fn edited(&self, bytes: Range<usize>, mut edits: Edits) -> String {
        edits.retain(|(range, _)| bytes.contains(&range.start));
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let mut text = String::new();
        let mut done = bytes.start;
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

/// The text with spaces in place of a first line such as `#!/usr/bin/env`, which is not Rust.
fn without_shebang(text: &str) -> String {
    let is_shebang = text.strip_prefix("#!").is_some_and(|it| !it.trim_start().starts_with('['));
    let length = if is_shebang { text.find('\n').unwrap_or(0) } else { 0 };
    " ".repeat(length) + &text[length..]
}

/// What a format string may name, such as `step` and `width` in `{step:width$}`.
fn words_in_braces(literal: &str) -> impl Iterator<Item = &str> {
    let holes = literal.split('{').skip(1).filter_map(|hole| hole.split('}').next());
    holes.flat_map(|hole| hole.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

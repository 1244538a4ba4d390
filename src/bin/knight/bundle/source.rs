//! One Rust file: the paths that it mentions, and its text with edits made in place.
//!
//! Paths are found in the tokens, so those inside macros count too. Editing the original text
//! keeps its comments and layout.

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;
use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use syn::{spanned::Spanned, UseTree};

/// The parser may recurse once for each token of an unfinished expression.
const MAX_DEPTH: usize = 2_000;

/// A path of two or more segments, or any path of a `use`.
pub struct Mention {
    pub segments: Vec<String>,
    /// Of the first segment.
    pub span: Span,
}

/// Replacements for byte ranges. One that starts inside an earlier one is dropped.
pub type Edits = Vec<(Range<usize>, String)>;

#[derive(Default)]
pub struct Source {
    pub text: String,
    pub items: Vec<syn::Item>,
    pub mentions: Vec<Mention>,
    /// The full path of each name that a `use` brings in.
    pub imports: BTreeMap<String, Vec<String>>,
    /// Each name that follows a keyword such as `mod` or `struct`.
    pub declared: BTreeSet<String>,
    pub identifiers: BTreeSet<String>,
    pub macros: BTreeSet<String>,
}

impl Source {
    pub fn parse(text: &str) -> Result<Source> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let fault =
            |span: Span, cause: &str| anyhow!("line {}: syntax error: {cause}", span.start().line);
        let tokens = (text.parse::<TokenStream>()).map_err(|error| {
            fault(error.span(), "an unmatched bracket or quote, or a stray character")
        })?;
        ensure!(
            !is_deeper_than(tokens.clone(), MAX_DEPTH),
            "an expression is too long or nested too deeply"
        );
        let file: syn::File =
            syn::parse2(tokens.clone()).map_err(|error| fault(error.span(), &error.to_string()))?;
        let mut source = Source { text, items: file.items, ..Source::default() };
        source.scan(tokens);
        Ok(source)
    }

    pub fn edited(&self, mut edits: Edits) -> String {
        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                text += &self.text[done..range.start];
                text += &replacement;
                done = range.end;
            }
        }
        text + &self.text[done..]
    }

    /// Fits a module to the judges' size limits: no tests, no docs but its first line, and tabs.
    /// This goes line by line, so the library must have no string that spans lines.
    pub fn slimmed(&self) -> String {
        let spans = self.items.iter().map(|item| item.span().byte_range());
        let tests = spans.filter(|range| self.text[range.clone()].starts_with("#[cfg(test)]"));
        let text = self.edited(tests.map(|range| (range, String::new())).collect());
        let mut lines = text.lines().enumerate().filter_map(|(index, line)| {
            let code = line.trim_start();
            let is_doc = code.starts_with("///") || (code.starts_with("//!") && index > 0);
            (!is_doc).then(|| "\t".repeat((line.len() - code.len()) / 4) + code)
        });
        lines.join("\n")
    }

    fn scan(&mut self, tokens: TokenStream) {
        let tokens = tokens.into_iter().collect_vec();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = after;
            match (first, after) {
                (TokenTree::Group(group), _) => self.scan(group.stream()),
                // A macro's variable is no name of anything.
                (TokenTree::Punct(dollar), [TokenTree::Ident(_), ..])
                    if dollar.as_char() == '$' =>
                {
                    rest = &after[1..];
                    take_segments(&mut rest);
                }
                (TokenTree::Ident(word), _) if word == "use" => rest = self.scan_use(after),
                (TokenTree::Ident(word), [TokenTree::Ident(name), ..])
                    if ["mod", "type", "struct", "enum", "trait"]
                        .iter()
                        .any(|known| word == known) =>
                {
                    self.declared.insert(name.to_string());
                }
                (TokenTree::Ident(word), _) if may_start_path(word) => {
                    let path = [vec![word.clone()], take_segments(&mut rest)].concat();
                    self.identifiers.extend(path.iter().map(Ident::to_string));
                    if path.len() > 1 {
                        self.mention(&path);
                    } else if matches!(rest, [bang, TokenTree::Group(_), ..] if is_punct(bang, '!'))
                    {
                        self.macros.insert(word.to_string());
                    }
                }
                _ => {}
            }
        }
    }

    /// Records the tree that follows a `use`, and returns the tokens after it.
    fn scan_use<'a>(&mut self, tokens: &'a [TokenTree]) -> &'a [TokenTree] {
        let end = tokens.iter().position(is_separator).unwrap_or(tokens.len());
        let tree = tokens[..end].iter().skip_while(|token| is_punct(token, ':'));
        let Ok(tree) = syn::parse2(tree.cloned().collect()) else { return tokens };
        for (name, path) in flatten(&tree, &[]) {
            self.mention(&path);
            self.imports.insert(name, path.iter().map(Ident::to_string).collect());
        }
        &tokens[end..]
    }

    fn mention(&mut self, path: &[Ident]) {
        if let Some(first) = path.first() {
            let segments = path.iter().map(Ident::to_string).collect();
            self.mentions.push(Mention { segments, span: first.span() });
        }
    }
}

/// Each name that a `use` tree brings in, with its path. A glob is named `*`.
pub fn flatten(tree: &UseTree, prefix: &[Ident]) -> Vec<(String, Vec<Ident>)> {
    let path = |last: &Ident| {
        let is_the_prefix = last == "self" && !prefix.is_empty();
        prefix.iter().chain((!is_the_prefix).then_some(last)).cloned().collect_vec()
    };
    match tree {
        UseTree::Path(step) => flatten(&step.tree, &path(&step.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect()
        }
        UseTree::Glob(_) => vec![("*".to_string(), prefix.to_vec())],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), path(&leaf.ident))],
        UseTree::Name(leaf) => {
            let path = path(&leaf.ident);
            vec![(path[path.len() - 1].to_string(), path)]
        }
    }
}

/// Takes every `::name` from the front of `rest`.
fn take_segments(rest: &mut &[TokenTree]) -> Vec<Ident> {
    let mut segments = Vec::new();
    while let [TokenTree::Punct(colon), second, TokenTree::Ident(name), after @ ..] = rest {
        if colon.as_char() != ':' || colon.spacing() != Spacing::Joint || !is_punct(second, ':') {
            break;
        }
        segments.push(name.clone());
        *rest = after;
    }
    segments
}

/// Whether more than `limit` tokens are ever pending: those since the last `;`, `,`, `}` or `]`,
/// summed over all the brackets around them.
fn is_deeper_than(tokens: TokenStream, limit: usize) -> bool {
    let mut pending = 0;
    tokens.into_iter().any(|token| {
        pending = if is_separator(&token) { 0 } else { pending + 1 };
        let TokenTree::Group(group) = token else { return pending > limit };
        let deeper = pending > limit || is_deeper_than(group.stream(), limit - pending);
        if group.delimiter() != Delimiter::Parenthesis {
            pending = 0;
        }
        deeper
    })
}

fn is_separator(token: &TokenTree) -> bool {
    is_punct(token, ';') || is_punct(token, ',')
}

fn may_start_path(word: &Ident) -> bool {
    let is_keyword = syn::parse2::<Ident>(TokenTree::from(word.clone()).into()).is_err();
    !is_keyword || ["crate", "self", "super", "Self"].iter().any(|root| word == root)
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

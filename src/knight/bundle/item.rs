//! Cuts a library file into items, and an `impl` or a trait into its members.

use super::source::{Kind, Source};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// To its own module and those below it.
    Private,
    /// To other parts of the library.
    Internal,
    Public,
}

pub struct Item {
    /// With its doc comment and its attributes.
    pub tokens: Range<usize>,
    /// The token that says what it is, such as `fn` or `impl`.
    pub keyword: usize,
    /// `None` for an `impl`, and for a call of a macro that writes some.
    pub name: Option<String>,
    pub visibility: Visibility,
    /// The trait of an `impl ... for`.
    pub implements: Option<String>,
    pub members: Vec<Item>,
}

/// The items from the token `first` to the end of its brackets, without inner attributes.
pub fn split(source: &Source, first: usize) -> Vec<Item> {
    let mut items = Vec::new();
    let mut start = first;
    let mut keyword = None;
    for index in source.siblings(first) {
        match keyword {
            None if is_keyword(source, index) => keyword = Some(index),
            None if source.before(index) == "!" => start = source.after(index),
            Some(found) if ends_item(source, found, index) => {
                items.push(Item::new(source, start, found, index));
                start = source.after(index);
                keyword = None;
            }
            _ => {}
        }
    }
    items
}

fn is_keyword(source: &Source, index: usize) -> bool {
    let is_qualifier = matches!(source.at(index), "pub" | "unsafe" | "async")
        || source.reads(index, &["const", "fn"]);
    source.is(index, Kind::Word) && !is_qualifier
}

fn ends_item(source: &Source, keyword: usize, index: usize) -> bool {
    match source.at(index) {
        ";" => true,
        "{" => !matches!(source.at(keyword), "const" | "static" | "type" | "use"),
        _ => false,
    }
}

impl Item {
    /// `end` is its `;`, or the `{` of its body.
    fn new(source: &Source, start: usize, keyword: usize, end: usize) -> Item {
        let kind = source.at(keyword);
        let name = match (kind, source.at(keyword + 1)) {
            ("macro_rules", _) | ("static", "mut") => Some(source.at(keyword + 2)),
            ("impl", _) | (_, "!") => None,
            (_, name) => Some(name),
        };
        let visibility = match (start..keyword).find(|&index| source.at(index) == "pub") {
            Some(index) if source.at(index + 1) == "(" => Visibility::Internal,
            Some(_) => Visibility::Public,
            None if kind == "macro_rules" => Visibility::Internal,
            None => Visibility::Private,
        };
        let has_members = matches!(kind, "impl" | "trait");
        Item {
            tokens: start..source.after(end),
            keyword,
            name: name.map(String::from),
            visibility,
            implements: if kind == "impl" { implemented_trait(source, keyword) } else { None },
            members: if has_members { split(source, end + 1) } else { Vec::new() },
        }
    }

    /// Whether a `#[cfg]` keeps it for the builds that set `name`.
    pub fn is_only_for(&self, name: &str, source: &Source) -> bool {
        (self.tokens.start..self.keyword).any(|it| source.reads(it, &["cfg", "(", name, ")"]))
    }

    /// Its tokens that belong to none of its members.
    pub fn own_tokens(&self) -> impl Iterator<Item = usize> {
        let end = self.tokens.end;
        let members_start = self.members.first().map_or(end, |first| first.tokens.start);
        self.tokens.start..members_start
    }
}

/// The last word before the `for` of an `impl` that is outside angle brackets.
fn implemented_trait(source: &Source, keyword: usize) -> Option<String> {
    let mut depth = 0;
    let mut last_word = None;
    for index in source.siblings(keyword) {
        match source.at(index) {
            "{" | "where" => break,
            "for" if depth == 0 => return last_word.map(String::from),
            "<" => depth += 1,
            ">" if source.before(index) != "-" => depth -= 1,
            word if depth == 0 => last_word = Some(word),
            _ => {}
        }
    }
    None
}

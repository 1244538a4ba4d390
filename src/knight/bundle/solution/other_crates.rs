//! Drops a template's imports of crates that a bundle cannot hold, where nothing uses them by name.
//!
//! A glob or a trait is used without being named, so rustc has the last word on those.

use super::editor::Editor;
use crate::bundle::imports::{self, branch_from, Statement};
use crate::bundle::library::{ITERTOOLS, OURS, PROCONIO};
use crate::bundle::source::{Kind, Names, Source};
use itertools::Itertools;
use std::collections::BTreeSet;

/// What a path may start with, besides the names that the file gives.
const KNOWN_ROOTS: [&str; 9] =
    ["std", "core", "alloc", "crate", "self", "super", OURS, PROCONIO, ITERTOOLS];
const DEFINING_WORDS: [&str; 6] = ["mod", "enum", "struct", "trait", "type", "as"];

/// The imports that were dropped.
#[derive(Default)]
pub struct Dropped {
    pub crates: Names,
    /// What they brought in. A glob or a `#[macro_use]` is there as `*`.
    pub names: Names,
}

/// The words that start a path or follow `extern crate`, and that only another crate can explain.
pub fn named_in(source: &Source) -> Names {
    let statements = imports::statements(source);
    let imports = statements.iter().flat_map(|statement| &statement.imports).collect_vec();
    let in_code = imports::tokens_outside(source, &statements).filter(|&it| source.starts_path(it));

    let roots = imports.iter().map(|import| import.root());
    let roots = roots.chain(source.find(&["extern", "crate"]).map(|keyword| keyword + 2));
    let roots = roots.chain(in_code).map(|index| source.at(index));

    let defined = source.indices().filter(|&index| DEFINING_WORDS.contains(&source.before(index)));
    let imported = imports.iter().filter(|it| it.name != it.root()).map(|import| import.name);
    let local: BTreeSet<&str> = defined.chain(imported).map(|index| source.at(index)).collect();
    let is_other = |root: &&str| {
        root.starts_with(char::is_lowercase) && !KNOWN_ROOTS.contains(root) && !local.contains(root)
    };
    roots.filter(is_other).map(String::from).collect()
}

/// The text without its unneeded imports of `crates`.
pub fn drop_unused(source: &Source, crates: &Names) -> (String, Dropped) {
    let statements = imports::statements(source);
    let used = used_names(source, &statements);
    let mut editor = Editor::new(source);
    let mut dropped = Dropped::default();
    for statement in &statements {
        let mut unused = Vec::new();
        for tree in statement.imports.chunk_by(|a, b| a.root() == b.root()) {
            let root = source.at(tree[0].root());
            let names = tree.iter().map(|import| source.at(import.name));
            if crates.contains(root) && !names.clone().any(|name| used.contains(name)) {
                unused.extend(tree);
                dropped.crates.insert(root.to_string());
                dropped.names.extend(names.map(String::from));
            }
        }
        editor.delete_imports(statement, &unused);
    }
    for keyword in source.find(&["extern", "crate"]) {
        let tokens = branch_from(source, keyword);
        let name = source.at(keyword + 2);
        let is_whole = source.at(tokens.end) == ";";
        if is_whole && crates.contains(name) && !used.contains(source.before(tokens.end)) {
            editor.delete_item(keyword..tokens.end + 1);
            dropped.crates.insert(name.to_string());
            dropped.names.insert("*".to_string());
        }
    }
    (editor.finish(), dropped)
}

/// The words outside any `use` that may mean something imported. A variable does not.
fn used_names<'a>(source: &'a Source, statements: &[Statement]) -> BTreeSet<&'a str> {
    let may_be_imported = |&index: &usize| {
        let is_bare = !matches!(source.before(index), "." | "::" | "fn");
        let is_called = matches!(source.at(index + 1), "(" | "::") || source.calls_macro(index);
        is_bare && (is_called || source.at(index).starts_with(char::is_uppercase))
    };
    let words = imports::tokens_outside(source, statements).filter(|&it| source.is(it, Kind::Word));
    words.filter(may_be_imported).map(|index| source.at(index)).collect()
}

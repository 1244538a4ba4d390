//! Points a solution at the modules that will stand below it.

mod editor;
mod fastout;
pub mod flat;
pub mod other_crates;
pub mod plain;

use self::editor::Editor;
use super::imports::{self, Import, Statement};
use super::lacking;
use super::library::{Library, OURS, PROCONIO, STDIN};
use super::source::{Names, Source};
use itertools::Itertools;
use std::collections::BTreeSet;

/// What reads stdin, unless it is given a source with `from`.
const READERS: [&str; 4] = ["input", "input_interactive", "read_value", "is_stdin_empty"];
/// How the line begins that tells a solution's reader to bundle it.
const HOW_TO_SUBMIT: &str = "//! To submit, run `knight bundle";

pub struct Solution {
    pub text: String,
    /// The module that will hold the crates.
    pub module: String,
    /// What the finished text spells. It has a crate's name only if it uses the crate.
    pub names: Names,
}

struct Rewriter<'a> {
    source: &'a Source,
    library: &'a Library,
    editor: Editor<'a>,
    /// The inlined crates, less any for which the file has a module of its own.
    crates: Vec<&'a str>,
    traits: Names,
    module: String,
    /// What the edits spell.
    added: Names,
}

pub fn rewrite(source: &Source, library: &Library) -> Solution {
    let mut rewriter = Rewriter::new(source, library);
    let statements = imports::statements(source);
    let all_imports = statements.iter().flat_map(|statement| &statement.imports);
    let ours = all_imports.filter(|import| rewriter.is_crate(import.root())).collect_vec();
    let in_ours: BTreeSet<usize> = ours
        .iter()
        .flat_map(|import| import.segments.iter().chain([&import.name]))
        .copied()
        .collect();

    let has_proconio = rewriter.crates.contains(&PROCONIO) && source.has(&[PROCONIO]);
    if has_proconio && fastout::expand(&mut rewriter.editor, &ours, &rewriter.module) {
        rewriter.added.extend(fastout::NAMES.map(String::from));
    }
    for index in source.indices().filter(|&index| source.at(index).starts_with(HOW_TO_SUBMIT)) {
        rewriter.editor.delete(index..index + 1);
    }
    rewriter.replace_extern_crates();
    let used = rewriter.names(source.indices().filter(|index| !in_ours.contains(index)));
    for statement in &statements {
        rewriter.drop_unused(statement, &used);
    }
    rewriter.reroot_paths(&statements, &ours);

    let mut names = rewriter.names(source.indices());
    names.retain(|name| !library.crates().contains(name.as_str()));
    names.extend(rewriter.added);
    if source.indices().any(|index| reads_stdin(source, index, &in_ours)) {
        names.insert(STDIN.to_string());
    }
    Solution { text: rewriter.editor.finish(), module: rewriter.module, names }
}

fn reads_stdin(source: &Source, index: usize, in_imports: &BTreeSet<usize>) -> bool {
    if !READERS.contains(&source.at(index)) {
        return false;
    }
    // Under another name, its calls cannot be told from any others.
    let is_plain_import = in_imports.contains(&index) && source.at(index + 1) != "as";
    let has_source = source.at(index + 1) == "!"
        && source.at(index + 3) == "from"
        && source.at(index + 4) != ":";
    !is_plain_import && !has_source
}

impl<'a> Rewriter<'a> {
    fn new(source: &'a Source, library: &'a Library) -> Rewriter<'a> {
        let mut module = "bundled".to_string();
        while source.has(&[&module]) {
            module += "_";
        }
        Rewriter {
            source,
            library,
            editor: Editor::new(source),
            crates: library.crates().filter(|name| !source.has(&["mod", name])).collect(),
            traits: library.names(&["trait"]),
            module,
            added: Names::new(),
        }
    }

    fn is_crate(&self, index: usize) -> bool {
        self.crates.contains(&self.source.at(index))
    }

    fn names(&self, tokens: impl Iterator<Item = usize>) -> Names {
        let kept = tokens.filter(|&index| !self.editor.is_deleted(index));
        let mut names = self.source.names(kept, &["std"]);
        // After `.$name` in a macro, any word may be a method.
        if self.source.has(&[".", "$"]) || self.source.has(&["::", "$"]) {
            names.extend(names.iter().map(|name| format!(".{name}")).collect_vec());
        }
        names
    }

    /// A template imports much that it never uses, and that a stand-in may not even have.
    fn drop_unused(&mut self, statement: &Statement, used: &Names) {
        let ours = statement.imports.iter().filter(|it| self.is_crate(it.root())).collect_vec();
        if ours.is_empty() {
            return;
        }
        let first = statement.tokens.start + 1;
        if self.source.reads(first, &["::", "{"]) {
            self.editor.delete(first..first + 1);
        }
        let unused = ours.into_iter().filter(|import| !self.is_needed(import, used)).collect_vec();
        self.editor.delete_imports(statement, &unused);
    }

    fn is_needed(&self, import: &Import, used: &Names) -> bool {
        let source = self.source;
        let name = source.at(import.name);
        let path = import.segments.iter().map(|&index| source.at(index));
        let missing = path.filter(|&it| it != "*" && !self.library.defines(it)).collect_vec();
        if !missing.is_empty() && source.at(import.root()) == OURS {
            // Our own library is all here, so this is a mistake for rustc to name.
            return true;
        }
        // Whether the file means such a name, or only spells it, is for the decoys to find out.
        if missing.iter().any(|name| lacking::contains(name)) {
            return false;
        }
        let is_trait = self.traits.contains(source.at(import.last()));
        used.contains(name) || (name == "*" && missing.is_empty()) || is_trait
    }

    /// Makes each path that starts with one of our crates start with the bundle's module.
    fn reroot_paths(&mut self, statements: &[Statement], ours: &[&Import]) {
        let source = self.source;
        let in_code = imports::tokens_outside(source, statements)
            .filter(|&index| self.is_crate(index) && source.starts_path(index));
        let roots: BTreeSet<usize> =
            ours.iter().map(|import| import.root()).chain(in_code).collect();
        for root in roots {
            self.reroot(root);
        }
    }

    fn reroot(&mut self, root: usize) {
        if self.editor.is_deleted(root) {
            return;
        }
        if self.source.before(root) == "::" {
            self.editor.delete(root - 1..root);
        }
        self.editor.insert(root, format!("crate::{}::", self.module));
        self.added.insert(self.source.at(root).to_string());
    }

    /// `extern crate` becomes a `use`.
    fn replace_extern_crates(&mut self) {
        let source = self.source;
        let mut with_macros = BTreeSet::new();
        for keyword in source.find(&["extern", "crate"]) {
            let name = keyword + 2;
            if !self.is_crate(name) {
                continue;
            }
            let start = self.editor.item_start(keyword);
            self.editor.insert(start, "#[allow(unused_imports)] ".to_string());
            self.editor.replace(source.bytes(keyword..keyword + 1), "use".to_string());
            self.editor.delete(keyword + 1..name);
            self.reroot(name);
            let is_macro_use = |&hash: &usize| source.reads(hash, &["#", "[", "macro_use"]);
            if let Some(hash) = (start..keyword).find(is_macro_use) {
                self.editor.delete(hash..source.after(hash + 1));
                with_macros.insert(source.at(name));
            }
        }
        for home in with_macros {
            self.qualify_macros(home);
        }
    }

    /// Gives their full paths to the macros that a `#[macro_use]` of `home` brought in.
    fn qualify_macros(&mut self, home: &str) {
        let source = self.source;
        let definitions = source.find(&["macro_rules", "!"]);
        let own: BTreeSet<&str> = definitions.map(|index| source.at(index + 2)).collect();
        for index in source.indices().filter(|&index| source.calls_macro(index)) {
            let name = source.at(index);
            if self.library.exports(home, name) && !own.contains(name) {
                self.editor.insert(index, format!("crate::{}::{home}::", self.module));
            }
        }
    }
}

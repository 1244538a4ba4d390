//! Points a solution at the modules below it. Every line keeps its number.

mod fastout;
pub mod plain;

use super::imports::{self, Import};
use super::library::{Library, OURS, PROCONIO, STDIN};
use super::source::{Edits, Names, Source};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::Range;

pub struct Solution {
    pub text: String,
    /// The module that will hold the crates.
    pub module: String,
    /// What the finished text spells. It has a crate's name only if it uses the crate.
    pub names: Names,
}

struct Editor<'a> {
    source: &'a Source,
    library: &'a Library,
    /// The inlined crates, less any for which the file has a module of its own.
    crates: Vec<&'a str>,
    traits: Names,
    module: String,
    edits: Edits,
    /// The tokens that are edited away.
    deleted: BTreeSet<usize>,
    used: Names,
}

pub fn rewrite(source: &Source, library: &Library) -> Solution {
    let every_token = || 0..source.tokens.len();
    let (words, mut module) = (source.names(every_token(), &[]), "bundled".to_string());
    while words.contains(&module) {
        module += "_";
    }
    let crates = library.crates().filter(|name| source.find(&["mod", name]).next().is_none());
    let (crates, edits, deleted, used) =
        (crates.collect(), Edits::new(), BTreeSet::new(), Names::new());
    let traits = library.names(&["trait"]);
    let mut editor = Editor { source, library, crates, traits, module, edits, deleted, used };

    let statements = source.find(&["use"]).filter_map(|keyword| {
        imports::parse(source, keyword).map(|(imports, end)| (keyword..end + 1, imports))
    });
    let statements = statements.collect_vec();
    let ours = statements.iter().flat_map(|(_, imports)| imports);
    let ours = ours.filter(|import| editor.is_crate(import.segments[0])).collect_vec();
    if words.contains(PROCONIO) && editor.crates.contains(&PROCONIO) {
        editor.expand_fastout(&ours);
    }
    editor.replace_extern_crates();

    let in_imports = ours.iter().flat_map(|it| it.segments.iter().copied().chain([it.name]));
    let in_imports: BTreeSet<usize> = in_imports.collect();
    let mut spelled = editor.names(every_token().filter(|index| !in_imports.contains(index)));
    // A function that no stand-in has is not meant by a variable or a macro of the same name.
    let calls = every_token().filter(|&it| matches!(source.at(it + 1), "(" | "::"));
    let called: BTreeSet<&str> = calls.map(|index| source.at(index)).collect();
    for import in ours.iter().filter(|import| import.name == import.last()) {
        let name = source.at(import.name);
        if name.starts_with(char::is_lowercase) && !called.contains(name) && !library.defines(name)
        {
            spelled.remove(name);
        }
    }
    for (statement, imports) in &statements {
        editor.drop_unused(statement.clone(), imports, &spelled);
    }
    let in_statements: BTreeSet<usize> = statements.iter().flat_map(|it| it.0.clone()).collect();
    let roots: BTreeSet<usize> = ours.iter().map(|import| import.segments[0]).collect();
    for index in every_token() {
        if roots.contains(&index) || (!in_statements.contains(&index) && editor.starts_path(index))
        {
            editor.reroot(index);
        }
    }
    editor.spare_quoted_code();

    let mut names = editor.names(every_token());
    names.retain(|name| library.crates().all(|known| known != name));
    names.extend(editor.used);
    let reads_stdin = |index: usize| {
        let readers = ["input", "input_interactive", "read_value", "is_stdin_empty"];
        let is_import = in_imports.contains(&index) && source.at(index + 1) != "as";
        let has_source = source.at(index + 1) == "!" && source.at(index + 3) == "from";
        readers.contains(&source.at(index)) && !is_import && !has_source
    };
    names.extend(every_token().any(reads_stdin).then(|| STDIN.to_string()));
    Solution {
        text: source.edited(0..source.text.len(), editor.edits),
        module: editor.module,
        names,
    }
}

impl Editor<'_> {
    fn is_crate(&self, index: usize) -> bool {
        self.crates.contains(&self.source.at(index))
    }

    fn starts_path(&self, index: usize) -> bool {
        let source = self.source;
        let continues = source.before(index) == "::" && source.is_name(index.wrapping_sub(2));
        let is_other = continues || matches!(source.before(index), "$" | ".");
        self.is_crate(index) && source.at(index + 1) == "::" && !is_other
    }

    fn names(&self, tokens: impl Iterator<Item = usize>) -> Names {
        let mut names = self.source.names(tokens.filter(|it| !self.deleted.contains(it)), &["std"]);
        // After `.$name` in a macro, any word may be a method.
        if self.source.find(&[".", "$"]).chain(self.source.find(&["::", "$"])).next().is_some() {
            names.extend(names.iter().map(|name| format!(".{name}")).collect_vec());
        }
        names
    }

    fn insert(&mut self, before: usize, text: String) {
        let at = self.source.tokens[before].bytes.start;
        self.edits.push((at..at, text));
    }

    /// Deletes each token and the spaces after it, which leaves comments and line ends.
    fn delete(&mut self, tokens: Range<usize>) {
        for index in tokens.filter(|&index| self.deleted.insert(index)) {
            let bytes = self.source.bytes(index..index + 1);
            let rest = self.source.text[bytes.end..].trim_start_matches(' ');
            let line_ends = "\n".repeat(self.source.at(index).matches('\n').count());
            self.edits.push((bytes.start..self.source.text.len() - rest.len(), line_ends));
        }
    }

    fn reroot(&mut self, root: usize) {
        if !self.deleted.contains(&root) {
            if self.source.before(root) == "::" {
                self.delete(root - 1..root);
            }
            self.insert(root, format!("crate::{}::", self.module));
            self.used.insert(self.source.at(root).to_string());
        }
    }

    /// The index of the first attribute, doc comment or `pub` of the item with this `keyword`.
    fn item_start(&self, keyword: usize) -> usize {
        let (source, mut start) = (self.source, keyword);
        while let Some(last) = start.checked_sub(1) {
            let open = source.tokens[last].partner;
            start = match (source.before(open), source.at(open)) {
                ("#", "[") | ("pub", "(") if open < last => open - 1,
                (_, word) if word == "pub" || word.starts_with("///") => last,
                _ => break,
            };
        }
        start
    }

    /// A template imports much that it never uses, and that a stand-in may not even have.
    fn drop_unused(&mut self, statement: Range<usize>, imports: &[Import], spelled: &Names) {
        let (source, library) = (self.source, self.library);
        let (ours, mut kept): (Vec<&Import>, Vec<&Import>) =
            imports.iter().partition(|import| self.is_crate(import.segments[0]));
        if !ours.is_empty() && source.reads(statement.start + 1, &["::", "{"]) {
            self.delete(statement.start + 1..statement.start + 2);
        }
        for &import in &ours {
            let (root, name) = (source.at(import.segments[0]), source.at(import.name));
            let last = source.at(import.last());
            let mut path = import.segments.iter().map(|&it| source.at(it)).filter(|&it| it != "*");
            let exists = path.all(|segment| library.defines(segment));
            // Our own library is all here, so what it lacks is a mistake for rustc to name.
            let is_misspelt = root == OURS && !exists;
            if spelled.contains(name)
                || (name == "*" && exists)
                || self.traits.contains(last)
                || is_misspelt
            {
                kept.push(import);
                continue;
            }
            let Range { start, end } = import.branch;
            match (source.before(start), source.at(end)) {
                (_, ",") => self.delete(start..end + 1),
                (",", _) => self.delete(start - 1..end),
                _ => self.delete(start..end),
            }
        }
        if !ours.is_empty() && kept.is_empty() {
            self.delete(self.item_start(statement.start)..statement.end);
        }
    }

    /// `extern crate` becomes a `use`, and the macros of a `#[macro_use]` get their full paths.
    fn replace_extern_crates(&mut self) {
        let source = self.source;
        let keywords = source.find(&["extern", "crate"]).filter(|&it| self.is_crate(it + 2));
        let mut with_macros = BTreeSet::new();
        for keyword in keywords.collect_vec() {
            let start = self.item_start(keyword);
            self.insert(start, "#[allow(unused_imports)] ".to_string());
            self.edits.push((source.bytes(keyword..keyword + 1), "use".to_string()));
            self.delete(keyword + 1..keyword + 2);
            self.reroot(keyword + 2);
            if let Some(hash) =
                (start..keyword).find(|&it| source.reads(it, &["#", "[", "macro_use"]))
            {
                self.delete(hash..source.after(hash + 1));
                with_macros.insert(source.at(keyword + 2));
            }
        }
        let own: BTreeSet<&str> =
            source.find(&["macro_rules", "!"]).map(|it| source.at(it + 2)).collect();
        for index in (0..source.tokens.len()).filter(|&index| source.calls_macro(index)) {
            let name = source.at(index);
            let home = with_macros.iter().find(|home| self.library.exports(home, name));
            if let Some(home) = home.filter(|_| !own.contains(name)) {
                self.insert(index, format!("crate::{}::{home}::", self.module));
            }
        }
    }

    /// `stringify!` would print our edits.
    fn spare_quoted_code(&mut self) {
        for index in self.source.find(&["stringify", "!", "("]) {
            let quoted = self.source.bytes(index..self.source.after(index + 2));
            self.edits.retain(|(range, _)| !quoted.contains(&range.start));
        }
    }
}

//! Writes the live part of the library as one module, with each private module merged into its
//! parent. To fit the judges' limits it indents with tabs, and leaves out the API's reference.

use super::library::{Item, Library, Module, Segments};
use super::prune::Live;
use super::solution::Solution;
use super::source::{Edit, Edits, Kind};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

struct Renderer<'a> {
    library: &'a Library,
    solution: &'a Solution,
    live: Live<'a>,
    /// Whether to keep the comments that explain a module or a private item.
    explain: bool,
}

pub fn one_file(solution: &Solution, library: &Library, explain: bool) -> String {
    let renderer =
        Renderer { library, solution, live: Live::find(library, &solution.names), explain };
    let (code, crates) = (solution.text.trim_end(), renderer.children(&[]));
    if crates.is_empty() {
        return format!("{code}\n");
    }
    format!("{code}\n\n#[allow(unused)] mod {} {{\n{}\n}}\n", solution.module, crates.join("\n"))
}

impl Renderer<'_> {
    /// Each public module directly inside `parent` that has anything left, or is named.
    fn children(&self, parent: &[String]) -> Vec<String> {
        let paths = self.library.modules.iter().filter(|module| module.public);
        let paths = paths.map(|module| self.library.merged(&module.path));
        let render = |path: Segments| {
            let (name, body) = (path.last().filter(|_| path[..path.len() - 1] == *parent)?, &path);
            let (body, is_named) =
                (self.body(body), path.iter().all(|it| self.solution.names.contains(it)));
            (is_named || !body.is_empty()).then(|| format!("pub mod {name} {{\n{body}\n}}"))
        };
        paths.filter_map(render).collect()
    }

    fn body(&self, path: &[String]) -> String {
        let merged = self.library.modules.iter().filter(|it| self.library.merged(&it.path) == path);
        let (mut uses, mut blocks) = (BTreeMap::<String, BTreeSet<String>>::new(), Vec::new());
        for module in merged {
            for import in self.live.imports(module) {
                let resolved = self.library.resolve(&import.path, &module.path);
                let target = resolved.as_ref().unwrap_or(&import.path);
                let (last, parent) = (&target[target.len() - 1], &target[..target.len() - 1]);
                let leaf = if *last == import.name {
                    last.clone()
                } else {
                    format!("{last} as {}", import.name)
                };
                if resolved.is_none() || parent != path || *last != import.name {
                    let parent =
                        if resolved.is_some() { self.full(parent) } else { parent.join("::") };
                    let start = format!("{} use {parent}", import.visibility);
                    uses.entry(start.trim().to_string()).or_default().insert(leaf);
                }
            }
            let items = self.live.items(module).into_iter().map(|item| self.item(module, item));
            let items = items.collect::<String>();
            if !items.is_empty() {
                blocks.push(self.header(module) + items.trim());
            }
        }
        let uses = uses.iter().map(|(start, leaves)| {
            let joint = if start.ends_with(" use") || start == "use" { " " } else { "::" };
            match leaves.iter().exactly_one() {
                Ok(leaf) => format!("{start}{joint}{leaf};"),
                Err(mut leaves) => format!("{start}{joint}{{{}}};", leaves.join(", ")),
            }
        });
        let own = uses.chain((!blocks.is_empty()).then(|| blocks.join("\n\n")));
        own.chain(self.children(path)).join("\n")
    }

    fn full(&self, path: &[String]) -> String {
        ["crate", &self.solution.module].into_iter().chain(path.iter().map(|it| &it[..])).join("::")
    }

    fn header(&self, module: &Module) -> String {
        let lines = module.header.clone().take(if self.explain { usize::MAX } else { 1 });
        let lines = lines.map(|index| &module.source.at(index)[3..]);
        lines.filter(|line| !line.contains("```")).map(|line| format!("//{line}\n")).collect()
    }

    /// The item, with the blank lines and comments before it.
    fn item(&self, module: &Module, item: &Item) -> String {
        let source = &module.source;
        let end_of = |token: usize| source.tokens.get(token).map_or(0, |token| token.bytes.end);
        let bytes = |tokens: &std::ops::Range<usize>| {
            end_of(tokens.start.wrapping_sub(1))..end_of(tokens.end - 1)
        };
        let mut edits = Edits::new();
        let mut is_first = true;
        for member in &item.members {
            let start = bytes(&member.tokens).start;
            if !self.live.has_member(module, item, member) {
                edits.push((bytes(&member.tokens), String::new()));
            } else if std::mem::take(&mut is_first) && source.text[start..].starts_with("\n\n") {
                edits.push((start..start + 1, String::new()));
            }
        }
        for index in item.tokens.clone() {
            let gap = end_of(index.wrapping_sub(1))..source.tokens[index].bytes.start;
            edits.extend(self.edit(module, index).or_else(|| self.doc_edit(module, index)));
            for (offset, _) in source.text[gap.clone()].match_indices('\n') {
                let line = gap.start + offset + 1;
                let levels =
                    source.text[line..].bytes().take_while(|&byte| byte == b' ').count() / 4;
                edits.push((line..line + 4 * levels, "\t".repeat(levels)));
            }
        }
        source.edited(bytes(&item.tokens), edits)
    }

    /// Keeps the token at `index` meaning what it does in its own crate.
    fn edit(&self, module: &Module, index: usize) -> Option<Edit> {
        let (source, names) = (&module.source, &self.solution.names);
        let (word, start) = (source.at(index), source.tokens[index].bytes.start);
        if source.reads(index, &["pub", "(", "super", ")"]) && !module.public {
            return Some((start..source.tokens[index + 4].bytes.start, String::new()));
        }
        // A crate's own method would win over one of a trait in the solution.
        if source.reads(index, &["pub", "(", "crate", ")"]) && names.contains("trait") {
            return Some((source.bytes(index + 2..index + 3), format!("in {}", self.full(&[]))));
        }
        // The solution's macros are in scope in every module below them.
        if source.calls_macro(index) && names.contains("macro_rules") && names.contains(word) {
            let is_std = source.find(&["macro_rules", "!", word]).next().is_none();
            return is_std.then(|| (start..start, "::std::".to_string()));
        }
        let is_root = matches!(word, "crate" | "self" | "super")
            || self.library.crates().any(|it| it == word);
        if !is_root || source.at(index + 1) != "::" || source.before(index) == "::" {
            return None;
        }
        let continues =
            |&it: &usize| it == index || (source.before(it) == "::" && source.is(it, Kind::Word));
        let path = (index..)
            .step_by(2)
            .take_while(continues)
            .map(|it| source.at(it).to_string())
            .collect_vec();
        let resolved = self.library.resolve(&path, &module.path)?;
        Some((source.bytes(index..index + 2 * path.len() - 1), self.full(&resolved)))
    }

    fn doc_edit(&self, module: &Module, index: usize) -> Option<Edit> {
        let source = &module.source;
        let is_prelude =
            |&it: &usize| source.is(it, Kind::Doc) || matches!(source.at(it), "#" | "[");
        let item = source
            .is(index, Kind::Doc)
            .then(|| source.siblings(index).find(|it| !is_prelude(it)))??;
        let is_api = source.at(item) == "pub" && source.at(item + 1) != "(";
        let bytes = source.bytes(index..index + 1);
        let line_end = source.text[..bytes.start].trim_end_matches(' ').strip_suffix('\n')?.len();
        (is_api || !self.explain).then(|| (line_end..bytes.end, String::new()))
    }
}

//! Lets a solution share one scope with the library, where that cannot change what either means.

use super::editor::Editor;
use super::Solution;
use crate::bundle::imports::{self, Statement};
use crate::bundle::item::split;
use crate::bundle::library::{Library, Segments};
use crate::bundle::source::{Kind, Names, Source};
use itertools::Itertools;
use std::collections::BTreeSet;

/// A solution whose paths lead to the library's items at the top of its own file.
pub struct FlatSolution {
    pub source: Source,
    /// The names that it imported from the library, one by one or with a glob.
    imported: Names,
    /// What it imports from elsewhere at its top level, each with its name.
    other_imports: Vec<(String, Segments)>,
    /// Whether it has a glob from elsewhere, at any depth.
    pub has_other_glob: bool,
}

impl FlatSolution {
    /// `None` if the solution needs the library's modules, as when it imports or renames one.
    pub fn new(solution: &Solution, library: &Library) -> Option<FlatSolution> {
        let source = Source::parse(&solution.text).ok()?;
        let top_level: BTreeSet<usize> = source.siblings(0).collect();
        let has_modules = source.has(&["mod"]);
        let mut editor = Editor::new(&source);
        let mut imported = Names::new();
        let mut other_imports = Vec::new();
        let mut has_other_glob = false;

        for Statement { tokens, imports } in imports::statements(&source) {
            let is_at_top = top_level.contains(&tokens.start);
            let is_ours = tokens.clone().any(|index| source.at(index) == solution.module);
            if is_ours && has_modules && !is_at_top {
                return None;
            }
            for import in &imports {
                let name = source.at(import.name).to_string();
                let path =
                    import.segments.iter().map(|&it| source.at(it).to_string()).collect_vec();
                if is_ours {
                    imported.extend(names_brought_in(&name, &path, solution, library)?);
                    continue;
                }
                has_other_glob |= name == "*";
                if is_at_top {
                    other_imports.push((name, path));
                }
            }
            if is_ours {
                editor.delete_item(tokens);
            }
        }
        drop_modules_from_paths(&mut editor, solution, library)?;

        let source = Source::parse(&editor.finish()).ok()?;
        // A glob may have brought in a module.
        let mut modules = imported.iter().filter(|name| library.has_module_named(name));
        if modules.any(|module| source.has(&[module, "::"])) {
            return None;
        }
        Some(FlatSolution { source, imported, other_imports, has_other_glob })
    }

    /// Whether it already imports what is at `path` as `name`.
    pub fn has_import(&self, name: &str, path: &[String]) -> bool {
        let Some((last, parents)) = path.split_last() else { return false };
        self.other_imports.iter().any(|(own_name, own_path)| match own_name.as_str() {
            "*" => name == last && own_path[..own_path.len() - 1] == *parents,
            _ => name == own_name && own_path == path,
        })
    }

    /// Whether any name would mean something new, next to a library that has the names `defined`
    /// at its top level and spells the names `spelled`.
    pub fn clashes(&self, defined: &Names, spelled: &Names) -> bool {
        self.hides_a_name(defined, spelled)
            || self.shares_a_method(spelled)
            || self.loses_a_name_of_a_glob(defined)
    }

    fn hides_a_name(&self, defined: &Names, spelled: &Names) -> bool {
        let source = &self.source;
        let items = split(source, 0);
        let items = items.iter().filter(|item| source.at(item.keyword) != "use");
        let own = items.filter_map(|item| Some((item.name.as_ref()?, source.at(item.keyword))));
        let mut names = own.chain(self.other_imports.iter().map(|(name, _)| (name, "use")));
        names.any(|(name, keyword)| {
            // The library's variables and type parameters may hide these, and nothing is lost.
            let is_function =
                matches!(keyword, "fn" | "use") && name.starts_with(char::is_lowercase);
            let is_letter = name.len() == 1 && name.starts_with(char::is_uppercase);
            let may_be_hidden = (is_function && name != "drop") || is_letter;
            defined.contains(name) || (spelled.contains(name) && !may_be_hidden)
        })
    }

    /// A private method of the library would win over one of a trait in the solution.
    fn shares_a_method(&self, spelled: &Names) -> bool {
        let source = &self.source;
        source.find(&["trait"]).any(|keyword| {
            let body = source.siblings(keyword).find(|&index| source.at(index) == "{");
            let members = body.map(|open| split(source, open + 1)).unwrap_or_default();
            members.iter().flat_map(|it| &it.name).any(|name| spelled.contains(&format!(".{name}")))
        })
    }

    fn loses_a_name_of_a_glob(&self, defined: &Names) -> bool {
        let source = &self.source;
        let is_taken = |index: usize| {
            let word = source.at(index);
            let is_bare =
                source.is(index, Kind::Word) && !matches!(source.before(index), "." | "::");
            is_bare && defined.contains(word) && !self.imported.contains(word)
        };
        self.has_other_glob && source.indices().any(is_taken)
    }
}

/// `None` unless the import is a glob of the library, or one of its items under its own name.
fn names_brought_in(
    name: &str,
    path: &[String],
    solution: &Solution,
    library: &Library,
) -> Option<Names> {
    let [_crate, top, module @ .., last] = path else { return None };
    let is_renamed = name != last && name != "_";
    if *top != solution.module || is_renamed || library.has_module_named(last) {
        return None;
    }
    Some(if name == "*" { library.names_in(module) } else { Names::from([last.clone()]) })
}

/// Turns `crate::bundled::proconio::input` into `crate::input`. Fails on a path to a module.
fn drop_modules_from_paths(
    editor: &mut Editor,
    solution: &Solution,
    library: &Library,
) -> Option<()> {
    let source = editor.source;
    for index in source.find(&[&solution.module]) {
        if editor.is_deleted(index) {
            continue;
        }
        let path = source.path(index);
        let rest = library.flattened(&path[1..]);
        if rest.is_empty() {
            return None;
        }
        editor.delete(index..index + 2 * (path.len() - rest.len()));
    }
    Some(())
}

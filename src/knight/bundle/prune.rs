//! Finds what a solution uses: an item stays if code that stays spells its name.
//!
//! Going by name may keep a namesake too, but never loses anything that is called.

use super::item::{Item, Visibility};
use super::library::{Import, Library, Module, STDIN};
use super::source::Names;
use itertools::Itertools;
use std::collections::BTreeSet;

/// Paths that start with these lead out of the library, as do those imported from std.
const FOREIGN: [&str; 4] = ["std", "Box", "String", "Vec"];

/// The part of a library that a solution needs.
pub struct Live<'a> {
    pub library: &'a Library,
    /// What the solution spells. It can only mean public things.
    solution: &'a Names,
    /// The types whose `Display` and `Error` are to be left out.
    unprinted: &'a Names,
    /// What the live code spells.
    pub spelled: Names,
    /// One for each of the library's modules.
    pub parts: Vec<Part<'a>>,
    types: Names,
    traits: Names,
}

/// The live part of one module.
pub struct Part<'a> {
    pub module: &'a Module,
    /// The first token of each live item and member.
    starts: BTreeSet<usize>,
    /// What they spell.
    spelled: Names,
    /// Those of their words that do not continue a path, and so may need an import.
    unqualified: BTreeSet<&'a str>,
    /// The imports that no item spells: globs, and traits that are wanted for their methods.
    silent_imports: BTreeSet<&'a str>,
    /// Whether the solution spells the module's path, which it must to mean anything in it.
    is_named: bool,
}

impl<'a> Part<'a> {
    fn new(module: &'a Module, is_named: bool) -> Part<'a> {
        let mut silent_imports: BTreeSet<&str> =
            module.imports.iter().map(|import| import.name.as_str()).collect();
        for index in module.items.iter().flat_map(|item| item.tokens.clone()) {
            if module.source.at(index) != "*" {
                silent_imports.remove(module.source.at(index));
            }
        }
        Part {
            module,
            starts: BTreeSet::new(),
            spelled: Names::new(),
            unqualified: BTreeSet::new(),
            silent_imports,
            is_named,
        }
    }

    pub fn has(&self, item: &Item) -> bool {
        self.starts.contains(&item.tokens.start)
    }

    pub fn items(&self) -> impl Iterator<Item = &'a Item> + '_ {
        self.module.items.iter().filter(|item| self.has(item))
    }
}

impl<'a> Live<'a> {
    pub fn find(library: &'a Library, solution: &'a Names, unprinted: &'a Names) -> Live<'a> {
        let part = |module: &'a Module| {
            let is_named = library.merged(&module.path).iter().all(|it| solution.contains(it));
            Part::new(module, is_named)
        };
        let mut live = Live {
            library,
            solution,
            unprinted,
            spelled: Names::new(),
            parts: library.modules.iter().map(part).collect(),
            types: library.names(&["struct", "enum", "type"]),
            traits: library.names(&["trait"]),
        };
        loop {
            let before = live.size();
            for index in 0..live.parts.len() {
                live.grow(index);
            }
            if live.size() == before {
                return live;
            }
        }
    }

    fn size(&self) -> usize {
        self.parts.iter().map(|part| part.starts.len() + part.spelled.len()).sum()
    }

    /// Keeps whatever of one module has come to be needed.
    fn grow(&mut self, index: usize) {
        let module = self.parts[index].module;
        if !self.has_crate(module) {
            return;
        }
        for item in &module.items {
            if !self.parts[index].has(item) {
                if !self.needs_item(&self.parts[index], item) {
                    continue;
                }
                self.keep(index, item);
            }
            for member in &item.members {
                if !self.parts[index].has(member) && self.needs_member(module, item, member) {
                    self.keep(index, member);
                }
            }
        }
        for Import { path, .. } in self.imports(&self.parts[index]) {
            if path[0] != "std" {
                self.note(index, Names::from([path[0].clone(), path[path.len() - 1].clone()]));
            }
        }
    }

    fn keep(&mut self, index: usize, item: &Item) {
        let part = &mut self.parts[index];
        let source = &part.module.source;
        part.starts.insert(item.tokens.start);
        let unqualified = item.own_tokens().filter(|&token| source.before(token) != "::");
        part.unqualified.extend(unqualified.map(|token| source.at(token)));

        let foreign = part.module.names_from_std().chain(FOREIGN).collect_vec();
        let mut names = source.names(item.own_tokens(), &foreign);
        // A macro's rule may name what is missing, so long as no call takes that rule.
        if !self.solution.contains(STDIN) {
            names.remove(STDIN);
        }
        self.note(index, names);
    }

    fn note(&mut self, index: usize, names: Names) {
        self.parts[index].spelled.extend(names.clone());
        self.spelled.extend(names);
    }

    fn has_crate(&self, module: &Module) -> bool {
        self.spelled.contains(&module.path[0]) || self.solution.contains(&module.path[0])
    }

    /// Whether live code that can see into `module` spells `name`.
    fn is_spelled_inside(&self, name: &str, module: &Module, visibility: Visibility) -> bool {
        if !self.spelled.contains(name) {
            return false;
        }
        let mut below = self.parts.iter().filter(|it| it.module.path.starts_with(&module.path));
        visibility != Visibility::Private || below.any(|part| part.spelled.contains(name))
    }

    fn is_spelled(&self, name: &str, part: &Part, visibility: Visibility) -> bool {
        let is_open_to_solution = visibility == Visibility::Public && part.is_named;
        self.is_spelled_inside(name, part.module, visibility)
            || (is_open_to_solution && self.solution.contains(name))
    }

    fn needs_item(&self, part: &Part, item: &Item) -> bool {
        let Some(name) = &item.name else { return self.needs_impl(part.module, item) };
        // A glob may bring in a trait, and then only its methods are spelled.
        let mut methods = item.members.iter().map(as_method);
        self.is_spelled(name, part, item.visibility)
            || methods.any(|method| self.is_spelled(&method, part, item.visibility))
    }

    fn needs_impl(&self, module: &Module, item: &Item) -> bool {
        let subjects = self.subjects(module, item);
        if !subjects.iter().all(|&name| self.spelled.contains(name)) {
            return false;
        }
        if is_inherent(module, item) {
            return item.members.iter().any(|member| self.needs_member(module, item, member));
        }
        let is_for_printing = matches!(item.implements.as_deref(), Some("Display" | "Error"));
        !is_for_printing || !subjects.iter().any(|&name| self.unprinted.contains(name))
    }

    /// Methods go one by one, except those of std's traits, which std may call.
    fn needs_member(&self, module: &Module, item: &Item, member: &Item) -> bool {
        let mut visibility = member.visibility;
        if !is_inherent(module, item) {
            let is_of_std = item.implements.as_ref().is_some_and(|it| !self.traits.contains(it));
            if is_of_std || module.source.at(member.keyword) != "fn" {
                return true;
            }
            visibility = Visibility::Public;
        }
        let name = as_method(member);
        self.is_spelled_inside(&name, module, visibility)
            || (visibility == Visibility::Public && self.solution.contains(&name))
    }

    /// The library's types and traits that an `impl`, or a macro that writes some, is about.
    fn subjects<'m>(&self, module: &'m Module, item: &Item) -> Vec<&'m str> {
        let source = &module.source;
        let header = (item.keyword..item.tokens.end).take_while(|&it| source.at(it) != "{");
        let words = header.filter(|&it| source.before(it) != "::").map(|it| source.at(it));
        let known = words.filter(|&word| self.types.contains(word) || self.traits.contains(word));
        known.filter(|word| !module.names_from_std().contains(word)).collect()
    }

    pub fn imports(&self, part: &Part<'a>) -> Vec<&'a Import> {
        let is_live = |import: &&Import| {
            let name = import.name.as_str();
            match import.visibility {
                Visibility::Private if part.silent_imports.contains(name) => {
                    !part.starts.is_empty()
                }
                Visibility::Private => part.unqualified.contains(name),
                visibility => {
                    self.has_crate(part.module) && self.is_spelled(name, part, visibility)
                }
            }
        };
        part.module.imports.iter().filter(is_live).collect()
    }

    /// The types that have a live `Display`. No name tells whether that is ever called.
    pub fn printable_types(&self) -> Vec<&'a str> {
        let mut types = Vec::new();
        for part in &self.parts {
            for item in part.items().filter(|it| it.implements.as_deref() == Some("Display")) {
                types.extend(self.subjects(part.module, item));
            }
        }
        types
    }
}

fn is_inherent(module: &Module, item: &Item) -> bool {
    module.source.at(item.keyword) == "impl" && item.implements.is_none()
}

/// A member's name as `Names` holds it.
fn as_method(member: &Item) -> String {
    format!(".{}", member.name.as_deref().unwrap_or_default())
}

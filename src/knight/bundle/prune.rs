//! Finds what a solution uses: an item stays if code that stays spells its name.
//!
//! Going by name may keep a namesake too, but never loses anything that is called.

use super::library::{Import, Item, Library, Module, STDIN};
use super::source::Names;
use itertools::Itertools;
use std::collections::BTreeSet;

pub struct Live<'a> {
    library: &'a Library,
    /// What the solution spells. It can only mean public things.
    solution: &'a Names,
    /// What the live part of the library spells.
    inside: Names,
    types: Names,
    traits: Names,
}

impl<'a> Live<'a> {
    pub fn find(library: &'a Library, solution: &'a Names) -> Live<'a> {
        let (types, traits) =
            (library.names(&["struct", "enum", "type"]), library.names(&["trait"]));
        let mut live = Live { library, solution, inside: Names::new(), types, traits };
        loop {
            let spelled: Names =
                library.modules.iter().flat_map(|it| live.spelled_in(it)).collect();
            if spelled.is_subset(&live.inside) {
                return live;
            }
            live.inside.extend(spelled);
        }
    }

    fn spelled_in(&self, module: &Module) -> Names {
        let of_std = module.imports.iter().filter(|import| import.path[0] == "std");
        let foreign = of_std.map(|import| &import.name[..]).chain(["std", "Box", "String", "Vec"]);
        let mut names = module.source.names(self.tokens(module), &foreign.collect_vec());
        for import in self.imports(module).into_iter().filter(|import| import.path[0] != "std") {
            names.extend([&import.path[0], &import.path[import.path.len() - 1]].map(String::clone));
        }
        // A macro's rule may name what is missing, so long as no call takes that rule.
        names.retain(|name| name != STDIN || self.solution.contains(STDIN));
        names
    }

    /// The tokens of the live items, less their dead members.
    fn tokens<'m>(&'m self, module: &'m Module) -> impl Iterator<Item = usize> + 'm {
        self.items(module).into_iter().flat_map(move |item| {
            let dead = item.members.iter().filter(|member| !self.has_member(module, item, member));
            let dead = dead.map(|member| &member.tokens).collect_vec();
            item.tokens.clone().filter(move |it| !dead.iter().any(|tokens| tokens.contains(it)))
        })
    }

    fn has_crate(&self, module: &Module) -> bool {
        self.inside.contains(&module.path[0]) || self.solution.contains(&module.path[0])
    }

    /// To mean an item, the solution has to spell its module as well.
    fn is_spelled(&self, name: &str, module: &Module, public: bool) -> bool {
        let spells_home =
            || self.library.merged(&module.path).iter().all(|it| self.solution.contains(it));
        self.inside.contains(name) || (public && self.solution.contains(name) && spells_home())
    }

    /// The library's types and traits that an `impl`, or a macro that writes some, is about.
    fn subjects<'m>(&self, module: &'m Module, item: &Item) -> Vec<&'m str> {
        let source = &module.source;
        let header = (item.keyword..item.tokens.end).take_while(|&it| source.at(it) != "{");
        let words = header.filter(|&it| source.before(it) != "::").map(|it| source.at(it));
        let is_imported =
            |word| module.imports.iter().any(|it| it.name == word && it.path[0] == "std");
        words
            .filter(|&it| (self.types.contains(it) || self.traits.contains(it)) && !is_imported(it))
            .collect()
    }

    pub fn items<'m>(&self, module: &'m Module) -> Vec<&'m Item> {
        let source = &module.source;
        let is_live = |item: &&Item| match (source.at(item.keyword), source.at(item.keyword + 1)) {
            ("macro_rules", _) | ("static", "mut") => {
                self.is_spelled(source.at(item.keyword + 2), module, item.public)
            }
            ("impl", _) | (_, "!") => {
                let has_member = item.members.iter().any(|it| self.has_member(module, item, it));
                self.subjects(module, item).iter().all(|&name| self.inside.contains(name))
                    && (has_member || !is_inherent(module, item))
            }
            // A glob brings in a trait, and then only its methods are spelled.
            ("trait", name) => {
                let methods =
                    item.members.iter().map(|it| format!(".{}", source.at(it.keyword + 1)));
                methods.chain([name.into()]).any(|name| self.is_spelled(&name, module, item.public))
            }
            (_, name) => self.is_spelled(name, module, item.public),
        };
        module.items.iter().filter(|_| self.has_crate(module)).filter(is_live).collect()
    }

    /// Methods go one by one, except those of std's traits, which std may call.
    pub fn has_member(&self, module: &Module, item: &Item, member: &Item) -> bool {
        let source = &module.source;
        let name = format!(".{}", source.at(member.keyword + 1));
        let is_spelled =
            |public| self.inside.contains(&name) || (public && self.solution.contains(&name));
        if is_inherent(module, item) {
            return is_spelled(member.public);
        }
        let of_std = trait_of(module, item).is_some_and(|name| !self.traits.contains(name));
        of_std || source.at(member.keyword) != "fn" || is_spelled(true)
    }

    pub fn imports<'m>(&self, module: &'m Module) -> Vec<&'m Import> {
        let source = &module.source;
        let live = self.tokens(module).filter(|&it| source.before(it) != "::");
        let live: BTreeSet<&str> = live.map(|it| source.at(it)).collect();
        let is_live = |import: &&Import| match &import.visibility[..] {
            // A glob, or a trait imported for its methods, is in use though no item spells it.
            "" => {
                let mut tokens = module.items.iter().flat_map(|item| item.tokens.clone());
                let is_silent = import.name == "*" || tokens.all(|it| source.at(it) != import.name);
                live.contains(&import.name[..]) || (is_silent && !live.is_empty())
            }
            visibility => self.is_spelled(&import.name, module, visibility == "pub"),
        };
        module.imports.iter().filter(|_| self.has_crate(module)).filter(is_live).collect()
    }
}

fn is_inherent(module: &Module, item: &Item) -> bool {
    module.source.at(item.keyword) == "impl" && trait_of(module, item).is_none()
}

/// The trait of an `impl ... for`: the last word before the `for` that is outside angle brackets.
fn trait_of<'m>(module: &'m Module, item: &Item) -> Option<&'m str> {
    let (source, mut depth, mut name) = (&module.source, 0, None);
    for index in source.siblings(item.keyword) {
        match source.at(index) {
            "{" | "where" => break,
            "for" if depth == 0 => return name,
            "<" => depth += 1,
            ">" if source.before(index) != "-" => depth -= 1,
            word if depth == 0 => name = Some(word),
            _ => {}
        }
    }
    None
}

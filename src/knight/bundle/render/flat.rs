//! The library as plain items below the solution, with the algorithm that it calls first.

use super::{block, Style, Uses};
use crate::bundle::item::Item;
use crate::bundle::library::Segments;
use crate::bundle::prune::{Live, Part};
use crate::bundle::solution::{flat::FlatSolution, Solution};
use crate::bundle::source::Names;
use itertools::Itertools;
use std::collections::BTreeMap;

pub struct Flat {
    /// The `use` statements that the items need, and the solution lacks.
    pub imports: Vec<String>,
    pub items: String,
}

/// `None` if one name would have to stand for two things.
pub fn render(solution: &Solution, flat: &FlatSolution, live: &Live) -> Option<Flat> {
    let mut defined = Names::new();
    for name in live.parts.iter().flat_map(Part::items).filter_map(|item| item.name.clone()) {
        if !defined.insert(name) {
            return None;
        }
    }
    let mut spelled = live.spelled.clone();
    let mut uses = Uses::default();
    for (name, path) in imports(live)? {
        if flat.has_import(&name, &path) {
            spelled.remove(&name);
            continue;
        }
        uses.add("use", &path, &name);
        // A macro may share its name with a function.
        let may_be_macro = path[0] == "crate";
        if !defined.insert(name) && !may_be_macro {
            return None;
        }
    }
    if flat.clashes(&defined, &spelled) {
        return None;
    }
    let parts = in_reading_order(solution, live);
    let blocks = parts.filter_map(|part| block(live.library, solution, part, Style::Flat, 0));
    Some(Flat { imports: uses.lines(), items: blocks.map(|it| format!("\n{it}\n")).collect() })
}

/// What the live code imports from outside or renames, by name. `None` if a name has two meanings.
fn imports(live: &Live) -> Option<BTreeMap<String, Segments>> {
    let mut imports = BTreeMap::new();
    for part in &live.parts {
        for import in live.imports(part) {
            let path = match live.library.resolve(&import.path, &part.module.path) {
                Some(target) => [vec!["crate".into()], live.library.flattened(&target)].concat(),
                None => import.path.clone(),
            };
            let is_already_here = path == ["crate", &import.name] || path == ["crate", "*"];
            if !is_already_here
                && *imports.entry(import.name.clone()).or_insert(path.clone()) != path
            {
                return None;
            }
        }
    }
    Some(imports)
}

/// The solver, then `io`, then the stand-ins. In each, what the solution calls comes first.
fn in_reading_order<'a>(solution: &Solution, live: &'a Live) -> impl Iterator<Item = &'a Part<'a>> {
    let has_called_function = |part: &&Part| {
        let is_function = |item: &&Item| part.module.source.at(item.keyword) == "fn";
        let mut names = part.items().filter(is_function).flat_map(|item| &item.name);
        names.any(|name| solution.names.contains(name))
    };
    let called = live.parts.iter().filter(has_called_function).collect_vec();
    let section = |part: &Part| live.library.merged(&part.module.path);
    live.parts.iter().sorted_by_cached_key(|part| {
        let section_start = live.parts.iter().position(|other| section(other) == section(part));
        let is_called = called.iter().any(|it| part.module.path.starts_with(&it.module.path));
        (section_start, !is_called)
    })
}

//! The embedded modules of `knight_oj` and of the proconio stand-in, and those that a file reaches.

use super::source::{flatten, Source};
use super::SRC;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Item, Visibility};

pub const OURS: &str = "knight_oj";
pub const STAND_IN: &str = "proconio";

/// A path that starts with a crate's name.
pub type Path = Vec<String>;

struct Module {
    source: Source,
    /// For each item, whether it is public.
    names: BTreeMap<String, bool>,
    /// Where each `pub use self::...` leads. These are followed only on demand.
    reexports: BTreeMap<String, Path>,
}

#[derive(Default)]
pub struct Library {
    modules: BTreeMap<Path, Module>,
}

impl Library {
    pub fn load() -> Result<Library> {
        let mut library = Library::default();
        library.add(vec![OURS.to_string()], "")?;
        library.add(vec![STAND_IN.to_string()], "bin/knight/bundle/proconio")?;
        Ok(library)
    }

    fn add(&mut self, path: Path, stem: &str) -> Result<()> {
        let files = [format!("{stem}.rs"), format!("{stem}/mod.rs"), format!("{stem}lib.rs")];
        let text = files.iter().find_map(|file| SRC.get_file(file)?.contents_utf8());
        let source = Source::parse(text.with_context(|| format!("no source for {stem}"))?)?;
        let source = Source::parse(&source.slimmed())?;

        let (mut names, mut reexports) = (BTreeMap::new(), BTreeMap::new());
        for item in &source.items {
            names.extend(definitions(item));
            reexports.extend(reexported(item, &path));
            if let Item::Mod(child) = item {
                let stem = format!("{stem}/{}", child.ident);
                self.add(joined(&path, &child.ident), stem.trim_start_matches('/'))?;
            }
        }
        self.modules.insert(path, Module { source, names, reexports });
        Ok(())
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.modules.keys().flatten().any(|segment| segment == name)
    }

    /// Fails if `path` leads into the library, but not to a public name.
    pub fn verify(&self, path: &[String]) -> Result<()> {
        for (depth, name) in path.iter().enumerate().skip(1) {
            let Some(module) = self.modules.get(&path[..depth]) else { break };
            if module.names.get(name) != Some(&true) {
                let known =
                    module.names.iter().filter(|(name, &public)| public && !name.starts_with('_'));
                let (known, module) =
                    (known.map(|(name, _)| name).join(", "), path[..depth].join("::"));
                bail!("unknown name `{name}`: the bundled `{module}` has {known}");
            }
        }
        Ok(())
    }

    pub fn source(&self, module: &Path) -> &Source {
        &self.modules[module].source
    }

    /// Every module that `solution` needs, directly or not.
    pub fn reached_by(&self, solution: &Source) -> BTreeSet<Path> {
        let mut reached = BTreeSet::new();
        for mention in &solution.mentions {
            self.reach(&mention.segments, solution, &mut reached);
        }
        reached
    }

    /// Marks the modules along `path`, which `user` mentions, and all that they need in turn.
    fn reach(&self, path: &[String], user: &Source, reached: &mut BTreeSet<Path>) {
        for depth in 1..=path.len() {
            let here = &path[..depth];
            let Some(module) = self.modules.get(here) else { return };
            if reached.insert(here.to_vec()) {
                for mention in &module.source.mentions {
                    let needed = absolute(&mention.segments, here);
                    if !module.reexports.values().contains(&needed) {
                        self.reach(&needed, &module.source, reached);
                    }
                }
            }
            match path.get(depth).map(|name| module.reexports.get(name)) {
                Some(Some(target)) => return self.reach(target, user, reached),
                Some(None) => {}
                // The module is imported whole, so any of its names that the user spells may be meant.
                None => {
                    for (name, &public) in &module.names {
                        if public && user.identifiers.contains(name) {
                            self.reach(&joined(path, name), user, reached);
                        }
                    }
                }
            }
        }
    }
}

pub fn joined(path: &[String], name: &impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

/// Resolves `crate`, `self` and `super` in a path that is written in `module`.
fn absolute(segments: &[String], module: &[String]) -> Path {
    match &segments[0][..] {
        "crate" if module[0] == OURS => [&module[..1], &segments[1..]].concat(),
        "self" => [module, &segments[1..]].concat(),
        "super" => [&module[..module.len() - 1], &segments[1..]].concat(),
        _ => segments.to_vec(),
    }
}

fn definitions(item: &Item) -> Vec<(String, bool)> {
    let (names, visibility) = match item {
        Item::Const(item) => (vec![item.ident.to_string()], &item.vis),
        Item::Enum(item) => (vec![item.ident.to_string()], &item.vis),
        Item::Fn(item) => (vec![item.sig.ident.to_string()], &item.vis),
        Item::Mod(item) => (vec![item.ident.to_string()], &item.vis),
        Item::Struct(item) => (vec![item.ident.to_string()], &item.vis),
        Item::Use(item) => {
            (flatten(&item.tree, &[]).into_iter().map(|(name, _)| name).collect(), &item.vis)
        }
        _ => return Vec::new(),
    };
    names.into_iter().map(|name| (name, matches!(visibility, Visibility::Public(_)))).collect()
}

pub fn reexported(item: &Item, module: &[String]) -> Vec<(String, Path)> {
    match item {
        Item::Use(item) if !matches!(item.vis, Visibility::Inherited) => flatten(&item.tree, &[])
            .into_iter()
            .filter(|(_, path)| path[0] == "self")
            .map(|(name, path)| {
                (name, absolute(&path.iter().map(ToString::to_string).collect_vec(), module))
            })
            .collect(),
        _ => Vec::new(),
    }
}

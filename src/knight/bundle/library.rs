//! The crates that a bundle can hold, as modules with their items and imports.

use super::imports;
use super::item::{split, Item, Visibility};
use super::lacking;
use super::source::{Names, Source};
use crate::system::checkout::Checkout;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

const STAND_INS: &str = "src/knight/bundle/standins";

pub const OURS: &str = "knight_oj";
pub const PROCONIO: &str = "proconio";
pub const ITERTOOLS: &str = "itertools";
/// The proconio stand-in's global source of words.
pub const STDIN: &str = "__stdin";

/// A path that starts with a crate's name.
pub type Segments = Vec<String>;

/// A module, and the file among the stand-ins to take its place.
pub type Swap = (&'static [&'static str], &'static str);

/// Which form of the library to load.
#[derive(Clone, Copy)]
pub enum Variant<'a> {
    Full,
    Swapping(&'a [Swap]),
    /// Only to be checked: see `lacking`.
    WithDecoys,
}

pub struct Module {
    pub path: Segments,
    pub public: bool,
    pub source: Rc<Source>,
    /// The tokens of its `//!` comment.
    pub header: Range<usize>,
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
}

pub struct Import {
    pub visibility: Visibility,
    /// As written.
    pub path: Segments,
    pub name: String,
}

pub struct Library {
    /// Each module comes before its children, which are in the order of their declarations.
    pub modules: Vec<Module>,
}

/// The library's files. Several forms of it are loaded, so each text is cut into tokens only once.
pub struct Files<'a> {
    checkout: &'a Checkout,
    parsed: RefCell<HashMap<String, Rc<Source>>>,
}

impl Files<'_> {
    pub fn of(checkout: &Checkout) -> Files<'_> {
        Files { checkout, parsed: RefCell::default() }
    }

    fn parse(&self, text: String) -> Result<Rc<Source>> {
        let mut parsed = self.parsed.borrow_mut();
        if let Some(source) = parsed.get(&text) {
            return Ok(Rc::clone(source));
        }
        let source = Rc::new(Source::parse(&text)?);
        parsed.insert(text, Rc::clone(&source));
        Ok(source)
    }
}

struct Loader<'a> {
    files: &'a Files<'a>,
    variant: Variant<'a>,
    modules: Vec<Module>,
}

impl Loader<'_> {
    /// `stem` is the module's file, less its `.rs` or `/mod.rs`.
    fn add_file(&mut self, path: Segments, public: bool, stem: &str) -> Result<()> {
        let swaps = if let Variant::Swapping(swaps) = self.variant { swaps } else { &[] };
        let files = match swaps.iter().find(|(module, _)| *module == path) {
            Some((_, file)) => vec![format!("{STAND_INS}/{file}")],
            None => ["/lib.rs", "/mod.rs", ".rs"].map(|ending| format!("{stem}{ending}")).to_vec(),
        };
        let found =
            files.iter().find_map(|file| Some((file, self.files.checkout.source(file.as_ref())?)));
        let (file, mut text) =
            found.with_context(|| format!("cannot read {stem}.rs or {stem}/mod.rs"))?;
        if matches!(self.variant, Variant::WithDecoys) && path == [ITERTOOLS] {
            text = lacking::with_decoys(&text);
        }
        let source = self.files.parse(text).with_context(|| format!("in {file}"))?;
        self.add(path, public, stem, &source, 0)
    }

    /// Adds the module whose tokens begin at `first`, and its children.
    fn add(
        &mut self,
        path: Segments,
        public: bool,
        stem: &str,
        source: &Rc<Source>,
        first: usize,
    ) -> Result<()> {
        let header_length = (first..).take_while(|&it| source.at(it).starts_with("//!")).count();
        let mut module = Module {
            path: path.clone(),
            public,
            source: Rc::clone(source),
            header: first..first + header_length,
            items: Vec::new(),
            imports: Vec::new(),
        };
        let mut children = Vec::new();
        for item in split(source, module.header.end) {
            match source.at(item.keyword) {
                _ if item.is_only_for("test", source) => {}
                // No judge sets it. Any other item keeps its `#[cfg]`, for rustc to follow.
                "mod" | "use" if item.is_only_for("debug_assertions", source) => {}
                "mod" => children.push(item),
                "use" => module.imports.extend(imports_of(source, &item)),
                _ => module.items.push(item),
            }
        }
        self.modules.push(module);
        for child in children {
            let name = source.at(child.keyword + 1);
            let path = [&path[..], &[name.to_string()]].concat();
            let public = child.visibility == Visibility::Public;
            let stem = format!("{stem}/{name}");
            match source.at(child.keyword + 2) {
                "{" => self.add(path, public, &stem, source, child.keyword + 3)?,
                _ => self.add_file(path, public, &stem)?,
            }
        }
        Ok(())
    }
}

fn imports_of(source: &Source, item: &Item) -> Vec<Import> {
    let leaves = imports::parse(source, item.keyword).map(|statement| statement.imports);
    let import = |leaf: imports::Import| Import {
        visibility: item.visibility,
        path: leaf.segments.iter().map(|&index| source.at(index).to_string()).collect(),
        name: source.at(leaf.name).to_string(),
    };
    leaves.into_iter().flatten().map(import).collect()
}

impl Library {
    pub fn load(files: &Files, crates: &[&str], variant: Variant) -> Result<Library> {
        let mut loader = Loader { files, variant, modules: Vec::new() };
        for &name in crates {
            files.checkout.ensure_there()?;
            let stem = if name == OURS { "src".to_string() } else { format!("{STAND_INS}/{name}") };
            loader.add_file(vec![name.to_string()], true, &stem)?;
        }
        Ok(Library { modules: loader.modules })
    }

    pub fn crates(&self) -> impl Iterator<Item = &str> {
        let roots = self.modules.iter().filter(|module| module.path.len() == 1);
        roots.map(|module| module.path[0].as_str())
    }

    fn module(&self, path: &[String]) -> Option<&Module> {
        self.modules.iter().find(|module| module.path == path)
    }

    pub fn has_module_named(&self, name: &str) -> bool {
        self.modules.iter().any(|module| module.public && module.path.ends_with(&[name.into()]))
    }

    /// The names of the items with any of these keywords.
    pub fn names(&self, keywords: &[&str]) -> Names {
        let mut names = Names::new();
        for Module { items, source, .. } in &self.modules {
            let items = items.iter().filter(|item| keywords.contains(&source.at(item.keyword)));
            names.extend(items.filter_map(|item| item.name.clone()));
        }
        names
    }

    /// What a glob of the public module at `path` brings in.
    pub fn names_in(&self, path: &[String]) -> Names {
        let mut names = Names::new();
        for module in &self.modules {
            if module.path == path {
                let items = module.items.iter().filter(|it| it.visibility == Visibility::Public);
                names.extend(items.filter_map(|item| item.name.clone()));
                let imports =
                    module.imports.iter().filter(|it| it.visibility == Visibility::Public);
                names.extend(imports.map(|import| import.name.clone()));
            } else if let (Some([child]), true) = (module.path.strip_prefix(path), module.public) {
                names.insert(child.clone());
            }
        }
        names
    }

    /// Whether a solution can import anything called `name`.
    pub fn defines(&self, name: &str) -> bool {
        let is_item = |item: &Item| {
            item.visibility == Visibility::Public && item.name.as_deref() == Some(name)
        };
        let has_it = |module: &Module| module.items.iter().any(is_item) || module.exports(name);
        self.modules.iter().any(has_it) || self.has_module_named(name)
    }

    /// Whether the root of the crate `home` has a `pub use` of `name`.
    pub fn exports(&self, home: &str, name: &str) -> bool {
        self.module(&[home.to_string()]).is_some_and(|root| root.exports(name))
    }

    /// Where `path`, written in `module`, leads once every private module is merged into its
    /// parent. `None` if it leads out of the library, or to a macro, which lives at the very top.
    pub fn resolve(&self, path: &[String], module: &[String]) -> Option<Segments> {
        let supers = path.iter().take_while(|&segment| segment == "super").count();
        let absolute = match path[0].as_str() {
            "crate" if module[0] == OURS => [&module[..1], &path[1..]].concat(),
            "crate" => path[1..].to_vec(),
            "self" => [module, &path[1..]].concat(),
            "super" => [&module[..module.len().saturating_sub(supers)], &path[supers..]].concat(),
            _ if self.module(&[module, &path[..1]].concat()).is_some() => [module, path].concat(),
            _ => path.to_vec(),
        };
        self.module(absolute.get(..1)?)?;
        Some(self.merged(&absolute))
    }

    /// An absolute path without its private modules.
    pub fn merged(&self, path: &[String]) -> Segments {
        let stays = |depth: usize| self.module(&path[..=depth]).is_none_or(|module| module.public);
        (0..path.len()).filter(|&depth| stays(depth)).map(|depth| path[depth].clone()).collect()
    }

    /// An absolute path without any of its modules.
    pub fn flattened(&self, path: &[String]) -> Segments {
        path.iter().skip_while(|segment| self.has_module_named(segment)).cloned().collect_vec()
    }
}

impl Module {
    fn exports(&self, name: &str) -> bool {
        self.imports.iter().any(|it| it.visibility == Visibility::Public && it.name == name)
    }

    /// The names that it imports from std.
    pub fn names_from_std(&self) -> impl Iterator<Item = &str> {
        let from_std = self.imports.iter().filter(|import| import.path[0] == "std");
        from_std.map(|import| import.name.as_str())
    }
}

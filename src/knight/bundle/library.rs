//! The crates that a bundle can hold, cut into modules, items and methods.

use super::imports;
use super::source::{Kind, Names, Source};
use crate::system::checkout::Checkout;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ops::Range;
use std::rc::Rc;

pub const OURS: &str = "knight_oj";
pub const PROCONIO: &str = "proconio";
pub const ITERTOOLS: &str = "itertools";
/// The proconio stand-in's global source of words.
pub const STDIN: &str = "__stdin";

/// A path that starts with a crate's name.
pub type Segments = Vec<String>;

pub struct Module {
    pub path: Segments,
    pub public: bool,
    pub source: Rc<Source>,
    /// The tokens of its `//!` comment.
    pub header: Range<usize>,
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
}

pub struct Item {
    pub tokens: Range<usize>,
    /// Such as `fn` or `impl`.
    pub keyword: usize,
    pub public: bool,
    /// The functions and constants of an `impl` or a trait.
    pub members: Vec<Item>,
}

pub struct Import {
    pub visibility: String,
    /// As written.
    pub path: Segments,
    pub name: String,
}

/// Each module comes before its children, which are in the order of their declarations.
#[derive(Default)]
pub struct Library {
    pub modules: Vec<Module>,
}

impl Library {
    /// Loads each crate from its root file. A `swap` puts another file in the place of one.
    pub fn load(checkout: &Checkout, crates: &[&str], swaps: &[(&str, &str)]) -> Result<Library> {
        let read = |file: &str| {
            let swap = swaps.iter().find(|(old, _)| *old == file);
            checkout.source(swap.map_or(file, |(_, new)| new))
        };
        let mut library = Library::default();
        for &name in crates {
            let stem = if name == OURS {
                "src".to_string()
            } else {
                format!("src/knight/bundle/standins/{name}")
            };
            library.add_file(&read, vec![name.to_string()], true, &stem)?;
        }
        Ok(library)
    }

    fn add_file(&mut self, read: Reader, path: Segments, public: bool, stem: &str) -> Result<()> {
        let files = ["/lib.rs", "/mod.rs", ".rs"].map(|ending| format!("{stem}{ending}"));
        let (file, text) = (files.iter().find_map(|file| Some((file, read(file)?))))
            .with_context(|| format!("cannot read {stem}.rs or {stem}/mod.rs"))?;
        let source = Source::parse(&text).with_context(|| format!("in {file}"))?;
        self.add(read, path, public, stem, Rc::new(source), 0)
    }

    /// Adds the module whose tokens begin at `first`, and its children.
    fn add(
        &mut self,
        read: Reader,
        path: Segments,
        public: bool,
        stem: &str,
        source: Rc<Source>,
        first: usize,
    ) -> Result<()> {
        let header =
            first..first + (first..).take_while(|&it| source.at(it).starts_with("//!")).count();
        let (mut items, mut imports, mut children) = (Vec::new(), Vec::new(), Vec::new());
        for item in split(&source, header.end) {
            let words =
                |tokens: &[usize]| tokens.iter().map(|&it| source.at(it).to_string()).collect_vec();
            let before = (item.tokens.start..item.keyword).collect_vec();
            match source.at(item.keyword) {
                _ if before.iter().any(|&it| source.reads(it, &["cfg", "(", "test", ")"])) => {}
                "mod" => children.push(item),
                "use" => {
                    let visibility =
                        words(&before).into_iter().skip_while(|word| word != "pub").join("");
                    let leaves =
                        imports::parse(&source, item.keyword).into_iter().flat_map(|it| it.0);
                    imports.extend(leaves.map(|leaf| Import {
                        visibility: visibility.clone(),
                        path: words(&leaf.segments),
                        name: source.at(leaf.name).to_string(),
                    }));
                }
                _ => items.push(item),
            }
        }
        self.modules.push(Module {
            path: path.clone(),
            public,
            source: source.clone(),
            header,
            items,
            imports,
        });
        for Item { keyword, public, .. } in children {
            let name = source.at(keyword + 1);
            let (path, stem) =
                ([&path[..], &[name.to_string()]].concat(), format!("{stem}/{name}"));
            match source.at(keyword + 2) {
                "{" => self.add(read, path, public, &stem, source.clone(), keyword + 3)?,
                _ => self.add_file(read, path, public, &stem)?,
            }
        }
        Ok(())
    }

    pub fn crates(&self) -> impl Iterator<Item = &str> {
        self.modules
            .iter()
            .filter(|module| module.path.len() == 1)
            .map(|module| &module.path[0][..])
    }

    fn module(&self, path: &[String]) -> Option<&Module> {
        self.modules.iter().find(|module| module.path == path)
    }

    /// The names of the items with any of these keywords.
    pub fn names(&self, keywords: &[&str]) -> Names {
        let items = self
            .modules
            .iter()
            .flat_map(|module| module.items.iter().map(|item| (&module.source, item.keyword)));
        let items = items.filter(|(source, keyword)| keywords.contains(&source.at(*keyword)));
        items.map(|(source, keyword)| source.at(keyword + 1).to_string()).collect()
    }

    pub fn defines(&self, name: &str) -> bool {
        self.modules.iter().any(|module| {
            let is_item = |item: &Item| item.public && module.source.at(item.keyword + 1) == name;
            module.items.iter().any(is_item)
                || module.imports.iter().any(|it| it.visibility == "pub" && it.name == name)
                || (module.public && module.path.ends_with(&[name.into()]))
        })
    }

    /// Whether the root of the crate `home` has a `pub use` of `name`.
    pub fn exports(&self, home: &str, name: &str) -> bool {
        let imports = self.module(&[home.to_string()]).into_iter().flat_map(|root| &root.imports);
        imports.into_iter().any(|import| import.visibility == "pub" && import.name == name)
    }

    /// Where `path`, written in `module`, leads once every private module is merged into its
    /// parent. `None` if it leads out of the library, or to a macro, which lives at the very top.
    pub fn resolve(&self, path: &[String], module: &[String]) -> Option<Segments> {
        let supers = path.iter().take_while(|&segment| segment == "super").count();
        let absolute = match &path[0][..] {
            "crate" if module[0] == OURS => [&module[..1], &path[1..]].concat(),
            "crate" => path[1..].to_vec(),
            "self" => [module, &path[1..]].concat(),
            "super" => [&module[..module.len().saturating_sub(supers)], &path[supers..]].concat(),
            _ if self.module(&[module, &path[..1]].concat()).is_some() => [module, path].concat(),
            _ => path.to_vec(),
        };
        self.module(absolute.get(..1)?).map(|_| self.merged(&absolute))
    }

    /// An absolute path without its private modules.
    pub fn merged(&self, path: &[String]) -> Segments {
        let stays =
            |&depth: &usize| self.module(&path[..=depth]).is_none_or(|module| module.public);
        (0..path.len()).filter(stays).map(|depth| path[depth].clone()).collect()
    }
}

type Reader<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The items from `first` to the end of its brackets, without inner attributes.
fn split(source: &Source, first: usize) -> Vec<Item> {
    let (mut items, mut start, mut keyword) = (Vec::new(), first, None);
    for index in source.siblings(first) {
        let word = source.at(index);
        let is_qualifier =
            matches!(word, "pub" | "unsafe" | "async") || source.reads(index, &["const", "fn"]);
        if keyword.is_none() && source.is(index, Kind::Word) && !is_qualifier {
            keyword = Some(index);
        }
        let Some(at) = keyword else {
            if source.before(index) == "!" {
                start = source.after(index);
            }
            continue;
        };
        if word == ";"
            || (word == "{" && !matches!(source.at(at), "const" | "static" | "type" | "use"))
        {
            let public = (start..at).any(|it| source.at(it) == "pub" && source.at(it + 1) != "(");
            let has_members = matches!(source.at(at), "impl" | "trait");
            let members = if has_members { split(source, index + 1) } else { Vec::new() };
            items.push(Item { tokens: start..source.after(index), keyword: at, public, members });
            (start, keyword) = (source.after(index), None);
        }
    }
    items
}

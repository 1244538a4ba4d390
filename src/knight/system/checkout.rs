//! The project's files: the working tree inside a checkout, and a built-in copy elsewhere.

use crate::fixtures::{files_in, has_ending, is_beyond, is_hidden, INPUT_ENDINGS};
use anyhow::{Context, Error, Result};
use include_dir::{Dir, DirEntry};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folders of which `knight` holds a copy. `build.rs` says why only a release build has any.
#[cfg(embedded)]
static COPIES: &[(&str, Dir)] = &[
    ("src/", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("inputs/", include_dir::include_dir!("$CARGO_MANIFEST_DIR/inputs")),
];
#[cfg(not(embedded))]
static COPIES: &[(&str, Dir)] = &[];

pub struct Checkout {
    /// `None` outside a checkout.
    pub root: Option<PathBuf>,
}

impl Checkout {
    /// The checkout that holds `file`, or else the one that holds the current folder.
    pub fn around(file: &Path) -> Checkout {
        let places = [file.canonicalize(), env::current_dir()];
        let mut folders = places.iter().flatten().flat_map(|place| place.ancestors());
        let root = folders.find(|folder| is_root(folder)).map(Path::to_path_buf);
        Checkout { root }
    }

    /// The text of a file such as `src/lib.rs`.
    pub fn source(&self, file: &str) -> Option<String> {
        String::from_utf8(self.read(Path::new(file)).ok()?).ok()
    }

    /// The names of the files directly in `src/bin`.
    pub fn solutions(&self) -> Result<Vec<String>> {
        let files = self.list(Path::new("src/bin"))?;
        let files = files.iter().filter(|file| file.iter().count() == 1);
        let names = files.filter_map(|file| file.to_str()?.strip_suffix(".rs"));
        Ok(names.map(String::from).sorted().collect())
    }

    /// The texts of the inputs of `solution`, other than those in `beyond/`.
    pub fn inputs(&self, solution: &str) -> Result<Vec<Vec<u8>>> {
        let folder = Path::new("inputs").join(solution);
        let mut files = self.list(&folder)?;
        files.retain(|file| has_ending(file, INPUT_ENDINGS) && !is_beyond(file));
        files.iter().map(|file| self.read(&folder.join(file))).collect()
    }

    /// The checkout that files are read from, or `None` for the built-in copy.
    fn on_disk(&self) -> Option<&Path> {
        match self.root.as_deref() {
            None if COPIES.is_empty() => Some(Path::new(env!("CARGO_MANIFEST_DIR"))),
            root => root,
        }
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>> {
        let bytes = match self.on_disk() {
            Some(root) => fs::read(root.join(file)).ok(),
            None => copy_of(file).and_then(DirEntry::as_file).map(|it| it.contents().to_vec()),
        };
        bytes.with_context(|| format!("cannot read {}", file.display()))
    }

    /// The visible files at any depth, by their paths from `folder`.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        match self.on_disk() {
            Some(root) => files_in(&root.join(folder)).map_err(Error::msg),
            None => Ok(copy_of(folder).map(copied_files_in).unwrap_or_default()),
        }
    }
}

fn copy_of(path: &Path) -> Option<&'static DirEntry<'static>> {
    COPIES.iter().find_map(|(top, copy)| copy.get_entry(path.strip_prefix(top).ok()?))
}

fn copied_files_in(folder: &DirEntry) -> Vec<PathBuf> {
    let mut entries = vec![folder];
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        files.extend(entry.as_file().and_then(|it| it.path().strip_prefix(folder.path()).ok()));
    }
    files.into_iter().filter(|file| !is_hidden(file)).map(Path::to_path_buf).collect()
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let package = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    manifest.lines().any(|line| line.trim() == package) && folder.join("src/lib.rs").exists()
}

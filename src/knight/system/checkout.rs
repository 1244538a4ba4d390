//! The project's files: the working tree inside a checkout, and a built-in copy elsewhere.

use super::fixture::INPUT_ENDINGS;
use include_dir::Dir;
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
        String::from_utf8(self.read(file)?).ok()
    }

    /// The names of the files directly in `src/bin`.
    pub fn solutions(&self) -> Vec<String> {
        self.stems("src/bin", ".rs")
    }

    /// The texts of the inputs directly in `inputs/<solution>`.
    pub fn inputs(&self, solution: &str) -> Vec<Vec<u8>> {
        let folder = format!("inputs/{solution}");
        let mut texts = Vec::new();
        for ending in INPUT_ENDINGS {
            for case in self.stems(&folder, &format!(".{ending}")) {
                texts.extend(self.read(&format!("{folder}/{case}.{ending}")));
            }
        }
        texts
    }

    /// The checkout that files are read from, or `None` for the built-in copy.
    fn on_disk(&self) -> Option<&Path> {
        match self.root.as_deref() {
            None if COPIES.is_empty() => Some(Path::new(env!("CARGO_MANIFEST_DIR"))),
            root => root,
        }
    }

    fn read(&self, file: &str) -> Option<Vec<u8>> {
        if let Some(root) = self.on_disk() {
            return fs::read(root.join(file)).ok();
        }
        let copy = COPIES.iter().find_map(|(top, copy)| copy.get_file(file.strip_prefix(top)?))?;
        Some(copy.contents().to_vec())
    }

    fn list(&self, folder: &str) -> Vec<PathBuf> {
        if let Some(root) = self.on_disk() {
            let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
            return entries.map(|entry| entry.path()).collect();
        }
        let copy = COPIES.iter().find_map(|(top, copy)| copy.get_dir(folder.strip_prefix(top)?));
        copy.into_iter().flat_map(Dir::files).map(|file| file.path().to_path_buf()).collect()
    }

    /// The names, without their `ending`, of the visible files directly in `folder`.
    fn stems(&self, folder: &str, ending: &str) -> Vec<String> {
        let files = self.list(folder);
        let names = files.iter().filter_map(|file| file.file_name()?.to_str());
        let stems = names.filter_map(|name| name.strip_suffix(ending));
        stems.filter(|stem| !stem.starts_with('.')).map(String::from).sorted().collect()
    }
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let package = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    manifest.lines().any(|line| line.trim() == package) && folder.join("src/lib.rs").exists()
}

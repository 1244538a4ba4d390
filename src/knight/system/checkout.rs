//! The project's sources: the working tree inside a checkout, and a built-in copy elsewhere.

use crate::fixtures::walk::SIDES;
use crate::solutions::{self, Solutions};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The path and the bytes of each Rust file in `src`. `build.rs` says why only a release build has
/// any.
static COPIES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/copies.rs"));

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
    pub fn source(&self, file: &Path) -> Option<String> {
        let bytes = match self.on_disk() {
            Some(root) => fs::read(root.join(file)).ok()?,
            None => COPIES.iter().find(|(path, _)| Path::new(path) == file)?.1.to_vec(),
        };
        String::from_utf8(bytes).ok()
    }

    pub fn solutions(&self) -> Solutions {
        match self.on_disk() {
            Some(root) => solutions::in_checkout(root),
            None => solutions::among(COPIES.iter().map(|(path, _)| Path::new(path))),
        }
    }

    /// The checkout that files are read from, or `None` for the built-in copy.
    fn on_disk(&self) -> Option<&Path> {
        match self.root.as_deref() {
            None if COPIES.is_empty() => Some(Path::new(env!("CARGO_MANIFEST_DIR"))),
            root => root,
        }
    }
}

/// Whether `file` exists under the `inputs/` or `expected/` of any checkout, through links or not.
pub fn holds_fixture(file: &Path) -> bool {
    let is_fixtures_folder = |folder: &Path| {
        let name = folder.file_name().unwrap_or_default();
        SIDES.iter().any(|(_, top)| name.eq_ignore_ascii_case(top))
            && folder.parent().is_some_and(is_root)
    };
    let paths = [file.canonicalize(), std::path::absolute(file)];
    // What comes before a `..` need not hold the file.
    let mut folders = paths
        .iter()
        .flatten()
        .flat_map(|path| path.ancestors().take_while(|it| !it.ends_with("..")));
    file.is_file() && folders.any(is_fixtures_folder)
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let package = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    manifest.lines().any(|line| line.trim() == package) && folder.join("src/lib.rs").exists()
}

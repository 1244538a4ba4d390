//! The project's sources: the working tree inside a checkout, and a built-in copy elsewhere.

use crate::fixtures::walk::SIDES;
use crate::solutions::{self, Solutions};
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The path and the bytes of each Rust file in `src`. `build.rs` says why only a release build has
/// any.
static COPIES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/copies.rs"));

pub struct Checkout {
    /// `None` outside a checkout.
    pub root: Option<PathBuf>,
    /// The checkout that files are read from, or `None` for the built-in copy.
    on_disk: Option<PathBuf>,
}

impl Checkout {
    /// The checkout that holds `file`, or else the one that holds the current folder.
    pub fn around(file: &Path) -> Checkout {
        let root = root_above(file).or_else(|| root_above(Path::new(".")));
        let mut on_disk = root.clone();
        if root.is_none() && COPIES.is_empty() {
            let own = env::current_exe().ok().and_then(|program| root_above(&program));
            on_disk = Some(own.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        }
        Checkout { root, on_disk }
    }

    /// Fails if there are no files to read.
    pub fn ensure_there(&self) -> Result<()> {
        match &self.on_disk {
            Some(root) if !is_root(root) => bail!(
                "a debug build of knight reads its sources from {}, and they are gone: \
                 run it in a checkout, or install it without --debug",
                root.display()
            ),
            _ => Ok(()),
        }
    }

    /// The text of a file such as `src/lib.rs`.
    pub fn source(&self, file: &Path) -> Option<String> {
        let bytes = match &self.on_disk {
            Some(root) => fs::read(root.join(file)).ok()?,
            None => COPIES.iter().find(|(path, _)| Path::new(path) == file)?.1.to_vec(),
        };
        String::from_utf8(bytes).ok()
    }

    pub fn solutions(&self) -> Solutions {
        match &self.on_disk {
            Some(root) => solutions::in_checkout(root),
            None => solutions::among(COPIES.iter().map(|(path, _)| Path::new(path))),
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

fn root_above(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()?.ancestors().find(|folder| is_root(folder)).map(Path::to_path_buf)
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let package = concat!("name = \"", env!("CARGO_PKG_NAME"), '"');
    manifest.lines().any(|line| line.trim() == package) && folder.join("src/lib.rs").exists()
}

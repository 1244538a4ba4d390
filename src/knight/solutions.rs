//! The solutions, as cargo finds them. The runner of `cargo test` shares this file.

use super::fixtures::names::is_hidden;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const FOLDER: &str = "src/bin";

/// The source of each solution by its name, as a path from the checkout's root.
pub type Solutions = BTreeMap<String, PathBuf>;

pub fn in_checkout(root: &Path) -> Solutions {
    let entries = WalkDir::new(root.join(FOLDER)).follow_links(true).max_depth(2);
    let files = entries.into_iter().flatten().collect_vec();
    among(files.iter().flat_map(|file| file.path().strip_prefix(root)))
}

pub fn among<'a>(files: impl Iterator<Item = &'a Path>) -> Solutions {
    files.filter_map(|file| Some((name_of(file)?.to_string(), file.to_path_buf()))).collect()
}

/// The `NAME` of `src/bin/NAME.rs` or of `src/bin/NAME/main.rs`.
fn name_of(file: &Path) -> Option<&str> {
    let inside = file.strip_prefix(FOLDER).ok().filter(|inside| !is_hidden(inside))?;
    match inside.iter().collect_vec()[..] {
        [name] => name.to_str()?.strip_suffix(".rs"),
        [name, main] if main == "main.rs" => name.to_str(),
        _ => None,
    }
}

//! The solutions that exist. A binary that is left in `target` is none.

use crate::common::knight::fixtures::names::is_hidden;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// As cargo finds them: `src/bin/NAME.rs`, or `src/bin/NAME/main.rs`.
pub fn solutions(root: &Path) -> BTreeSet<String> {
    let folder = root.join("src/bin");
    let solution = |name: PathBuf| {
        let is_folder = folder.join(&name).join("main.rs").is_file();
        Some(name.to_str()?.strip_suffix(if is_folder { "" } else { ".rs" })?.to_string())
    };
    names_in(&folder).into_iter().filter_map(solution).collect()
}

/// The visible names directly in `folder`. A missing folder has none.
pub fn names_in(folder: &Path) -> BTreeSet<PathBuf> {
    if !folder.exists() {
        return BTreeSet::new();
    }
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into());
    names.filter(|name: &PathBuf| !is_hidden(name)).collect()
}

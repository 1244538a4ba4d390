//! The file that a bundle is written to, which is never one of the user's own.

use crate::system::text;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// The last line of every bundle.
const MARK: &str = "// Bundled by knight-oj, which may overwrite a file that ends with this line.";

pub fn marked(bundle: &str) -> String {
    format!("{}\n{MARK}\n", bundle.trim_end().trim_end_matches(MARK).trim_end())
}

/// Fails if `file` is a regular file with anything in it but an earlier bundle.
pub fn ensure_replaceable(file: &Path) -> Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    let name = file.display();
    let old = File::open(file).with_context(|| format!("cannot read {name}"))?;
    let old = text::head(text::decoded(old))?;
    let old = old.trim_ascii();
    ensure!(
        old.is_empty() || old.ends_with(MARK.as_bytes()),
        "{name} is not an earlier bundle, so it is left alone: give -o another name, or delete it"
    );
    Ok(())
}

/// Writes beside `file` and then renames, so that a failed write leaves the old contents.
pub fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = &file.canonicalize().unwrap_or(file.to_path_buf());
    let old = file.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(file, text);
    }
    let folder = file.parent().unwrap_or(file);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.persist(file)?;
    Ok(())
}

//! Keeps an option that writes a file from destroying its user's work.

use crate::text::decoding::stream_decoder;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// No file that `knight` writes has this much text, so no more of one is read.
const MAX_REPLACED_BYTES: u64 = 2 << 20;

/// Gives the text that `file` holds now, which is empty if it is new. Fails if it is read-only, or
/// holds a text that `is_ours` rejects. `rule` words that test.
///
/// Call it before the work, and again just before `replace`, since the file may change meanwhile.
pub fn replaceable_text(file: &Path, is_ours: fn(&[u8]) -> bool, rule: &str) -> Result<Vec<u8>> {
    let mut old = Vec::new();
    if !file.is_file() && !file.is_dir() {
        return Ok(old);
    }
    let name = file.display();
    ensure!(!file.metadata()?.permissions().readonly(), "{name} is read-only, so it is left alone");
    let opened = File::options().read(true).write(true).open(file);
    opened
        .and_then(|it| stream_decoder(it).take(MAX_REPLACED_BYTES).read_to_end(&mut old))
        .with_context(|| format!("cannot replace {name}"))?;
    ensure!(
        old.len() < MAX_REPLACED_BYTES as usize && is_ours(&old),
        "{name} is left alone, since {rule}: give another name, or delete it"
    );
    Ok(old)
}

/// Writes beside `file` and then renames, so that a failed write leaves the old contents.
pub fn replace(file: &Path, text: &[u8]) -> io::Result<()> {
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
    draft.write_all(text)?;
    draft.persist(file)?;
    Ok(())
}

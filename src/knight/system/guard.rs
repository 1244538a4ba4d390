//! Keeps an option that writes a file from destroying its user's work.

use crate::text::decoding::stream_decoder;
use crate::text::limit::{head, MAX_OUTPUT_BYTES};
use anyhow::{ensure, Context, Result};
use std::fs::File;
use std::path::Path;

/// Fails if `file` is read-only, or holds a text that `is_ours` rejects. `rule` words that test.
pub fn ensure_replaceable(file: &Path, is_ours: fn(&[u8]) -> bool, rule: &str) -> Result<()> {
    if !file.is_file() && !file.is_dir() {
        return Ok(());
    }
    let name = file.display();
    ensure!(!file.metadata()?.permissions().readonly(), "{name} is read-only, so it is left alone");
    let old =
        File::options().read(true).write(true).open(file).and_then(|it| head(stream_decoder(it)));
    let old = old.with_context(|| format!("cannot replace {name}"))?;
    ensure!(
        old.len() < MAX_OUTPUT_BYTES && is_ours(&old),
        "{name} is left alone, since {rule}: give another name, or delete it"
    );
    Ok(())
}

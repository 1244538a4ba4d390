//! `--save`: writes the failing input to a file, and loses nothing by it.

use super::excerpt::{is_shown_whole, legible};
use super::report::labelled;
use crate::system::{checkout::holds_fixture, guard};
use crate::text::letters::has_word;
use anyhow::{ensure, Context, Result};
use std::io::{self, Write};
use std::path::Path;

const RULE: &str = "--save replaces only a few short lines with no letters";

/// What `file` holds now. Fails unless it may be replaced.
pub fn old_text(file: &Path) -> Result<String> {
    ensure!(
        !holds_fixture(file),
        "{} is left alone, since --save replaces no fixture: give another name",
        file.display()
    );
    let is_quotable = |old: &[u8]| !has_word(old) && is_shown_whole(&legible(old));
    Ok(legible(&guard::replaceable_text(file, is_quotable, RULE)?))
}

/// Ends the report with the old text, and then with the news that `input` has replaced it.
pub fn save(file: &Path, input: &[u8]) -> Result<()> {
    let name = file.display();
    let old = old_text(file)?;
    if !old.trim().is_empty() {
        writeln!(io::stdout(), "{}", labelled("note:", &format!("{name} held:\n{old}")))
            .with_context(|| format!("{name} is left alone, since its text could not be shown"))?;
    }
    guard::replace(file, input).with_context(|| format!("cannot write {name}"))?;
    // It is saved even if nobody reads this.
    let _ =
        writeln!(io::stdout(), "{}", labelled("saved:", &format!("the input is now in {name}")));
    Ok(())
}

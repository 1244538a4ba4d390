//! The file that a bundle is written to, which is never one of the user's own.

use crate::system::guard::replaceable_text;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

/// How the last line of every bundle begins. The checksum of the other lines follows.
const MARK: &str = "// Bundled by knight-oj";

/// The bundle with its mark, in place of any earlier one.
pub fn marked(bundle: &str) -> String {
    let bundle = bundle.trim_end();
    let code = match bundle.rsplit_once('\n') {
        Some((code, last)) if last.starts_with(MARK) => code.trim_end(),
        _ => bundle,
    };
    format!("{code}\n{}\n", mark_of(code))
}

pub fn ensure_replaceable(file: &Path) -> Result<()> {
    replaceable_text(file, is_untouched, "-o replaces only an unedited bundle")?;
    Ok(())
}

/// Whether a file's text is blank, or a bundle that nobody has edited.
fn is_untouched(file: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(file) else { return false };
    let Some((code, last)) = text.trim_end().rsplit_once(['\n', '\r']) else {
        return text.trim_end().is_empty();
    };
    last == mark_of(code.trim_end())
}

/// Every style of line end counts as LF, so that an editor may change those.
fn mark_of(code: &str) -> String {
    let mut lines = code.split('\n').map(|line| line.trim_end_matches('\r').replace('\r', "\n"));
    format!("{MARK}, checksum {:08x}.", crc32fast::hash(lines.join("\n").as_bytes()))
}

//! The file that a bundle is written to, which is never one of the user's own.

use std::fs::{self, File};
use std::io::{self, Write};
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
    format!("{code}\n{MARK}, checksum {:08x}.\n", crc32fast::hash(code.as_bytes()))
}

/// Whether a file's text is blank, or a bundle that nobody has edited.
pub fn is_untouched(file: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(file) else { return false };
    let text = text.trim_end().replace("\r\n", "\n").replace('\r', "\n");
    text.is_empty() || marked(&text).trim_end() == text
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

//! What `--plain` leaves out of the solution itself.

use crate::bundle::source::{Edits, Source};

/// The text without the `from Input::stdin()...,` of each `input!`, which then reads
/// stdin itself, and whether there is an `input!` and every one had that.
pub fn without_checks(source: &Source) -> (String, bool) {
    let (mut edits, mut all) = (Edits::new(), true);
    for call in source.find(&["input", "!"]) {
        let is_checked = source.reads(call + 3, &["from", "Input", "::", "stdin"]);
        match is_checked.then(|| source.siblings(call + 3).find(|&it| source.at(it) == ",")) {
            Some(Some(comma)) if comma + 1 < source.tokens.len() => {
                let bytes = source.bytes(call + 3..comma + 1);
                let rest = source.text[bytes.end..].trim_start();
                edits.push((bytes.start..source.text.len() - rest.len(), String::new()));
                // What is left may fit on the line of the braces.
                let call = source.bytes(call + 2..source.after(call + 2));
                let kinds = source.text[bytes.end..call.end - 1].trim();
                if !kinds.contains('\n') && !kinds.contains("//") {
                    let kinds = format!(" {} ", kinds.trim_end_matches(','));
                    edits.push((call.start + 1..call.end - 1, kinds));
                }
            }
            _ => all = false,
        }
    }
    let all = all && !edits.is_empty();
    (source.edited(0..source.text.len(), edits), all)
}

//! How `--plain` lays out the solution itself.

use super::fastout::BEFORE_STATEMENT;
use crate::bundle::source::Source;
use std::collections::BTreeSet;

/// Lays out the `edited` text, which has as many lines as the `original`, as a person would.
/// The emptied lines go, and `imports` take the place of the first import among them.
pub fn tidy(original: &Source, edited: &str, mut imports: Vec<String>) -> String {
    // A program that asks for its line numbers has to keep them.
    if original.has(&["line", "!"]) {
        return [vec![edited.trim_end().to_string()], imports].concat().join("\n");
    }
    let top_imports = original.siblings(0).filter(|&index| original.at(index) == "use");
    let import_starts: BTreeSet<usize> =
        top_imports.map(|it| original.tokens[it].bytes.start).collect();
    let mut lines: Vec<String> = Vec::new();
    let mut follows_gap = false;
    let mut next_start = 0;
    for (old, new) in original.text.split('\n').zip(edited.split('\n')) {
        let is_import = import_starts.contains(&next_start);
        next_start += old.len() + 1;
        let is_blank = new.trim().is_empty();
        if is_blank && old != new {
            if is_import {
                lines.append(&mut imports);
            }
            follows_gap = lines.last().is_none_or(|line| line.is_empty());
            continue;
        }
        if old != new && !old.contains(BEFORE_STATEMENT) {
            let broken = format!("\n    {}\n    ", BEFORE_STATEMENT.trim());
            lines.push(new.replace(BEFORE_STATEMENT, &broken));
        } else if !(is_blank && follows_gap) {
            lines.push(new.to_string());
        }
        follows_gap = false;
    }
    if !imports.is_empty() {
        if lines.last().is_some_and(|line| !line.is_empty()) {
            lines.push(String::new());
        }
        lines.append(&mut imports);
    }
    lines.join("\n").trim_end().to_string()
}

/// The text with `#![allow(unused)]` below its header, or on its first line if lines must not move.
pub fn allowing_unused(text: &str) -> String {
    let is_header =
        |line: &&str| line.starts_with("//!") || (line.starts_with("#!") && !line.contains('['));
    let header_length = text.split_inclusive('\n').take_while(is_header).map(str::len).sum();
    let (header, code) = text.split_at(header_length);
    let gap = if code.contains("line!") { " " } else { "\n" };
    format!("{header}#![allow(unused)]{gap}{code}")
}

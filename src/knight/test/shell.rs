//! Writes a line for a Unix shell that repeats a run.

use crate::system::platform::System;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;

pub fn piping(input: &str, command: &[OsString]) -> String {
    let line = input.strip_suffix('\n').unwrap_or(input);
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let feed = if line.is_empty() {
        "echo".to_string()
    } else if line.split(' ').all(is_number) {
        format!("echo {line}")
    } else {
        format!("printf '{}'", input.char_indices().map(escaped).join(""))
    };
    format!("{feed} | {}", quoted(command))
}

pub fn redirecting(input: &Path, command: &[OsString]) -> String {
    format!("{} < {}", quoted(command), quoted(&[input.into()]))
}

/// A character as it has to stand in the single-quoted format of a `printf`.
fn escaped((index, character): (usize, char)) -> String {
    match character {
        '\n' => r"\n".to_string(),
        '\\' => r"\\".to_string(),
        '%' => "%%".to_string(),
        '\'' => r"'\''".to_string(),
        // A dash at the start would be taken for an option.
        '-' if index == 0 => r"\055".to_string(),
        _ if character.is_control() => {
            character.to_string().bytes().map(|byte| format!(r"\{byte:03o}")).collect()
        }
        _ => character.to_string(),
    }
}

fn quoted(words: &[OsString]) -> String {
    words.iter().map(|word| System::Unix.quoted(&word.to_string_lossy())).join(" ")
}

//! Writes a line for a Unix shell that repeats a run.

use crate::system::platform::System;
use itertools::Itertools;
use std::ffi::OsString;

pub fn piping(input: &str, command: &[OsString]) -> String {
    let line = input.strip_suffix('\n').unwrap_or(input);
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let feed = if line.is_empty() {
        "echo".to_string()
    } else if line.split(' ').all(is_number) {
        format!("echo {line}")
    } else {
        let lines = line.split('\n').map(OsString::from).collect_vec();
        format!(r"printf '%s\n' {}", quoted(&lines))
    };
    format!("{feed} | {}", quoted(command))
}

pub fn quoted(words: &[OsString]) -> String {
    words.iter().map(|word| System::Unix.quoted(&word.to_string_lossy())).join(" ")
}

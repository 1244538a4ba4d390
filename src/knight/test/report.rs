//! Words a failure for the terminal.

use super::runner::Failure;
use itertools::Itertools;
use std::ffi::OsString;

const SHOWN_LINES: usize = 10;

/// The words as a shell line.
pub fn quoted(words: &[OsString]) -> String {
    let words = words.iter().map(|word| word.to_string_lossy()).collect_vec();
    shlex::try_join(words.iter().map(|word| &word[..])).unwrap_or_default()
}

pub fn describe(Failure { verdict, input, expected, run }: &Failure, repeat: &str) -> String {
    let parts = [
        ("input:", Some(&input[..])),
        ("expected:", expected.as_ref().map(String::as_bytes)),
        ("got:", Some(&run.stdout[..])),
        ("stderr:", Some(&run.stderr[..]).filter(|text| !text.is_empty())),
    ];
    let parts = parts.into_iter().filter_map(|(label, text)| {
        let lines = excerpt(String::from_utf8_lossy(text?).trim_end(), label == "stderr:");
        Some(format!("{label:<10}{}\n", lines.join("\n          ")))
    });
    // The program's escape codes must not reach the terminal.
    let text = format!("{verdict}\n{}", parts.collect::<String>());
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?") + "repeat:   " + repeat
}

/// The start of `text`, or its end, with `...` for the rest.
fn excerpt(text: &str, from_end: bool) -> Vec<String> {
    let count = text.lines().count();
    let lines = text.lines().skip(if from_end { count.saturating_sub(SHOWN_LINES) } else { 0 });
    let cut = |line: &str| match line.chars().count().saturating_sub(200) {
        0 => line.to_string(),
        extra if from_end => format!("...{}", line.chars().skip(extra).collect::<String>()),
        _ => format!("{line:.200}..."),
    };
    let mut lines = lines.take(SHOWN_LINES).map(cut).collect_vec();
    match count {
        0 => lines.push("(nothing)".to_string()),
        1..=SHOWN_LINES => {}
        _ => lines.insert(if from_end { 0 } else { SHOWN_LINES }, "...".to_string()),
    }
    lines
}

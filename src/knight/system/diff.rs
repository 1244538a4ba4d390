//! Compares the bytes of an output with those of an expected file. The tests share this file.

use super::super::text::escaping::visible;

const MAX_DIFFERENCES: usize = 10;
const MAX_COLUMNS: usize = 200;
/// How much of a long line is shown before the place where it differs.
const CONTEXT: usize = 40;

/// The lines of `text` without what a diff ignores: a byte-order mark, the style of line ends,
/// blanks that end a line or the text, and the Ctrl-Z that ends a DOS file.
pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    let mut text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    while let [rest @ .., b' ' | b'\t' | b'\r' | b'\n' | b'\x1a'] = text {
        text = rest;
    }
    let lines = text.split(|&byte| byte == b'\n').map(|it| it.strip_suffix(b"\r").unwrap_or(it));
    lines.flat_map(|it| it.split(|&byte| byte == b'\r')).map(<[u8]>::trim_ascii_end).collect()
}

/// Fails with the first lines that differ.
pub fn diff(expected: &[u8], output: &[u8]) -> Result<(), String> {
    let (expected, actual) = (lines(expected), lines(output));
    let mut differences = String::new();
    let indices = 0..expected.len().max(actual.len());
    for index in indices.filter(|&it| expected.get(it) != actual.get(it)).take(MAX_DIFFERENCES) {
        let pair = [&expected, &actual].map(|lines| lines.get(index).copied().map(visible));
        let skipped = columns_to_skip(&pair);
        differences += &match skipped {
            0 => format!("\nline {}:", index + 1),
            _ => format!("\nline {}, from column {}:", index + 1, skipped + 1),
        };
        for (sign, line) in ['-', '+'].into_iter().zip(pair) {
            if let Some(line) = line {
                let shown: String = line.chars().skip(skipped).take(MAX_COLUMNS).collect();
                differences += &format!("\n{sign}{shown}");
            }
        }
    }
    if differences.is_empty() {
        return Ok(());
    }
    Err(format!("the output (+) is not the expected one (-){differences}"))
}

/// None, unless two lines differ only beyond what would be shown of them.
fn columns_to_skip(pair: &[Option<String>; 2]) -> usize {
    let [Some(expected), Some(actual)] = pair else { return 0 };
    let alike = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
    if alike < MAX_COLUMNS {
        return 0;
    }
    alike - CONTEXT
}

//! Compares an output with an expected file. The tests share this file.

use encoding_rs_io::DecodeReaderBytes;
use std::io::Read;

const MAX_DIFFERENCES: usize = 10;
const MAX_COLUMNS: usize = 200;
/// How much of a long line is shown before the place where it differs.
const CONTEXT: usize = 40;

/// The text of a file that is UTF-8 or, with a byte-order mark, UTF-16.
pub fn decoded(file: &[u8]) -> String {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(file).read_to_end(&mut bytes).expect("reading from memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The lines of `text` without what a diff ignores: a byte-order mark, the style of line ends,
/// blanks that end a line or the text, and the Ctrl-Z that ends a DOS file.
pub fn lines(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_trailer);
    text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| line.trim_end().into()).collect()
}

fn is_trailer(character: char) -> bool {
    character.is_whitespace() || character == '\x1a'
}

/// Fails with the first lines that differ.
pub fn diff(expected: &str, output: &[u8]) -> Result<(), String> {
    let expected = lines(expected);
    let actual = lines(&String::from_utf8_lossy(output));
    let mut differences = String::new();
    let indices = 0..expected.len().max(actual.len());
    for index in indices.filter(|&it| expected.get(it) != actual.get(it)).take(MAX_DIFFERENCES) {
        let pair = [expected.get(index), actual.get(index)];
        let skipped = columns_to_skip(pair);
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
fn columns_to_skip(pair: [Option<&String>; 2]) -> usize {
    let [Some(expected), Some(actual)] = pair else { return 0 };
    let alike = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
    if alike < MAX_COLUMNS {
        return 0;
    }
    alike - CONTEXT
}

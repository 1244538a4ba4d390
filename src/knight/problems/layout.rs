//! What a judge would refuse in the layout of an answer whose words are right.

use crate::fixtures::diff::differences;

/// A judge compares line by line, as the diff of a fixture does.
pub fn of_counts(output: &[u8], counts: &[String]) -> Option<String> {
    let expected = counts.join("\n");
    let first = differences(expected.as_bytes(), output).next()?;
    let line = format!("{:.200}", String::from_utf8_lossy(first.printed.unwrap_or_default()));
    Some(match counts.get(first.number - 1) {
        Some(count) => {
            format!("line {} is {line:?}, but a judge wants exactly {count:?}", first.number)
        }
        None => format!("a judge wants nothing after the answer, but {line:?} follows"),
    })
}

/// A judge reads a tour word by word, and only blanks part the words.
pub fn of_tour(output: &[u8]) -> Option<String> {
    // The words are known to be right, and these are all the marks that such words can hold.
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || ":.+".contains(c);
    let text = String::from_utf8_lossy(output);
    let mark = text.chars().find(|&c| !is_in_word(c) && !c.is_ascii_whitespace())?;
    Some(format!("the output has {mark:?}, but a judge allows only blanks between the words"))
}

pub fn of_encoding(output: &[u8]) -> Option<String> {
    let what = match output {
        [0xef, 0xbb, 0xbf, ..] => "begins with a byte-order mark",
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "is UTF-16",
        _ => return None,
    };
    Some(format!("the output {what}, but a judge wants plain text"))
}

//! Reads a file or an output as text, in whatever encoding it has. The tests share this file.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// How much of an output is kept or searched.
pub const MAX_BYTES: usize = 16 << 20;

/// `reader` without its byte-order mark. What that marks as UTF-16 is turned into UTF-8, and any
/// other bytes are left alone.
pub fn decoded(reader: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// The same for a file that is already in memory.
pub fn decode(file: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    decoded(file).read_to_end(&mut text).expect("reading from memory cannot fail");
    text
}

/// The first `MAX_BYTES`.
pub fn head(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(MAX_BYTES as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether `text` has a letter of any script. What is not UTF-8 is taken to be letters.
pub fn has_word(text: &[u8]) -> bool {
    text.utf8_chunks()
        .any(|chunk| !chunk.invalid().is_empty() || chunk.valid().contains(char::is_alphabetic))
}

/// `text` with an escape such as `\0` or `\xca` for whatever would not show as itself.
pub fn visible(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' | '\n' | ' '..='~' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

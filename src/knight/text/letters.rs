//! Tells words from numbers and punctuation.

/// Whether `text` has a letter of any script. What is not UTF-8 is taken to be letters.
pub fn has_word(text: &[u8]) -> bool {
    text.utf8_chunks()
        .any(|chunk| !chunk.invalid().is_empty() || chunk.valid().contains(char::is_alphabetic))
}

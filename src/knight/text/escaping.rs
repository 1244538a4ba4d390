//! Shows any bytes to a person.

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

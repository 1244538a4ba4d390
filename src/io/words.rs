//! Turns bytes, as people save and type them, into the plain numbers that proconio can read.

const TIMES: [char; 4] = ['x', 'X', '×', '*'];

/// The numbers of an input, each a run of ASCII digits that fits in a `u64`.
pub(super) struct Words {
    pub(super) numbers: Vec<String>,
    /// The first two were written as a size, like `8x8`.
    pub(super) sized: bool,
}

pub(super) fn split(bytes: &[u8]) -> Result<Words, String> {
    let text: String = decode(bytes)?.chars().map(plain).collect();
    let mut words = Words { numbers: Vec::new(), sized: false };
    for line in text.trim_end().trim_end_matches('\x1a').split(['\n', '\r']) {
        for word in line.split(|c: char| c.is_whitespace() || c == ';') {
            words.push(word).map_err(|fault| match line.trim() {
                line if line == word => fault,
                line => format!("{fault} (in the line {})", quote(line)),
            })?;
        }
    }
    if words.sized && words.numbers.len() < 2 {
        return Err("a size needs a number on each side of the x".to_string());
    }
    Ok(words)
}

impl Words {
    fn push(&mut self, word: &str) -> Result<(), String> {
        if let Some(piece) = word.split(TIMES).find(|piece| has_thousands(piece)) {
            return Err(format!(
                "{} could be one number or several: use spaces, not commas",
                quote(piece)
            ));
        }
        for piece in word.split(|c| ",()[]{}".contains(c)) {
            for (index, part) in piece.split(TIMES).enumerate() {
                let is_size = index > 0 && self.numbers.len() == 1 && !self.sized;
                let number = part.strip_prefix('+').unwrap_or(part);
                if (index > 0 && !is_size) || !(part.is_empty() || is_digits(number)) {
                    return Err(format!("{} {}", quote(piece), why_not(piece)));
                } else if !part.is_empty() {
                    number.parse::<u64>().map_err(|_| format!("{} is too large", quote(part)))?;
                    self.numbers.push(number.to_string());
                }
                self.sized |= is_size;
            }
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16(&units).ok().filter(|_| units.len() * 2 == rest.len())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text.filter(|text| !text.contains('\0'));
    text.ok_or_else(|| "the bytes are neither UTF-8 nor UTF-16 with a byte-order mark".to_string())
}

/// The ASCII character that `c` stands for, if there is one.
fn plain(c: char) -> char {
    match c {
        '\u{feff}' => ' ',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// True for `12,345` and `1,000,5`, but not for `(12,345)` or `100,100,5,5`.
fn has_thousands(word: &str) -> bool {
    let groups: Vec<&str> = word.trim_matches([',', '+']).split(',').collect();
    let is_group = |group: &str| group.len() == 3 && is_digits(group);
    let is_padded =
        |group: &&str| group.starts_with('0') && is_group(group.trim_end_matches([')', ']', '}']));
    let (first, rest) = (groups[0], &groups[1..]);
    let shaped = is_digits(first) && first.len() <= 3 && rest.iter().all(|group| is_group(group));
    (shaped && !rest.is_empty()) || rest.iter().any(is_padded)
}

fn why_not(word: &str) -> &'static str {
    match word.parse::<f64>() {
        Ok(_) if word.starts_with('-') => "is negative",
        Ok(_) if word.contains('.') => "is not a whole number",
        _ => "is not a number",
    }
}

/// Escapes control characters and cuts long text, so that a message stays one short line.
fn quote(text: &str) -> String {
    let head: String = text.chars().take(40).collect();
    format!("{head:?}{}", if head.len() < text.len() { "..." } else { "" })
}

//! Turns bytes, as people save and type them, into numbers.

use std::cmp::Ordering;

pub(super) const MAX_INPUT_BYTES: usize = 64 * 1024;
/// What may stand between the two sides of a size.
const TIMES: [char; 4] = ['x', 'X', '\u{d7}', '*'];

/// The numbers of an input. Each error is the fault, in one line.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Words {
    pub numbers: Vec<usize>,
    /// Each of them as it was typed, with any zeros before it.
    pub(super) typed: Vec<String>,
    /// The first two were written as a size, like `8x8`.
    pub(super) sized: bool,
}

impl Words {
    pub fn split(bytes: &[u8]) -> Result<Words, String> {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err("it is longer than 64 KiB".to_string());
        }
        let text: String = decode(bytes)?.chars().map(plain).collect();
        let mut words = Words::default();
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

    /// Takes a size such as `8x8` for one number, the side of a square board.
    pub fn with_one_side(mut self) -> Result<Words, String> {
        if self.sized {
            let rows = self.numbers.remove(0);
            self.typed.remove(0);
            let cols = self.numbers[0];
            if rows != cols {
                return Err(format!("the board is {rows}x{cols}, but must be square"));
            }
        }
        Ok(Words { sized: false, ..self })
    }

    pub fn expect_count(&self, wanted: usize) -> Result<(), String> {
        let found = self.numbers.len();
        match found.cmp(&wanted) {
            Ordering::Less => Err(self.too_few()),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(format!("too many numbers ({found})")),
        }
    }

    pub(super) fn too_few(&self) -> String {
        match self.numbers.len() {
            0 => "no numbers".to_string(),
            found => format!("too few numbers ({found})"),
        }
    }

    fn push(&mut self, word: &str) -> Result<(), String> {
        if let Some(piece) = word.split(TIMES).find(|piece| has_thousands(piece)) {
            return Err(format!(
                "{} could be one number or several: use spaces, not commas",
                quote(piece)
            ));
        }
        for piece in word.split(|c| ",()[]{}".contains(c)) {
            self.push_piece(piece)?;
        }
        Ok(())
    }

    /// Takes a number, or any part of a size: `8x8`, `8x`, `x` or `x8`.
    fn push_piece(&mut self, piece: &str) -> Result<(), String> {
        let refusal = || format!("{} {}", quote(piece), why_not(piece));
        for (index, part) in piece.split(TIMES).enumerate() {
            if index > 0 {
                // An x may only follow the first number.
                if self.numbers.len() != 1 || self.sized {
                    return Err(refusal());
                }
                self.sized = true;
            }
            if part.is_empty() {
                continue;
            }
            let digits = part.strip_prefix('+').unwrap_or(part);
            if !is_digits(digits) {
                return Err(refusal());
            }
            let too_large = |_| format!("{} is too large", quote(part));
            self.numbers.push(digits.parse().map_err(too_large)?);
            self.typed.push(part.to_string());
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
        '\u{3001}' => ',', // 、
        '\u{3010}' => '[', // 【
        '\u{3011}' => ']', // 】
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the commas in `word` may mark thousands instead of parting numbers.
fn has_thousands(word: &str) -> bool {
    let Some((head, tail)) = word.trim_matches([',', '+']).split_once(',') else { return false };
    let is_triple = |group: &str| group.len() == 3 && is_digits(group);
    // True for `12,345`, but not for `(12,345)` or `100,100,5,5`.
    let is_one_number = is_digits(head) && head.len() <= 3 && tail.split(',').all(is_triple);
    // True for `(1,000)`, since nobody pads a number of its own like that.
    let mut groups = tail.split(',').map(|group| group.trim_end_matches([')', ']', '}']));
    is_one_number || groups.any(|group| is_triple(group) && group.starts_with('0'))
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

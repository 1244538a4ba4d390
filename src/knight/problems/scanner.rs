//! Streams the words of an answer as students' programs print them: padded, bracketed,
//! comma-separated, or saved by Windows as UTF-16.

use crate::verify::Fault;
use knight_oj::solver::Square;
use std::io::{BufReader, Bytes, Read};

/// Longer than the largest count of paths.
const MAX_WORD: usize = 1_000;
/// Blanks may not go on for ever either.
const MAX_GAP: usize = 1 << 20;
const WIDE_SEPARATORS: [&[u8]; 7] = [
    "\u{a0}".as_bytes(),
    "\u{202f}".as_bytes(),
    "\u{3000}".as_bytes(),
    "\u{feff}".as_bytes(),
    "，".as_bytes(),
    // The wide space and the wide comma in GBK.
    b"\xa1\xa1",
    b"\xa3\xac",
];

pub struct Scanner<'a> {
    bytes: Bytes<BufReader<&'a mut dyn Read>>,
    /// The current word, which is empty at the end.
    word: Vec<u8>,
    /// The line of the current word or, at the end, of the last one. It counts from 1.
    pub line: usize,
    /// How many lines have ended in all that was read.
    line_ends: usize,
}

impl<'a> Scanner<'a> {
    /// Starts on the first word.
    pub fn new(decoded: &'a mut dyn Read) -> Result<Scanner<'a>, Fault> {
        let bytes = BufReader::with_capacity(1 << 16, decoded).bytes();
        let mut scanner = Scanner { bytes, word: Vec::new(), line: 1, line_ends: 0 };
        scanner.advance()?;
        Ok(scanner)
    }

    pub fn word(&self) -> Option<&[u8]> {
        if self.word.is_empty() {
            return None;
        }
        Some(&self.word)
    }

    fn advance(&mut self) -> Result<(), Fault> {
        self.word.clear();
        for (length, byte) in self.bytes.by_ref().enumerate() {
            let byte = byte?;
            self.line_ends += usize::from(byte == b'\n');
            let ends_word = match byte {
                b' ' | b'\t' | b'\n' | b'\r' | 0x0c | 0x1a | b',' | b';' | b'|' => true,
                b'[' | b']' | b'(' | b')' | b'{' | b'}' => true,
                _ => {
                    self.word.push(byte);
                    self.line = self.line_ends + 1;
                    !byte.is_ascii() && drop_wide_separator(&mut self.word)
                }
            };
            if ends_word && !self.word.is_empty() {
                break;
            }
            if self.word.len() > MAX_WORD {
                return Err(self.unexpected("a word that is not too long"));
            } else if length > MAX_GAP {
                return Err(Fault::Unreadable("more than 1 MiB of blanks in a row".to_string()));
            }
        }
        Ok(())
    }

    /// Takes the current word, which has to be an integer of any length.
    pub fn integer(&mut self) -> Result<String, Fault> {
        let digits = self.word.strip_prefix(b"-").unwrap_or(&self.word);
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(self.unexpected("a number"));
        }
        let integer = String::from_utf8_lossy(&self.word).into_owned();
        self.advance()?;
        Ok(integer)
    }

    /// Takes the current word as an integer, or gives `None` at the end.
    pub fn number(&mut self) -> Result<Option<i64>, Fault> {
        let Some(word) = self.word() else { return Ok(None) };
        let number = std::str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        let number = number.ok_or_else(|| self.unexpected("a step number"))?;
        self.advance()?;
        Ok(Some(number))
    }

    /// Takes the current word as a square such as `a1`, or gives `None` at the end.
    pub fn chess_square(&mut self) -> Result<Option<Square>, Fault> {
        let square = match self.word[..] {
            [] => return Ok(None),
            [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => {
                Square::new((rank - b'1').into(), (file - b'a').into())
            }
            _ => return Err(self.unexpected("a square such as a1")),
        };
        self.advance()?;
        Ok(Some(square))
    }

    /// Takes the words of `phrase`.
    pub fn phrase(&mut self, phrase: &str) -> Result<(), Fault> {
        for word in phrase.split_whitespace() {
            if self.word != word.as_bytes() {
                return Err(self.unexpected(&format!("`{phrase}`")));
            }
            self.advance()?;
        }
        Ok(())
    }

    pub fn end(&self) -> Result<(), Fault> {
        if self.word().is_some() {
            return Err(self.unexpected("the end of the output"));
        }
        Ok(())
    }

    pub fn unexpected(&self, expected: &str) -> Fault {
        let start: String = String::from_utf8_lossy(&self.word).chars().take(40).collect();
        let found =
            self.word().map_or("the end of the output".to_string(), |_| format!("{start:?}"));
        Fault::Unreadable(format!("expected {expected}, but found {found}"))
    }
}

/// Takes a separator of several bytes off the end of `word`, and says whether there was one.
fn drop_wide_separator(word: &mut Vec<u8>) -> bool {
    let Some(wide) = WIDE_SEPARATORS.iter().find(|wide| word.ends_with(wide)) else {
        return false;
    };
    word.truncate(word.len() - wide.len());
    true
}

//! Streams the words of an answer as students' programs print them: padded, bracketed,
//! comma-separated, or saved by Windows as UTF-16.

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, BufReader, Bytes, Read};

/// Longer than the largest count of paths.
const MAX_WORD: usize = 1_000;
/// Blanks may not go on for ever either.
const MAX_GAP: usize = 1 << 20;
const WIDE_SEPARATORS: [&str; 5] = ["\u{a0}", "\u{202f}", "\u{3000}", "\u{feff}", "，"];

/// What is wrong with an answer.
#[derive(Debug)]
pub enum Fault {
    Wrong(String),
    Unreadable(String),
    /// Not the answer's fault.
    Io(io::Error),
}

/// What stood between a word and the one before it.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub new_line: bool,
    pub closing_bracket: bool,
}

impl Gap {
    fn note(&mut self, separator: u8) {
        self.new_line |= matches!(separator, b'\n' | b'\r');
        self.closing_bracket |= matches!(separator, b']' | b')' | b'}');
    }
}

type Decoded = BufReader<DecodeReaderBytes<Box<dyn Read>, Vec<u8>>>;

pub struct Scanner {
    bytes: Bytes<Decoded>,
    /// The current word, which is empty at the end.
    word: Vec<u8>,
    gap: Gap,
    /// The separator that ended the current word.
    next_gap: Gap,
}

impl Scanner {
    /// Starts on the first word.
    pub fn new(reader: Box<dyn Read>) -> Result<Scanner, Fault> {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
        let (bytes, gap) = (BufReader::with_capacity(1 << 16, decoded).bytes(), Gap::default());
        let mut scanner = Scanner { bytes, word: Vec::new(), gap, next_gap: gap };
        scanner.advance()?;
        Ok(scanner)
    }

    pub fn word(&self) -> Option<&[u8]> {
        (!self.word.is_empty()).then_some(&self.word)
    }

    pub fn gap(&self) -> Gap {
        self.gap
    }

    pub fn advance(&mut self) -> Result<(), Fault> {
        self.word.clear();
        self.gap = std::mem::take(&mut self.next_gap);
        for (length, byte) in self.bytes.by_ref().enumerate() {
            let byte = byte.map_err(Fault::Io)?;
            let ends_word = match byte {
                b' ' | b'\t' | b'\n' | b'\r' | 0x0c | 0x1a | b',' | b';' | b'|' => true,
                b'[' | b']' | b'(' | b')' | b'{' | b'}' => true,
                _ => {
                    self.word.push(byte);
                    !byte.is_ascii() && drop_wide_separator(&mut self.word)
                }
            };
            if ends_word && self.word.is_empty() {
                self.gap.note(byte);
            } else if ends_word {
                self.next_gap.note(byte);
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

    /// Takes the current word as an integer, or gives `None` at the end.
    pub fn number(&mut self) -> Result<Option<i64>, Fault> {
        let Some(word) = self.word() else { return Ok(None) };
        let number = std::str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        let number = number.ok_or_else(|| self.unexpected("a step number"))?;
        self.advance()?;
        Ok(Some(number))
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
        self.word().map_or(Ok(()), |_| Err(self.unexpected("the end of the output")))
    }

    pub fn unexpected(&self, expected: &str) -> Fault {
        let start: String = String::from_utf8_lossy(&self.word).chars().take(40).collect();
        let found =
            self.word().map_or("the end of the output".to_string(), |_| format!("{start:?}"));
        Fault::Unreadable(format!("expected {expected}, but found {found}"))
    }
}

fn drop_wide_separator(word: &mut Vec<u8>) -> bool {
    let found = WIDE_SEPARATORS.iter().find(|wide| word.ends_with(wide.as_bytes()));
    found.inspect(|wide| word.truncate(word.len() - wide.len())).is_some()
}

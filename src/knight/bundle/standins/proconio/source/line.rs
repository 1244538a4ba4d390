//! Reads a line only when a word is wanted from it.

use super::Source;
use std::io::{BufRead, BufReader};

pub struct LineSource<R> {
    reader: R,
    pub(super) line: String,
    at: usize,
}

impl<R: BufRead> LineSource<R> {
    pub fn new(reader: R) -> Self {
        LineSource { reader, line: String::new(), at: 0 }
    }
}

impl<R: BufRead> Source<R> for LineSource<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let rest = &self.line[self.at..];
        // Bytes are quicker than chars, and nearly always enough.
        let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let len = rest[ascii..].find(char::is_whitespace).map_or(rest.len(), |more| ascii + more);
        self.at += len;
        Some(&rest[..len])
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        loop {
            self.at = self.line.len() - self.line[self.at..].trim_start().len();
            if self.at < self.line.len() {
                return false;
            }
            self.at = 0;
            self.line.clear();
            if self.reader.read_line(&mut self.line).unwrap() == 0 {
                return true;
            }
        }
    }
}

impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Self::new(BufReader::new(text.as_bytes()))
    }
}

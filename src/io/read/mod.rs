//! `input!` panics on a bad word, so it reads from a source that gives it only whole numbers.

mod tour;
mod words;

use self::words::MAX_INPUT_BYTES;
use super::report;
use crate::solver::OutOfRange;
use proconio::source::Source;
use std::fmt::Display;
use std::io::{self, BufRead, Empty, IsTerminal, Read};
use std::ops::RangeInclusive;

pub use self::tour::{read_tour, TourInput};
pub use self::words::Words;

/// A few whole numbers on stdin, for `input!` to read as `usize`. Use a bare `input!` for all else.
///
/// A pipe or a file is read to its end, and a terminal a line at a time. Bad input ends the
/// program with exit code 2, and one line that names the fault and the form that was expected.
///
/// ```no_run
/// use knight_oj::io::{print_line, Reader};
/// use proconio::input;
///
/// let mut reader = Reader::expecting("a b", "such as `1 2`");
/// input! { from &mut reader, a: usize, b: usize }
/// reader.finish();
/// reader.require("a", a, 0..=99);
/// reader.require("b", b, 0..=a);
/// print_line(a - b);
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    form: String,
    /// Whether the first number is the side of a square board.
    begins_with_side: bool,
    /// All that has been read so far.
    bytes: Vec<u8>,
    words: Words,
    /// How many numbers have been given out.
    taken: usize,
}

impl Reader {
    /// At a terminal, says on stderr that it is waiting for the numbers with these `names`, and
    /// gives the `hint`. A first number named `N` is a board's side, and may be typed like `8x8`.
    pub fn expecting(names: &str, hint: &str) -> Reader {
        let begins_with_side = names.split(' ').next() == Some("N");
        Reader { begins_with_side, ..Reader::waiting_for(format!("`{names}`, {hint}")) }
    }

    /// Refuses the input if any numbers are left over.
    pub fn finish(&self) {
        self.words.expect_count(self.taken).unwrap_or_else(|fault| self.refuse(fault));
    }

    /// Refuses the input unless `value` is in `range`.
    pub fn require(&self, name: &str, value: usize, range: RangeInclusive<usize>) {
        OutOfRange::check(name, value as u64, range).unwrap_or_else(|fault| self.refuse(fault));
    }

    fn waiting_for(form: String) -> Reader {
        if io::stdin().is_terminal() {
            report(format!("waiting for {form}"));
        }
        Reader { form, ..Reader::default() }
    }

    /// Reads on until there is a number to give out, or the input ends.
    fn has_number(&mut self) -> bool {
        while self.taken == self.words.numbers.len() {
            if self.read_more() == 0 {
                return false;
            }
            let mut words = Words::split(&self.bytes);
            if self.begins_with_side {
                words = words.and_then(Words::with_one_side);
            }
            self.words = words.unwrap_or_else(|fault| self.refuse(fault));
        }
        true
    }

    /// Gives the number of bytes that it read.
    fn read_more(&mut self) -> usize {
        // The one byte over is how an input shows that it is too long.
        let room = MAX_INPUT_BYTES + 1 - self.bytes.len();
        let mut stdin = io::stdin().lock().take(room as u64);
        let length = if io::stdin().is_terminal() {
            stdin.read_until(b'\n', &mut self.bytes)
        } else {
            stdin.read_to_end(&mut self.bytes)
        };
        length.unwrap_or_else(|cause| self.refuse(format!("it cannot be read: {cause}")))
    }

    fn refuse(&self, fault: impl Display) -> ! {
        report(format!("bad input: {fault}; expected {}", self.form));
        std::process::exit(2)
    }
}

impl Source<Empty> for Reader {
    fn next_token(&mut self) -> Option<&str> {
        if !self.has_number() {
            self.refuse(self.words.too_few());
        }
        self.taken += 1;
        Some(&self.words.typed[self.taken - 1])
    }

    fn is_empty(&mut self) -> bool {
        !self.has_number()
    }
}

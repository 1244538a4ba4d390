//! A small `Reader`. It refuses the rarer spellings, and never waits for the end of its input.

use super::report;
use std::io::{stdin, BufRead, BufReader, IsTerminal, Read, Stdin, Take};

/// Reads whole numbers. Bad input ends the program, with one line that names the fault.
pub struct Reader {
    form: String,
    stdin: BufReader<Take<Stdin>>,
    unread: std::collections::VecDeque<String>,
}

impl Reader {
    pub fn expecting(names: &str, hint: &str) -> Reader {
        let form = format!("`{names}`, {hint}");
        if stdin().is_terminal() {
            report(format!("waiting for {form}"));
        }
        let stdin = BufReader::with_capacity(1 << 17, stdin().take(64 * 1024 + 1));
        Reader { form, stdin, unread: Default::default() }
    }

    pub fn next_number(&mut self) -> usize {
        // Also take the lines that are already here, so that `finish` sees a surplus.
        while self.unread.is_empty() || !self.stdin.buffer().is_empty() {
            let mut line = String::new();
            match self.stdin.read_line(&mut line) {
                _ if self.stdin.get_ref().limit() == 0 => self.refuse("it is longer than 64 KiB"),
                Err(cause) => self.refuse(&cause.to_string()),
                Ok(0) => self.refuse("too few numbers"),
                // Windows may begin a file with a byte-order mark, and end it with Ctrl-Z.
                Ok(_) => line = line.replace('\u{feff}', " ").replace('\x1a', " \x1a"),
            }
            self.unread.extend(line.split_whitespace().map(String::from));
        }
        let word = self.unread.pop_front().unwrap();
        word.parse().unwrap_or_else(|cause| self.refuse(&format!("cannot read {word:?}: {cause}")))
    }

    pub fn finish(&self) {
        if !self.unread.is_empty() && self.unread != ["\x1a"] {
            self.refuse(&format!("too many numbers: {:?} is left over", self.unread[0]));
        }
    }

    pub fn require(&self, name: &str, value: usize, range: std::ops::RangeInclusive<usize>) {
        let (min, max) = range.into_inner();
        if value < min || value > max {
            self.refuse(&format!("{name} is {value}, but must be from {min} to {max}"));
        }
    }

    fn refuse(&self, fault: &str) -> ! {
        report(format!("bad input: {fault}; expected {}", self.form));
        std::process::exit(2)
    }
}

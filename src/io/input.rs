//! Reads a few whole numbers, and checks each against its limit.

use super::words::{split, Words};
use super::{report, Error};
use crate::solver::OutOfRange;
use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::RangeInclusive;

/// A number's name and its limits.
pub(super) type Field<'a> = (&'a str, RangeInclusive<usize>);

const MAX_BYTES: usize = 64 * 1024;

/// A source of one problem's input, at most 64 KiB long.
///
/// ```
/// use knight_oj::io::Input;
///
/// let read = |text: &str| Input::new(text.as_bytes()).numbers("`N`", [("N", 1..=8)]);
/// assert_eq!(read("+05\r\n").unwrap(), [5]);
/// assert_eq!(
///     read("9").unwrap_err().to_string(),
///     "bad input: N is 9, but must be from 1 to 8; expected `N`",
/// );
/// ```
pub struct Input<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// Whether someone is typing it at a terminal.
    pub(super) typed: bool,
}

impl<'a> Input<'a> {
    /// Reads `reader` to its end.
    pub fn new(reader: impl BufRead + 'a) -> Input<'a> {
        Input { reader: Box::new(reader), typed: false }
    }

    /// Reads stdin to its end or, at a terminal, to the line that completes the input.
    /// At a terminal, each reader first says on stderr what form it is waiting for.
    pub fn stdin() -> Input<'a> {
        Input { typed: io::stdin().is_terminal(), ..Input::new(io::stdin().lock()) }
    }

    /// Reads one number for each field, which is a name and a range. A first field named `N` is
    /// a board's side, and may be written like `8x8`. An error ends with "expected" and `form`.
    pub fn numbers<const N: usize>(
        self,
        form: &str,
        fields: [Field; N],
    ) -> Result<[usize; N], Error> {
        let is_complete = |values: &[u64]| values.len() >= N;
        self.parse(form, is_complete, |Words { mut numbers, sized }| {
            if sized && fields.first().is_some_and(|field| field.0 == "N") {
                let rows = numbers.remove(0);
                if rows != numbers[0] {
                    return Err(format!("the board is {rows}x{}, but must be square", numbers[0]));
                }
            }
            let numbers = checked(&numbers, &fields)?;
            Ok(std::array::from_fn(|index| numbers[index]))
        })
    }

    /// Gives `build` the words. At a terminal, reading stops at the line that completes them.
    pub(super) fn parse<T>(
        self,
        form: &str,
        is_complete: impl Fn(&[u64]) -> bool,
        build: impl FnOnce(Words) -> Result<T, String>,
    ) -> Result<T, Error> {
        if self.typed {
            report(format!("waiting for {form}"));
        }
        let parsed = self.words(is_complete).and_then(build);
        parsed.map_err(|fault| Error::Input(format!("{fault}; expected {form}")))
    }

    fn words(self, is_complete: impl Fn(&[u64]) -> bool) -> Result<Words, String> {
        let mut reader = self.reader.take(MAX_BYTES as u64 + 1);
        let mut bytes = Vec::new();
        loop {
            let length = reader
                .read_until(b'\n', &mut bytes)
                .map_err(|cause| format!("it cannot be read: {cause}"))?;
            if bytes.len() > MAX_BYTES {
                return Err("it is longer than 64 KiB".to_string());
            }
            if length == 0 {
                return split(&bytes);
            }
            if self.typed {
                let words = split(&bytes)?;
                if is_complete(&words.numbers) {
                    return Ok(words);
                }
            }
        }
    }
}

/// One value for each field, within its range.
pub(super) fn checked(values: &[u64], fields: &[Field]) -> Result<Vec<usize>, String> {
    expect_count(values.len(), fields.len())?;
    for (&value, (name, range)) in values.iter().zip(fields) {
        OutOfRange::check(name, value, *range.start(), *range.end())
            .map_err(|fault| fault.to_string())?;
    }
    Ok(values.iter().map(|&value| value as usize).collect())
}

pub(super) fn expect_count(found: usize, wanted: usize) -> Result<(), String> {
    if found == wanted {
        Ok(())
    } else if found == 0 {
        Err("no numbers".to_string())
    } else if found < wanted {
        Err(format!("too few numbers ({found})"))
    } else {
        Err(format!("too many numbers ({found})"))
    }
}

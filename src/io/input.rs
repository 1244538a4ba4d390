//! Reads a few whole numbers. proconio panics on bad input, so it only sees validated words.

use super::words::{split, Words};
use super::Error;
use crate::solver::OutOfRange;
use proconio::input;
use proconio::source::once::OnceSource;
use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::RangeInclusive;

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
    typed: bool,
}

impl<'a> Input<'a> {
    /// Reads `reader` to its end.
    pub fn new(reader: impl BufRead + 'a) -> Input<'a> {
        Input { reader: Box::new(reader), typed: false }
    }

    /// Reads stdin to its end or, at a terminal, to the line that completes the input.
    pub fn stdin() -> Input<'a> {
        Input { typed: io::stdin().is_terminal(), ..Input::new(io::stdin().lock()) }
    }

    /// Reads one number for each name, within its range. An error ends with "expected" and `form`.
    pub fn numbers<const N: usize>(
        self,
        form: &str,
        fields: [(&str, RangeInclusive<usize>); N],
    ) -> Result<[usize; N], Error> {
        self.parse(form, N, |values, _| {
            if values.len() != N {
                return Err(wrong_count(values.len(), N));
            }
            let mut numbers = [0; N];
            for (index, (name, range)) in fields.iter().enumerate() {
                numbers[index] = within(name, values[index], range.clone())?;
            }
            Ok(numbers)
        })
    }

    /// Gives `build` the numbers, and whether the first two were written as a size.
    pub(super) fn parse<T>(
        self,
        form: &str,
        fewest: usize,
        build: impl FnOnce(&[u64], bool) -> Result<T, String>,
    ) -> Result<T, Error> {
        let parsed = self.words(fewest).and_then(|Words { numbers, sized }| {
            let clean = numbers.join(" ");
            input! { from OnceSource::from(clean.as_str()), values: [u64; numbers.len()] }
            build(&values, sized)
        });
        parsed.map_err(|fault| Error::Input(format!("{fault}; expected {form}")))
    }

    fn words(self, fewest: usize) -> Result<Words, String> {
        let (mut reader, mut bytes) = (self.reader.take(MAX_BYTES as u64 + 1), Vec::new());
        loop {
            let read = reader
                .read_until(b'\n', &mut bytes)
                .map_err(|cause| format!("it cannot be read: {cause}"))?;
            if bytes.len() > MAX_BYTES {
                return Err("it is longer than 64 KiB".to_string());
            } else if read == 0 || self.typed {
                let words = split(&bytes)?;
                if read == 0 || words.numbers.len() >= fewest {
                    return Ok(words);
                }
            }
        }
    }
}

pub(super) fn within(
    name: &str,
    value: u64,
    range: RangeInclusive<usize>,
) -> Result<usize, String> {
    OutOfRange::check(name, value, range)
        .map(|()| value as usize)
        .map_err(|fault| fault.to_string())
}

pub(super) fn wrong_count(found: usize, wanted: usize) -> String {
    match found {
        0 => "no numbers".to_string(),
        _ => format!("too {} numbers ({found})", if found < wanted { "few" } else { "many" }),
    }
}

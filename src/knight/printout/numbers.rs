//! The numbers of a text in any encoding that keeps ASCII, with a summary of what lies between.

use crate::text::letters::has_word;
use crate::verify::{reserve, Fault};
use knight_oj::solver::Board;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: i32,
    pub digits: u8,
    pub line: u32,
    /// If it is the row of a square such as `b3`, its letter's place from 1. Otherwise 0.
    pub letter: u8,
    /// A hash of the text since the number before, but for that letter. Of the blanks in that text,
    /// only a blank line counts.
    pub gap: u16,
    /// How wide the blanks in that text are.
    pub blanks: u8,
    pub after_word: bool,
    /// Whether a word is next on its line.
    pub before_word: bool,
    pub after_bracket: bool,
    /// Whether there is a word anywhere on its line.
    pub among_words: bool,
}

/// The numbers of each line that has any.
pub fn lines(numbers: &[Number]) -> impl Iterator<Item = &[Number]> {
    numbers.chunk_by(|a, b| a.line == b.line)
}

/// The indices of the numbers on one line.
pub fn on_line(numbers: &[Number], line: u32) -> Range<usize> {
    let start = numbers.partition_point(|number| number.line < line);
    let end = numbers.partition_point(|number| number.line <= line);
    start..end
}

/// Whether any of them is in the later half of `board`'s steps, as some of a finished board's are.
pub fn reach_later_half(numbers: &[Number], board: Board) -> bool {
    let area = board.area() as i64;
    numbers.iter().any(|number| (area / 2 + 1..=area).contains(&number.value.into()))
}

pub fn scan(text: &[u8]) -> Result<Vec<Number>, Fault> {
    let runs = || text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut numbers: Vec<Number> = reserve(runs().count() / 2 + 1)?;

    let mut lines_with_words = text.split(|&byte| byte == b'\n').map(has_word);
    let mut among_words = lines_with_words.next() == Some(true);
    let mut line = 1;
    let mut gap: &[u8] = b"";
    for run in runs() {
        if !run[0].is_ascii_digit() {
            gap = run;
            if let Some(last) = numbers.last_mut() {
                last.before_word = gap.split(|&byte| byte == b'\n').take(1).any(has_word);
            }
            continue;
        }
        // The 0 of a step printed as 12.0.
        if gap == b"." && run.iter().all(|&digit| digit == b'0') {
            continue;
        }
        for _ in 0..count(gap, b'\n') {
            line += 1;
            among_words = lines_with_words.next() == Some(true);
        }
        numbers.push(Number { line, among_words, ..read_number(gap, run, numbers.last()) });
    }
    Ok(numbers)
}

fn read_number(gap: &[u8], digits: &[u8], previous: Option<&Number>) -> Number {
    // A dash that joins or rules is no minus.
    let is_negative = match gap {
        [b'-'] => previous.is_none(),
        [.., before, b'-'] => !before.is_ascii_alphanumeric() && !b"-+".contains(before),
        _ => false,
    };
    let value = std::str::from_utf8(digits).ok().and_then(|it| it.parse().ok()).unwrap_or(i32::MAX);
    // The x of a size such as 8x8 is no column, though that of `w1x3` is.
    let is_size = gap.eq_ignore_ascii_case(b"x") && previous.is_some_and(|it| it.letter == 0);
    let letter = gap.last().filter(|last| last.is_ascii_alphabetic() && !is_size);
    Number {
        value: if is_negative { -value } else { value },
        digits: u8::try_from(digits.len()).unwrap_or(u8::MAX),
        letter: letter.map_or(0, |letter| letter.to_ascii_lowercase() - b'a' + 1),
        gap: hash(&gap[..gap.len() - usize::from(is_negative || letter.is_some())]),
        blanks: u8::try_from(count(gap, b' ') + 8 * count(gap, b'\t')).unwrap_or(u8::MAX),
        after_word: gap.iter().any(u8::is_ascii_alphabetic),
        after_bracket: gap.iter().any(|byte| b"])};".contains(byte)),
        ..Number::default()
    }
}

fn count(gap: &[u8], wanted: u8) -> usize {
    gap.iter().filter(|&&byte| byte == wanted).count()
}

fn hash(gap: &[u8]) -> u16 {
    let has_blank_line = count(gap, b'\n') > 1;
    let marks = gap.iter().filter(|byte| !byte.is_ascii_whitespace());
    marks.fold(u16::from(has_blank_line), |hash, &mark| hash.wrapping_mul(31) ^ u16::from(mark))
}

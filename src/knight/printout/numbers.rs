//! The numbers of a text in any encoding that keeps ASCII, with a summary of what lies between.

use super::fault::{reserve, Fault};

#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: i32,
    pub line: u32,
    /// A hash of the text since the number before, in which only a blank line counts as a blank.
    pub gap: u16,
    pub after_word: bool,
    pub after_bracket: bool,
}

/// Every number; and apart from them, the letters and numbers of squares such as `a1`.
pub fn scan(text: &[u8]) -> Result<(Vec<Number>, Vec<Number>), Fault> {
    let text = simplified(text)?;
    let runs = || text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let files = runs().filter(|run| run[run.len() - 1].is_ascii_alphabetic());
    let (mut numbers, mut chess) = (reserve(runs().count() / 2 + 1)?, reserve(2 * files.count())?);
    let (mut line, mut gap) = (1, &b""[..]);
    for run in runs() {
        if !run[0].is_ascii_digit() {
            gap = run;
            continue;
        }
        // The 0 of a step printed as 12.0.
        if gap == b"." && run.iter().all(|&digit| digit == b'0') {
            continue;
        }
        let line_ends = gap.iter().filter(|&&byte| byte == b'\n').count() as u32;
        line += line_ends;
        // A dash that joins or rules is no minus.
        let is_negative = match gap {
            [b'-'] => numbers.is_empty(),
            [.., before, b'-'] => !before.is_ascii_alphanumeric() && !b"-+".contains(before),
            _ => false,
        };
        let value =
            std::str::from_utf8(run).ok().and_then(|it| it.parse().ok()).unwrap_or(i32::MAX);
        let marks = gap[..gap.len() - usize::from(is_negative)]
            .iter()
            .filter(|it| !it.is_ascii_whitespace());
        let number = Number {
            value: if is_negative { -value } else { value },
            line,
            gap: marks
                .fold(u16::from(line_ends > 1), |hash, &it| hash.wrapping_mul(31) ^ u16::from(it)),
            after_word: gap.iter().any(u8::is_ascii_alphabetic),
            after_bracket: gap.iter().any(|byte| b"])};".contains(byte)),
        };
        numbers.push(number);
        if let Some(file) = gap.last().filter(|file| file.is_ascii_alphabetic()) {
            let number = Number { line, value, gap: u16::from(line_ends > 1), ..Number::default() };
            let file = Number { value: i32::from(file.to_ascii_lowercase() - b'a') + 1, ..number };
            chess.extend([file, Number { gap: 0, ..number }]);
        }
    }
    Ok((numbers, chess))
}

/// Without colour codes or the NULs of wide encodings, with ASCII digits and `\n` for a line end.
fn simplified(mut text: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut simple = reserve(text.len())?;
    loop {
        let (byte, rest) = match text {
            [] => return Ok(simple),
            [0x1b, b'[', code @ ..] => {
                let end = code.iter().position(|byte| !matches!(byte, b'0'..=b'?'));
                (None, &code[end.map_or(code.len(), |end| end + 1)..])
            }
            [0, rest @ ..] => (None, rest),
            [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => (Some(b'\n'), rest),
            [0xef, 0xbc, digit @ 0x90..=0x99, rest @ ..] => (Some(digit - 0x90 + b'0'), rest),
            [byte, rest @ ..] => (Some(*byte), rest),
        };
        simple.extend(byte);
        text = rest;
    }
}

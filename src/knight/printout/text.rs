//! Turns an output's bytes into text that can be searched.

use crate::verify::{reserve, Fault};
use anstream::adapter::StripBytes;

/// Without colour codes or the NULs of wide encodings, with ASCII digits and `\n` for a line end.
pub fn simplified(mut text: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut simple = reserve(text.len())?;
    while let Some((&first, after_first)) = text.split_first() {
        let (byte, rest) = match text {
            [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => (b'\n', rest),
            // A full-width digit, in UTF-8.
            [0xef, 0xbc, digit @ 0x90..=0x99, rest @ ..] => (digit - 0x90 + b'0', rest),
            _ => (first, after_first),
        };
        simple.push(byte);
        text = rest;
    }
    let mut printable = reserve(simple.len())?;
    let mut stripper = StripBytes::new();
    // It would drop what is not UTF-8, and so join the numbers on each side of a comma in GBK.
    for run in simple.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        if run[0].is_ascii() {
            stripper.strip_next(run).for_each(|text| printable.extend_from_slice(text));
        } else {
            printable.extend_from_slice(run);
        }
    }
    Ok(printable)
}

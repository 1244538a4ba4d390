//! Chooses the part of a text that a report shows, with `...` for whatever is left out.

use crate::printout::Focus;
use crate::text::decoding::decode;
use anstream::adapter::strip_str;
use itertools::Itertools;
use std::ops::RangeInclusive;

const GAP: &str = "...";
/// How many lines are shown of a text's start or end.
const USUAL_LINES: usize = 10;
/// The most lines that a verdict may be about and have all of them shown.
const MOST_LINES: usize = 25;
/// Of more than that, this many are shown on each side of a fault.
const CONTEXT_LINES: usize = 2;
const COLUMNS: usize = 200;

/// What a program printed, as text with no colour codes. Other control characters stay.
pub fn legible(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(&decode(output)).replace("\r\n", "\n").replace('\r', "\n");
    let mut legible = String::new();
    for piece in text.split_inclusive(|c: char| c.is_control() && c != '\x1b') {
        let printable = piece.trim_end_matches(char::is_control);
        legible.extend(strip_str(printable));
        legible += &piece[printable.len()..];
    }
    legible
}

pub fn start_of(text: &str) -> String {
    around(text, None)
}

/// Whether `start_of` would leave nothing out.
pub fn is_shown_whole(text: &str) -> bool {
    text.lines().count() <= USUAL_LINES && text.lines().all(|line| line.chars().count() <= COLUMNS)
}

pub fn end_of(text: &str) -> String {
    let last = text.trim_end().lines().count();
    let first = last.saturating_sub(USUAL_LINES) + 1;
    shown(text, &[first..=last], |_, line| line.chars().count())
}

/// The lines in `focus`, or the first ones if there is none.
pub fn around(text: &str, focus: Option<&Focus>) -> String {
    let Some(Focus { lines, spots }) = focus else {
        return shown(text, &[1..=USUAL_LINES], |_, _| 0);
    };
    let near = |line: usize| line.saturating_sub(CONTEXT_LINES)..=line + CONTEXT_LINES;
    let last = text.trim_end().lines().count().min(*lines.end());
    let ranges = if last < lines.start() + MOST_LINES {
        vec![lines.clone()]
    } else if spots.is_empty() {
        vec![*lines.start()..=lines.start() + USUAL_LINES - 1]
    } else {
        spots.iter().map(|spot| near(spot.line)).collect()
    };
    shown(text, &ranges, |number, line| {
        let nearest = spots.iter().min_by_key(|spot| spot.line.abs_diff(number));
        nearest.map_or(0, |spot| column_after(line, spot.numbers_before))
    })
}

/// The lines in `ranges`. `column` gives, by a line's number and text, the column that has to show.
fn shown(
    text: &str,
    ranges: &[RangeInclusive<usize>],
    column: impl Fn(usize, &str) -> usize,
) -> String {
    if text.trim_end().is_empty() {
        return "(nothing)".to_string();
    }
    let lines = (1..).zip(text.trim_end().lines()).map(|(number, line)| {
        let is_shown = ranges.iter().any(|range| range.contains(&number));
        is_shown.then(|| cut(line, column(number, line)))
    });
    let lines = lines.dedup_by(|line, next| line.is_none() && next.is_none());
    lines.map(|line| line.unwrap_or(GAP.to_string())).join("\n")
}

/// The column of the number that has `count` others before it.
fn column_after(line: &str, count: usize) -> usize {
    let pairs = [' '].into_iter().chain(line.chars()).tuple_windows();
    let mut starts = pairs.positions(|(a, b)| !a.is_numeric() && b.is_numeric());
    starts.nth(count).unwrap_or(0)
}

/// As much of `line` as fits, with `column` near the middle.
fn cut(line: &str, column: usize) -> String {
    let surplus = line.chars().count().saturating_sub(COLUMNS);
    let skipped = column.saturating_sub(COLUMNS / 2).min(surplus);
    let before = if skipped > 0 { GAP } else { "" };
    let after = if skipped < surplus { GAP } else { "" };
    format!("{before}{}{after}", line.chars().skip(skipped).take(COLUMNS).collect::<String>())
}

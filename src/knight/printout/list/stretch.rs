//! Finds the stretches of entries that are mostly knight's moves. Each holds one list or more.
//!
//! A stretch grows from a few moves in a row. It takes in a faulty move if the punctuation stays
//! the same, and leaves out a last entry that is a move away only by chance.

use super::entries::{Entries, Entry, Style, MAX_STRIDE};
use crate::printout::found::MIN_MOVES;
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

pub struct Stretch<'a> {
    pub entries: Entries<'a>,
    pub style: Style,
    pub list: Vec<Entry>,
}

pub fn stretches<'a>(entries: Entries<'a>, track: &[Entry]) -> Vec<Stretch<'a>> {
    let mut stretches = Vec::new();
    let mut seed = 0..0;
    let mut last_end = 0;
    // A list of moves, "from, to", is read by the squares that they lead to.
    let is_chained =
        |&from: &Entry, &to: &Entry| entries.is_move(from, to) && !entries.has_to(from, to);
    for chain in track.chunk_by(is_chained) {
        seed = seed.end..seed.end + chain.len();
        if chain.len() <= MIN_MOVES || seed.end <= last_end {
            continue;
        }
        let style = usual_style(entries, chain);
        let range = grown(entries, style, track, seed.clone());
        last_end = range.end;
        let is_one_list =
            |&from: &Entry, &to: &Entry| !style.has_from || entries.has_from(from, to);
        for joined in track[range].chunk_by(is_one_list) {
            let parts = parts(entries, style, joined).into_iter().filter(|it| it.len() > MIN_MOVES);
            stretches.extend(parts.map(|part| Stretch::new(entries, style, part)));
        }
    }
    stretches
}

/// The first style that is used twice in a row. The chain's first entry may be part of a title.
fn usual_style(entries: Entries, chain: &[Entry]) -> Style {
    let styles = chain[1..].windows(2).map(|pair| entries.style(pair[0], pair[1]));
    let repeated = styles.clone().tuple_windows().find(|(style, next)| style == next);
    let style = repeated.map_or(entries.style(chain[1], chain[2]), |(style, _)| style);
    let wraps = styles.filter(|it| it.lines > style.lines && entries.width() > 1).map(|it| it.gap);
    Style { wrap: wraps.tuple_windows().find(|(gap, next)| gap == next).map(|it| it.0), ..style }
}

/// Extends `seed` both ways, for as long as at least half of the steps are knight's moves.
fn grown(entries: Entries, style: Style, track: &[Entry], seed: Range<usize>) -> Range<usize> {
    let mut spare_moves = seed.len() + MIN_MOVES;
    let mut takes_in = |pair: &&[Entry]| {
        if entries.is_move(pair[0], pair[1]) {
            spare_moves += 1;
        } else if spare_moves > 0 && entries.follows(style, pair[0], pair[1]) {
            spare_moves -= 1;
        } else {
            return false;
        }
        true
    };
    let after = track[seed.end - 1..].windows(2).take_while(&mut takes_in).count();
    let before = track[..=seed.start].windows(2).rev().take_while(&mut takes_in).count();
    seed.start - before..seed.end + after
}

/// A heading or a line break begins a new part if what follows it visits the same squares again.
fn parts<'a>(entries: Entries, style: Style, list: &'a [Entry]) -> Vec<&'a [Entry]> {
    let mut parts = Vec::new();
    let mut part = 0..0;
    let mut visited = HashSet::new();
    let is_unbroken = |&from: &Entry, &to: &Entry| {
        Style { has_from: style.has_from, wrap: style.wrap, ..entries.style(from, to) } == style
    };
    for run in list.chunk_by(is_unbroken) {
        let points = run.iter().map(|&at| entries.point(at));
        let repeats = points.clone().filter(|point| visited.contains(point)).count();
        if repeats > 1 && 3 * repeats >= run.len().min(part.len()) {
            parts.push(&list[part.clone()]);
            part.start = part.end;
            visited = HashSet::new();
        }
        part.end += run.len();
        if part.end < list.len() {
            visited.extend(points);
        }
    }
    parts.push(&list[part]);
    parts
}

impl<'a> Stretch<'a> {
    fn new(entries: Entries<'a>, style: Style, grown: &[Entry]) -> Stretch<'a> {
        // A list of moves has one more square before its first "to".
        let from = grown[0].checked_sub(entries.width()).filter(|_| style.has_from);
        let mut list = from.into_iter().chain(grown.iter().copied()).collect_vec();
        list.pop_if(|&mut last| !entries.is_written_in(style, last));
        Stretch { entries, style, list }
    }

    /// Whether `list` shows a step taken back: by a remark between two entries, or by step numbers
    /// that do not go up. Its first entry may be written differently, and a long line may wrap.
    pub fn turns_back(&self, list: &[Entry]) -> bool {
        let mut pairs = list.iter().copied().skip(1).tuple_windows();
        let is_wrapped =
            |from, to| self.style.lines == 0 && self.entries.lines_between(from, to) == 1;
        let is_remark = |(from, to)| !self.is_regular(from, to) && !is_wrapped(from, to);
        let from = if self.style.has_from { self.entries.width() } else { 0 };
        let mut places = from + 1..=self.style.stride - self.entries.width();
        pairs.any(is_remark) || places.any(|before| self.counts_back(list, before))
    }

    /// Whether the numbers so far `before` the entries count the steps, but do not always go up.
    fn counts_back(&self, list: &[Entry], before: u32) -> bool {
        let value = |&at: &Entry| i64::from(self.entries.number(at.saturating_sub(before)).value);
        let mut rises = list.iter().skip(1).map(value).tuple_windows().map(|(from, to)| to - from);
        let are_steps = 2 * rises.clone().filter(|&rise| rise == 1).count() > list.len();
        are_steps && rises.any(|rise| rise < 1)
    }

    /// Whether both are written as the entries of this stretch are, with nothing else between them.
    pub fn is_regular(&self, from: Entry, to: Entry) -> bool {
        let Stretch { entries, style, .. } = *self;
        // The two squares of a list's first move are written differently from all the others.
        if style.has_from && from == self.list[0] {
            return true;
        }
        // A word before a line of lone numbers is only their title.
        let is_line_of_numbers = entries.width() == 1 && style.lines == 0;
        (is_line_of_numbers || entries.is_written_in(style, from))
            && entries.follows(style, from, to)
            && entries.style(from, to).between == style.between
            && !self.ends_another_series(from)
    }

    /// Whether the entry is the last of some that are written otherwise, such as steps taken back.
    fn ends_another_series(&self, at: Entry) -> bool {
        let gap = |at: Entry| self.entries.number(at).gap;
        let is_series = |stride: Entry| {
            let Some(first) = at.checked_sub(2 * stride) else { return false };
            let (entries, second) = (self.entries, first + stride);
            gap(second) == gap(at) && entries.is_move(first, second) && entries.is_move(second, at)
        };
        gap(at) != self.style.gap && (1..=MAX_STRIDE as Entry).any(is_series)
    }
}

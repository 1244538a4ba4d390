//! Finds the stretches of entries that are mostly knight's moves. Each holds one list or more.
//!
//! A stretch grows from a few moves in a row. It takes in a faulty move if the punctuation stays
//! the same, and leaves out a last entry that is a move away only by chance.

use super::entries::{Entries, Entry, Style};
use crate::printout::found::MIN_MOVES;
use itertools::Itertools;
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
    for chain in track.chunk_by(|&from, &to| entries.is_move(from, to)) {
        seed = seed.end..seed.end + chain.len();
        if chain.len() <= MIN_MOVES || seed.end <= last_end {
            continue;
        }
        let style = usual_style(entries, chain);
        let range = grown(entries, style, track, seed.clone());
        last_end = range.end;
        let is_one_list =
            |&from: &Entry, &to: &Entry| !style.has_from || entries.has_from(from, to);
        let lists = track[range].chunk_by(is_one_list).filter(|list| list.len() > MIN_MOVES);
        stretches.extend(lists.map(|list| Stretch::new(entries, style, list)));
    }
    stretches
}

/// The first style that is used twice in a row. The chain's first entry may be part of a title.
fn usual_style(entries: Entries, chain: &[Entry]) -> Style {
    let styles = chain[1..].windows(2).map(|pair| entries.style(pair[0], pair[1]));
    let repeated = styles.tuple_windows().find(|(style, next)| style == next);
    repeated.map_or(entries.style(chain[1], chain[2]), |(style, _)| style)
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

impl<'a> Stretch<'a> {
    fn new(entries: Entries<'a>, style: Style, grown: &[Entry]) -> Stretch<'a> {
        // A list of moves has one more square before its first "to".
        let from = grown[0].checked_sub(entries.width()).filter(|_| style.has_from);
        let mut list = from.into_iter().chain(grown.iter().copied()).collect_vec();
        list.pop_if(|&mut last| !entries.is_written_in(style, last));
        Stretch { entries, style, list }
    }

    pub fn follows(&self, from: Entry, to: Entry) -> bool {
        // The two squares of a list's first move are written differently from all the others.
        let is_first_move = self.style.has_from && from == self.list[0];
        is_first_move || self.entries.follows(self.style, from, to)
    }

    /// Whether both are written as entries of this stretch are.
    pub fn is_regular(&self, from: Entry, to: Entry) -> bool {
        self.entries.is_written_in(self.style, from) && self.follows(from, to)
    }
}

//! Splits a stretch into its lists: first the valid tours, and then what is left between them.

use super::entries::Entry;
use super::frame::Frame;
use super::stretch::Stretch;
use crate::printout::found::MIN_MOVES;
use itertools::Itertools;
use std::cmp::Reverse;
use std::ops::Range;

/// How many entries a title or an echo of the input may add at one end of a list.
const MAX_SURPLUS: usize = 3;

impl Stretch<'_> {
    pub fn lists(&self) -> Vec<&[Entry]> {
        let tours = self.tours();
        let mut lists = Vec::new();
        let mut rest = 0;
        for (index, (tour, frame)) in tours.iter().enumerate() {
            let next = tours.get(index + 1).map_or(self.list.len(), |(next, _)| next.start);
            let before = &self.list[rest..tour.start];
            let after = &self.list[tour.end..next];
            let squares = &self.list[tour.clone()];
            let start = tour.start - usize::from(self.begins_earlier(before, squares, *frame));
            let end = tour.end + usize::from(self.goes_on(squares, after, *frame));
            lists.extend(self.divided(&self.list[rest..start]));
            lists.push(&self.list[start..end]);
            rest = end;
        }
        lists.extend(self.divided(&self.list[rest..]));
        lists
    }

    /// The runs of knight's moves that visit each square of a board once.
    fn tours(&self) -> Vec<(Range<usize>, Frame)> {
        let mut tours = Vec::new();
        let mut range = 0..0;
        for chain in self.list.chunk_by(|&from, &to| self.entries.is_move(from, to)) {
            range = range.end..range.end + chain.len();
            let Some(frame) = Frame::around_the_middle(self.entries, chain) else { continue };
            if frame.area() > chain.len() {
                continue;
            }
            // The entries from `start` on are all different. Each square has the index just after
            // its latest entry.
            let mut start = range.start;
            let mut seen_until = vec![0; frame.area()];
            for (end, &at) in (range.start + 1..).zip(chain) {
                let Some(place) = frame.place(self.entries.point(at)) else {
                    start = end;
                    continue;
                };
                start = start.max(seen_until[place]);
                seen_until[place] = end;
                if end - start == frame.area() {
                    tours.push((start..end, frame));
                    start = end;
                }
            }
        }
        tours
    }

    /// Whether the last entry `before` a tour is a step too many, and not part of a title.
    fn begins_earlier(&self, before: &[Entry], tour: &[Entry], frame: Frame) -> bool {
        let Some(&extra) = before.last() else { return false };
        let point = self.entries.point(extra);
        let size = [frame.board.rows(), frame.board.cols()].map(|side| side as i32);
        before.len() <= MAX_SURPLUS
            && self.is_regular(extra, tour[0])
            && self.entries.is_move(extra, tour[0])
            && frame.place(point).is_some()
            && point != size
    }

    /// Whether the first entry `after` a tour is a step too many. A closed tour may name its start
    /// again, and so may the next list.
    fn goes_on(&self, tour: &[Entry], after: &[Entry], frame: Frame) -> bool {
        let Some(&extra) = after.first() else { return false };
        let last = tour[tour.len() - 1];
        let point = self.entries.point(extra);
        if !self.is_regular(last, extra) || point == self.entries.point(tour[0]) {
            return false;
        }
        let is_move = self.entries.is_move(last, extra);
        if after.len() <= MAX_SURPLUS {
            return is_move || frame.place(point).is_some();
        }
        is_move && self.entries.lines_between(last, extra) == self.style.lines
    }

    /// The lists in `rest`, which holds no valid tour. Of all the ways to divide it, the right one
    /// keeps the most moves together and the most repeated squares apart.
    fn divided<'s>(&self, rest: &'s [Entry]) -> Vec<&'s [Entry]> {
        let rest = self.trimmed(rest);
        let Some(frame) = Frame::around_the_middle(self.entries, rest) else { return Vec::new() };
        let at_headings = rest.chunk_by(|&from, &to| self.follows(from, to));
        let at_lines = rest.chunk_by(|&from, &to| {
            self.follows(from, to) && self.entries.lines_between(from, to) == self.style.lines
        });
        let mut ways = vec![vec![rest], at_headings.collect_vec(), at_lines.collect_vec()];
        for length in [frame.area(), frame.area() + 1] {
            let is_list = |part: &[Entry]| 2 * self.merit(part) >= length as i64;
            if rest.len() > length && rest.len() % length == 0 && rest.chunks(length).all(is_list) {
                ways.push(rest.chunks(length).collect());
            }
        }
        ways.dedup_by_key(|parts| parts.len());
        let merit = |parts: &[&[Entry]]| parts.iter().map(|part| self.merit(part)).sum::<i64>();
        if ways.len() > 1 {
            ways.sort_by_cached_key(|parts| Reverse(merit(parts)));
        }
        let lists = ways.swap_remove(0).into_iter().map(|part| self.trimmed(part));
        lists.filter(|list| list.len() > MIN_MOVES).collect()
    }

    /// Its knight's moves, less its repeated squares.
    fn merit(&self, list: &[Entry]) -> i64 {
        let squares = list.iter().map(|&at| self.entries.point(at)).sorted_unstable().dedup();
        (self.entries.count_moves(list) + squares.count()) as i64 - list.len() as i64
    }

    /// Without the entries at its ends that belong to the text around it.
    fn trimmed<'s>(&self, mut list: &'s [Entry]) -> &'s [Entry] {
        let Some(frame) = Frame::around_the_middle(self.entries, list) else { return list };
        let is_surplus = |end: Entry, [from, to]: [Entry; 2], others: &[Entry]| {
            let point = self.entries.point(end);
            let is_on_board = frame.place(point).is_some();
            let is_step = is_on_board && self.entries.is_move(from, to);
            let is_new = || is_on_board && others.iter().all(|&at| self.entries.point(at) != point);
            let is_needed = others.len() < frame.area();
            !(self.is_regular(from, to) && (is_step || is_needed)) && !is_new()
        };
        for _ in 0..MAX_SURPLUS {
            if matches!(*list, [first, next, ..] if is_surplus(first, [first, next], &list[1..])) {
                list = &list[1..];
            }
            let others = &list[..list.len() - 1];
            if matches!(*list, [.., before, last] if is_surplus(last, [before, last], others)) {
                list = others;
            }
        }
        list
    }
}

//! Splits a stretch into its lists, and leaves out the numbers of the text around them.

use super::entries::Entry;
use super::grid::Grid;
use super::stretch::Stretch;
use crate::printout::{found::MIN_MOVES, SMALLEST_TOUR};
use itertools::Itertools;
use std::ops::Range;

/// How many entries a title or an echo of the input may add at one end of a list.
const MAX_SURPLUS: usize = 3;

impl Stretch<'_> {
    /// First the valid tours are taken out, and then what is left between them.
    pub fn lists(&self) -> Vec<&[Entry]> {
        let tours = self.tours();
        let mut lists = Vec::new();
        let mut rest = 0;
        for (index, (tour, grid)) in tours.iter().enumerate() {
            let next = tours.get(index + 1).map_or(self.list.len(), |(next, _)| next.start);
            let before = &self.list[rest..tour.start];
            let after = &self.list[tour.end..next];
            let squares = &self.list[tour.clone()];
            let start = tour.start - usize::from(self.begins_earlier(before, squares, *grid));
            let end = tour.end + self.surplus(squares, after, *grid);
            lists.extend(self.divided(&self.list[rest..start]));
            lists.push(&self.list[start..end]);
            rest = end;
        }
        lists.extend(self.divided(&self.list[rest..]));
        lists
    }

    /// The runs of knight's moves that visit each square of a board once.
    fn tours(&self) -> Vec<(Range<usize>, Grid)> {
        let mut tours = Vec::new();
        let mut range = 0..0;
        for chain in self.list.chunk_by(|&from, &to| self.entries.is_move(from, to)) {
            range = range.end..range.end + chain.len();
            let Some(grid) = Grid::around_the_middle(self.entries, chain) else { continue };
            if !(SMALLEST_TOUR as usize..=chain.len()).contains(&grid.area()) {
                continue;
            }
            // The entries from `start` on are all different. Each square has the index just after
            // its latest entry.
            let mut start = range.start;
            let mut seen_until = vec![0; grid.area()];
            for (end, &at) in (range.start + 1..).zip(chain) {
                let Some(place) = grid.place(self.entries.point(at)) else {
                    start = end;
                    continue;
                };
                start = start.max(seen_until[place]);
                seen_until[place] = end;
                if end - start == grid.area() && !self.begins_with_a_title(start..end) {
                    tours.push((start..end, grid));
                    start = end;
                }
            }
        }
        tours
    }

    /// In `Board 6 6` before a closed tour that ends on `6 6`, the title seems to be its first
    /// square.
    fn begins_with_a_title(&self, tour: Range<usize>) -> bool {
        let first = self.list[tour.start];
        let is_named_again = |&next: &Entry| self.entries.point(next) == self.entries.point(first);
        self.list.get(tour.end).is_some_and(is_named_again)
            && self.entries.is_move(self.list[tour.end - 1], self.list[tour.end])
            && !self.is_regular(first, self.list[tour.start + 1])
    }

    /// Whether the last entry `before` a tour is a step too many, and not part of a title.
    fn begins_earlier(&self, before: &[Entry], tour: &[Entry], grid: Grid) -> bool {
        let Some(&extra) = before.last() else { return false };
        let point = self.entries.point(extra);
        let size = [grid.board.rows(), grid.board.cols()].map(|side| side as i32);
        before.len() <= MAX_SURPLUS
            && self.is_regular(extra, tour[0])
            && self.entries.line_length(extra) == self.entries.line_length(tour[0])
            && self.entries.is_move(extra, tour[0])
            && grid.place(point).is_some()
            && point != size
    }

    /// How many of the entries `after` a tour belong to its list: one step too many, or all of a
    /// walk that goes on. A move back to the start is neither, and a jump back is one too many.
    fn surplus(&self, tour: &[Entry], after: &[Entry], grid: Grid) -> usize {
        let Some(&extra) = after.first() else { return 0 };
        let last = tour[tour.len() - 1];
        let point = self.entries.point(extra);
        if !self.is_regular(last, extra) {
            return 0;
        }
        let is_move = self.entries.is_move(last, extra);
        if point == self.entries.point(tour[0]) {
            return usize::from(!is_move && !self.begins_something_else(tour, after));
        }
        if after.len() <= MAX_SURPLUS {
            let is_square = is_move || grid.place(point).is_some();
            return usize::from(is_square || self.looks_like_an_entry(last, extra));
        }
        if is_move && self.entries.lines_between(last, extra) == self.style.lines {
            return after.len();
        }
        0
    }

    /// Whether the start, where it follows its `tour`, begins the next list or a sentence.
    fn begins_something_else(&self, tour: &[Entry], after: &[Entry]) -> bool {
        let (entries, last, start) = (self.entries, tour[tour.len() - 1], after[0]);
        let is_one_line = entries.lines_between(tour[0], last) == 0;
        // A line with a name such as `a1` always seems to have a word, so look at what follows it.
        let is_remarked = entries.number(start).before_word && !entries.number(last).before_word;
        let is_text = is_one_line || (self.style.stride == 1 && is_remarked);
        let goes_on = |&next: &Entry| self.is_regular(start, next) && entries.is_move(start, next);
        (is_text && entries.lines_between(last, start) > 0) || after.get(1).is_some_and(goes_on)
    }

    /// The lists in `rest`, which holds no valid tour. With nothing between them, several faulty
    /// ones can be told apart only by their length.
    fn divided<'s>(&self, rest: &'s [Entry]) -> Vec<&'s [Entry]> {
        let rest = self.trimmed(rest);
        if rest.len() <= MIN_MOVES {
            return Vec::new();
        }
        let area = Grid::around_the_middle(self.entries, rest).map_or(0, Grid::area);
        // A list that leaves the board at the top or the left may seem to be on a tiny one.
        for length in [area, area + 1].into_iter().filter(|_| area >= SMALLEST_TOUR as usize) {
            let is_list = |list: &[Entry]| 2 * self.merit(list) >= length as i64;
            if rest.len().is_multiple_of(length) && rest.chunks(length).all(is_list) {
                return rest.chunks(length).collect();
            }
        }
        vec![rest]
    }

    /// Its knight's moves, less its repeated squares.
    fn merit(&self, list: &[Entry]) -> i64 {
        let squares = list.iter().map(|&at| self.entries.point(at)).sorted_unstable().dedup();
        (self.entries.count_moves(list) + squares.count()) as i64 - list.len() as i64
    }

    /// Without the entries at its ends that belong to the text around it.
    fn trimmed<'s>(&self, mut list: &'s [Entry]) -> &'s [Entry] {
        let Some(grid) = Grid::around_the_middle(self.entries, list) else { return list };
        let is_surplus = |end: Entry, [from, to]: [Entry; 2], others: &[Entry]| {
            let point = self.entries.point(end);
            let is_on_board = grid.place(point).is_some();
            let is_new = || is_on_board && others.iter().all(|&at| self.entries.point(at) != point);
            let is_needed = others.len() < grid.area();
            let fits_in =
                self.is_regular(from, to) && (self.entries.is_move(from, to) || is_needed);
            !fits_in && !is_new()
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

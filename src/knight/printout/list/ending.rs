//! A list ends where its punctuation does. Where that is not plain, its end is in doubt.

use super::entries::{Entry, Notation};
use super::grid::Grid;
use super::stretch::Stretch;
use itertools::Itertools;

impl Stretch<'_> {
    /// Whether `extra`, which is off the board, is still written as the next entry after `last`
    /// would be. A loop that runs once too often prints `(0,0)`, or whatever is in memory.
    pub fn looks_like_an_entry(&self, last: Entry, extra: Entry) -> bool {
        self.entries.number(extra).gap != 0
            || self.is_unset(extra)
            || self.has_line_like(last, extra)
    }

    /// Whether the entry after a whole board's worth may be a count or a time on the next line,
    /// since no marks show that it is a square.
    pub fn may_run_into_numbers(&self, list: &[Entry], grid: Grid) -> bool {
        let Some(&[last, extra]) = list.get(grid.area() - 1..=grid.area()) else { return false };
        let (entries, point) = (self.entries, self.entries.point(extra));
        let is_square =
            grid.place(point).is_some() || self.is_unset(extra) || entries.is_move(last, extra);
        let is_entry = match entries.notation {
            Notation::Chess => true,
            Notation::Numbered { .. } => false,
            Notation::Pairs if entries.number(extra).gap != 0 => true,
            Notation::Pairs => {
                point == entries.point(list[0]) || (is_square && self.has_line_like(last, extra))
            }
        };
        !is_entry && entries.lines_between(last, extra) > 0
    }

    /// Whether the last entry has words and marks that no other has, as `End: (4,4)` does after
    /// `(1,1)->(3,2)`. The others may be written in two ways, since their lines may wrap.
    pub fn ends_in_a_sentence(&self, list: &[Entry]) -> bool {
        let styles = list.windows(2).skip(1).map(|pair| self.entries.style(pair[0], pair[1]));
        let mut marks = styles.rev().map(|style| (style.gap, style.between));
        let (last, others) = (marks.next(), marks.unique().take(3).collect_vec());
        self.entries.number(list[list.len() - 1]).among_words
            && others.len() <= 2
            && last.is_some_and(|last| !others.contains(&last))
    }

    fn is_unset(&self, at: Entry) -> bool {
        (at..at + self.entries.width()).all(|it| matches!(self.entries.number(it).value, 0 | -1))
    }

    /// Whether each pair has a line to itself, and `extra` has one just like that of `last`.
    fn has_line_like(&self, last: Entry, extra: Entry) -> bool {
        self.entries.notation == Notation::Pairs
            && self.style.lines > 0
            && self.entries.line_length(last) == self.entries.line_length(extra)
    }
}

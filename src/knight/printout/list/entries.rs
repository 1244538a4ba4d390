//! The entries of a list: the square that each one names, and how it is written.

use crate::printout::numbers::{on_line, Number};
use std::ops::Range;

/// A square, the square before it, and two more numbers.
pub const MAX_STRIDE: usize = 6;

/// The index of an entry's first number.
pub type Entry = u32;
/// A square as it is written, which need not be on any board.
pub type Point = [i32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// Such as `(2,1)`.
    Pairs,
    /// Such as `b3`.
    Chess,
    /// The squares' own numbers, which count from `first` along rows of `cols`.
    Numbered { cols: i32, first: i32 },
}

/// The numbers of a text, taken in one notation.
#[derive(Clone, Copy)]
pub struct Entries<'a> {
    pub numbers: &'a [Number],
    pub notation: Notation,
}

/// How one entry is written after another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// The text and the line breaks within a pair, or whether a word comes before a lone number.
    pub inside: (u16, u32),
    /// The text before it.
    pub gap: u16,
    /// The same at the start of a line, if the list wraps.
    pub wrap: Option<u16>,
    /// The text before the other numbers since the entry before.
    pub between: u16,
    /// The numbers since the entry before.
    pub stride: u32,
    /// The line breaks since the entry before.
    pub lines: u32,
    /// Whether it repeats the square before, as a list of moves does: "from, to".
    pub has_from: bool,
}

impl<'a> Entries<'a> {
    /// How many numbers an entry has.
    pub fn width(self) -> u32 {
        match self.notation {
            Notation::Pairs => 2,
            Notation::Chess | Notation::Numbered { .. } => 1,
        }
    }

    /// Each series of entries at a fixed stride, so that other numbers may stand between them.
    pub fn tracks(self, range: Range<usize>) -> impl Iterator<Item = Vec<Entry>> + 'a {
        let strides = match self.notation {
            Notation::Pairs => 2..=MAX_STRIDE,
            Notation::Chess | Notation::Numbered { .. } => 1..=MAX_STRIDE / 2,
        };
        let starts = strides.flat_map(|stride| (0..stride).map(move |phase| (phase, stride)));
        starts.map(move |(phase, stride)| {
            let all = range.start as Entry..(range.end as Entry + 1).saturating_sub(self.width());
            if self.notation == Notation::Chess {
                let squares = all.filter(|&at| self.number(at).letter > 0);
                return squares.skip(phase).step_by(stride).collect();
            }
            all.skip(phase).step_by(stride).collect()
        })
    }

    pub fn number(self, at: Entry) -> &'a Number {
        &self.numbers[at as usize]
    }

    pub fn point(self, at: Entry) -> Point {
        let Number { value, letter, .. } = *self.number(at);
        match self.notation {
            Notation::Pairs => [value, self.number(at + 1).value],
            Notation::Chess => [value, letter.into()],
            Notation::Numbered { cols, first } => {
                let place = value - first;
                [place.div_euclid(cols) + 1, place.rem_euclid(cols) + 1]
            }
        }
    }

    pub fn is_move(self, from: Entry, to: Entry) -> bool {
        // Most numbers fail this test, which is far quicker than dividing them.
        if let Notation::Numbered { cols, .. } = self.notation {
            let leap = self.number(from).value.abs_diff(self.number(to).value);
            if leap.abs_diff(cols as u32) != 2 && leap.abs_diff(2 * cols as u32) != 1 {
                return false;
            }
        }
        let ([a, b], [c, d]) = (self.point(from), self.point(to));
        matches!((a.abs_diff(c), b.abs_diff(d)), (1, 2) | (2, 1))
    }

    pub fn count_moves(self, list: &[Entry]) -> usize {
        list.windows(2).filter(|pair| self.is_move(pair[0], pair[1])).count()
    }

    /// Whether the square of `from` is written again just before `to`.
    pub fn has_from(self, from: Entry, to: Entry) -> bool {
        let again = to - self.width();
        again != from && self.point(again) == self.point(from)
    }

    /// Whether the square of `to` is written already just after `from`.
    pub fn has_to(self, from: Entry, to: Entry) -> bool {
        let already = from + self.width();
        already != to && self.point(already) == self.point(to)
    }

    /// How many numbers there are on its line.
    pub fn line_length(self, at: Entry) -> usize {
        on_line(self.numbers, self.number(at).line).len()
    }

    pub fn lines_between(self, from: Entry, to: Entry) -> u32 {
        self.number(to).line - self.number(from).line
    }

    fn inside(self, at: Entry) -> (u16, u32) {
        match self.notation {
            Notation::Pairs => (self.number(at + 1).gap, self.lines_between(at, at + 1)),
            Notation::Chess => (0, 0),
            Notation::Numbered { .. } => (self.number(at).after_word.into(), 0),
        }
    }

    pub fn style(self, from: Entry, to: Entry) -> Style {
        let others = (from + self.width()..to).take(MAX_STRIDE);
        Style {
            inside: self.inside(to),
            gap: self.number(to).gap,
            wrap: None,
            between: others.fold(0, |hash, at| hash.rotate_left(5) ^ self.number(at).gap),
            stride: to - from,
            lines: self.lines_between(from, to),
            has_from: self.has_from(from, to),
        }
    }

    pub fn is_written_in(self, style: Style, at: Entry) -> bool {
        self.inside(at) == style.inside
    }

    /// Whether `to` goes on from `from` in `style`, with no heading between them.
    pub fn follows(self, style: Style, from: Entry, to: Entry) -> bool {
        let gap = self.number(to).gap;
        self.is_written_in(style, to)
            && (gap == style.gap || Some(gap) == style.wrap)
            && to - from == style.stride
            && self.number(to).among_words == self.number(from).among_words
    }
}

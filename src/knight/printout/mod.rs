//! Finds the tour in whatever a program printed.
//!
//! Only the numbers count. A tour is a stretch of them in one regular pattern: rows of steps, or
//! squares one after another. The first valid one wins, or else the one that comes closest.

mod board;
mod found;
mod list;
mod numbers;
mod one_square;
pub mod text;
mod touching;
mod wanted;

use self::numbers::{lines, Number, Numbers};
use self::text::MAX_BYTES;
use crate::verify::{reserve, Fault};
use itertools::Itertools;
use knight_oj::solver::Board;
use std::cmp::Reverse;
use std::io::Read;

pub use self::found::{Form, Found};
pub use self::wanted::Wanted;

/// A reading takes 24 bytes a square. The best so far, the one in hand and its sorted copy are held
/// together, each in a vector that may be twice too large, with 16 bytes more to verify one.
const BYTES_PER_SQUARE: usize = 3 * 2 * 24 + 16;

pub struct Printout {
    text: Vec<u8>,
    numbers: Numbers,
    /// Whether the output goes on past what is searched.
    pub is_cut: bool,
}

impl Printout {
    pub fn read(output: impl Read) -> Result<Printout, Fault> {
        Printout::new(&text::head(&mut text::decoded(output)?)?)
    }

    /// `head` is the start of a decoded output.
    pub fn new(head: &[u8]) -> Result<Printout, Fault> {
        let is_cut = head.len() == MAX_BYTES;
        let mut text = text::simplified(head)?;
        // The last number of a cut text may be only part of one.
        while is_cut && text.last().is_some_and(u8::is_ascii_digit) {
            text.pop();
        }
        Ok(Printout { numbers: numbers::scan(&text)?, text, is_cut })
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    /// Whether it has more bare numbers than it takes to repeat the input and say "none".
    pub fn has_steps(&self, wanted: Wanted) -> bool {
        let bare =
            lines(&self.numbers.all).filter(|line| !line[0].among_words && !wanted.is_echo(line));
        bare.flatten().filter(|number| number.value > 0).count() > 2
    }

    /// Fails if the numbers of what looks like `board` run into each other.
    pub fn ensure_apart(&self, board: Option<Board>) -> Result<(), Fault> {
        let do_touch = match board {
            Some(board) => touching::on_board(&self.numbers.all, board),
            None => touching::on_any_board(&self.numbers.all),
        };
        if do_touch {
            return Err(Fault::Wrong(touching::ADVICE.to_string()));
        }
        Ok(())
    }

    /// The first tour of the wanted board, from the wanted start if there is one like that, or else
    /// the best attempt.
    pub fn find(&self, wanted: Wanted) -> Result<Option<Found>, Fault> {
        let area = wanted.board.area();
        if area > MAX_BYTES as u64 {
            return Ok(None);
        }
        if area == 1 {
            return Ok(one_square::find(&self.text, &self.numbers, wanted));
        }
        // Fail now if memory is short, since an allocation that fails later would abort.
        reserve::<[u8; BYTES_PER_SQUARE]>(self.numbers.all.len().min(area as usize))?;
        let boards = board::find(&self.numbers.all, wanted)?;
        let lists =
            self.lists().flat_map(|(numbers, is_chess)| list::find(numbers, is_chess, wanted));
        Ok(best(boards.chain(lists), wanted))
    }

    /// The same, on whichever board of more than one row and column suits the output best.
    pub fn find_any(&self) -> Result<Option<Found>, Fault> {
        let wanted = |(rows, cols): (usize, usize)| {
            let board = Board::new(rows, cols).ok()?;
            let fits = rows.min(cols) > 1 && board.area() <= MAX_BYTES as u64;
            fits.then(|| Wanted::any_start(board))
        };
        let mut found = Vec::new();
        for wanted in board::sizes(&self.numbers.all).into_iter().unique().filter_map(wanted) {
            found.extend(best(board::find(&self.numbers.all, wanted)?, wanted));
        }
        for (numbers, is_chess) in self.lists() {
            if let Some(wanted) = list::size(numbers, is_chess).and_then(wanted) {
                found.extend(best(list::find(numbers, is_chess, wanted), wanted));
            }
        }
        Ok(found.into_iter().min_by_key(|found| Reverse((found.merit(), found.rules.board.area()))))
    }

    /// What `find_any` finds, or else why it finds nothing.
    pub fn only_attempt(&self) -> Result<Found, Fault> {
        let found = self.find_any()?;
        if !found.as_ref().is_some_and(Found::is_tour) {
            self.ensure_apart(None)?;
        }
        found.or_else(|| self.lone_one()).ok_or_else(|| self.why_no_attempt())
    }

    /// With no size to go by, only a bare `1` or `a1` is a tour of one square.
    fn lone_one(&self) -> Option<Found> {
        let is_bare = |line: &[u8]| matches!(line.trim_ascii(), b"1" | b"[1]" | b"[[1]]" | b"a1");
        if self.numbers.all.len() > 2 || !self.text.split(|&byte| byte == b'\n').any(is_bare) {
            return None;
        }
        one_square::find(&self.text, &self.numbers, Wanted::any_start(Board::new(1, 1).ok()?))
    }

    fn why_no_attempt(&self) -> Fault {
        if self.is_cut {
            return text::cut();
        }
        let rows = lines(&self.numbers.all).filter(|line| !line[0].among_words && line.len() > 2);
        let mut widths = rows.map(<[Number]>::len).peekable();
        let first = widths.peek().copied().unwrap_or(0);
        if let Some((row, width)) = widths.find_position(|&width| width != first) {
            return Fault::Wrong(format!("row 0 has {first} steps, but row {row} has {width}"));
        }
        let start = format!("{:.40}", String::from_utf8_lossy(self.text.trim_ascii()));
        Fault::Unreadable(format!("found no board or list of squares in {start:?}"))
    }

    /// The numbers that may hold a list, each with whether they are of squares such as `a1`.
    fn lists(&self) -> impl Iterator<Item = (&[Number], bool)> {
        [(&self.numbers.all[..], false), (&self.numbers.chess[..], true)].into_iter()
    }
}

/// What makes one reading better than another, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Tour,
    TourFromElsewhere,
    Attempt { merit: Reverse<i64> },
}

fn best(readings: impl Iterator<Item = Found>, wanted: Wanted) -> Option<Found> {
    readings.min_by_key(|found| {
        let rank = match found.is_tour() {
            true if wanted.is_start_of(found) => Rank::Tour,
            true => Rank::TourFromElsewhere,
            false => Rank::Attempt { merit: Reverse(found.merit()) },
        };
        (rank, found.line)
    })
}

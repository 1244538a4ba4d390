//! Finds the tours in whatever a program printed.
//!
//! Only the numbers count. A tour is a stretch of them in one regular pattern. `candidates`
//! gathers the stretches that may be a `board` or a `list`, and `survey` chooses among them.
//! A frame is a board that a search prints on its way, with squares still unvisited.

mod board;
mod candidates;
mod excuses;
mod focus;
mod found;
mod list;
mod numbers;
mod survey;
mod text;
mod touching;
mod wanted;

use self::numbers::{lines, Number};
use self::survey::Survey;
use crate::text::decoding::stream_decoder;
use crate::text::limit::{head, MAX_OUTPUT_BYTES};
use crate::verify::{reserve, Fault, MAY_HAVE_MISREAD};
use itertools::Itertools;
use knight_oj::solver::{Board, Kind};
use std::io::Read;

pub use self::focus::Focus;
pub use self::found::{Form, Found};
pub use self::survey::Findings;
pub use self::wanted::Wanted;

/// The squares of 3×4. No board between that and 1×1 has a tour.
const SMALLEST_TOUR: u64 = 12;
/// What a search may hold for each number: a reading of it, and a sorted copy of that.
const BYTES_PER_NUMBER: usize = 3 * 24;
/// More than the text between two numbers of a tour.
const ENTRY_BYTES: usize = 100;

pub struct Printout {
    text: Vec<u8>,
    numbers: Vec<Number>,
    /// Whether the output goes on past what is searched.
    pub is_cut: bool,
}

impl Printout {
    pub fn read(output: impl Read) -> Result<Printout, Fault> {
        Printout::new(&head(stream_decoder(output))?)
    }

    /// `head` is the start of a decoded output.
    pub fn new(head: &[u8]) -> Result<Printout, Fault> {
        let text = text::simplified(head)?;
        Ok(Printout {
            numbers: numbers::scan(&text)?,
            text,
            is_cut: head.len() == MAX_OUTPUT_BYTES,
        })
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    /// Whether it has numbers enough for a tour of so many squares, other than the 0s and -1s of
    /// unvisited squares.
    pub fn has_room_for(&self, squares: u64) -> bool {
        (self.numbers.len() - self.unvisited()) as u64 + 1 >= squares
    }

    fn unvisited(&self) -> usize {
        self.numbers.iter().filter(|number| matches!(number.value, 0 | -1)).count()
    }

    /// The attempts at the wanted board or, if none is wanted, at any board of more than one row
    /// and column.
    pub fn find(&self, wanted: Option<Wanted>, kind: Kind) -> Result<Option<Findings>, Fault> {
        let numbers = &self.numbers[..];
        // Fail now if memory is short, since an allocation that fails later would abort.
        reserve::<[u8; BYTES_PER_NUMBER]>(numbers.len())?;
        let mut candidates = match &wanted {
            Some(wanted) => candidates::on_board(numbers, wanted),
            None => candidates::on_any_board(numbers),
        };
        // A cut may turn `25` into `2`, or leave the start of the next list to look like a jump
        // home.
        if self.is_cut && self.text.iter().rev().take(ENTRY_BYTES).any(u8::is_ascii_digit) {
            candidates.retain(|it| it.span().end + list::MAX_STRIDE < numbers.len());
        }
        let survey = Survey { wanted, kind, is_cut: self.is_cut, counts_from_one: false };
        match survey.of(&candidates) {
            Some(Findings { is_finished: false, .. }) | None if self.is_cut => {
                let searched = format!(
                    "the first {} MiB, which is all that is searched",
                    MAX_OUTPUT_BYTES >> 20
                );
                Err(Fault::Unreadable(format!("found no tour in {searched}")))
            }
            findings => Ok(findings),
        }
    }

    /// The attempt at the wanted board, unless only one at another board is finished.
    pub fn focus(&self, wanted: Wanted, kind: Kind) -> Option<Focus> {
        let searches = [Some(wanted), None].into_iter();
        let attempts = searches.filter_map(|wanted| self.find(wanted, kind).ok()?);
        let findings = attempts.find_or_first(|findings| findings.is_finished)?;
        Some(Focus::on(&findings, &self.numbers))
    }

    /// The attempts at any board, or else why there are none.
    pub fn attempts(&self, kind: Kind) -> Result<Findings, Fault> {
        // The tour of one square has no move to know it by, so it has to stand alone.
        let one_square = Board::new(1, 1).ok().filter(|_| self.text.trim_ascii() == b"1");
        let findings = self.find(one_square.map(Wanted::any_start), kind)?;
        if !findings.as_ref().is_some_and(|findings| findings.is_finished) {
            self.ensure_apart(None)?;
        }
        findings.ok_or_else(|| self.why_no_attempt())
    }

    fn why_no_attempt(&self) -> Fault {
        if self.unvisited() as u64 >= SMALLEST_TOUR && !self.has_room_for(SMALLEST_TOUR) {
            return Fault::Wrong("found no tour: nearly every square looks unvisited".to_string());
        }
        let rows = lines(&self.numbers).filter(|line| !line[0].among_words && line.len() > 2);
        let mut widths = rows.map(<[Number]>::len).peekable();
        let first = widths.peek().copied().unwrap_or(0);
        if let Some((row, width)) = widths.find_position(|&width| width != first) {
            return Fault::Doubtful(format!("row 0 has {first} steps, but row {row} has {width}"));
        }
        let start = format!("{:.40}", String::from_utf8_lossy(self.text.trim_ascii()));
        let fault = Fault::Unreadable(format!("found no board or list of squares in {start:?}"));
        if self.has_room_for(SMALLEST_TOUR) {
            return fault.reworded(|why| format!("{why}; {MAY_HAVE_MISREAD}"));
        }
        fault
    }
}

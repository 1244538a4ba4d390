//! Finds the tour in whatever a program printed.
//!
//! Only the numbers count. A tour is a stretch of them in one regular pattern: rows of steps, or
//! squares one after another. The first valid one wins, or else the one that comes closest.

mod board;
mod fault;
mod list;
mod numbers;
pub mod route;

use self::fault::reserve;
use self::numbers::Number;
use self::route::{verify_board, verify_list, Rules};
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use knight_oj::solver::{Board, Kind, Square};
use std::cmp::Reverse;
use std::fmt;
use std::io::{Cursor, Read};

pub use self::fault::Fault;

/// How much of an output is searched.
pub const MAX_BYTES: usize = 16 << 20;

/// `reader` with UTF-16 turned into UTF-8, and any other bytes left alone.
pub fn decoded(mut reader: impl Read) -> Result<impl Read, Fault> {
    // The decoder needs three bytes to know a byte-order mark, and an empty text has only two.
    let mut start = Vec::new();
    reader.by_ref().take(3).read_to_end(&mut start).map_err(Fault::Io)?;
    if matches!(start[..], [0xff, 0xfe] | [0xfe, 0xff]) {
        start.clear();
    }
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(Cursor::new(start).chain(reader)))
}

pub struct Printout {
    numbers: Vec<Number>,
    /// Only the numbers that follow a letter, as in `a1`, each after its letter's place from 1.
    chess: Vec<Number>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Board,
    /// With the number of the first row and column.
    List(i32),
    Chess,
}

/// A tour, or an attempt at one.
pub struct Found {
    pub rules: Rules,
    pub form: Form,
    /// Each step's number and square, as they were printed.
    pub steps: Vec<(i64, Square)>,
    line: u32,
}

impl Printout {
    /// The part of `output` that is searched.
    pub fn head(output: &mut dyn Read) -> Result<Vec<u8>, Fault> {
        let mut head = Vec::new();
        output.take(MAX_BYTES as u64).read_to_end(&mut head).map_err(Fault::Io)?;
        Ok(head)
    }

    pub fn new(head: &[u8]) -> Result<Printout, Fault> {
        // The last number of a cut text may be only part of one.
        let cut = head.iter().rev().take_while(|it| head.len() == MAX_BYTES && it.is_ascii_digit());
        let (numbers, chess) = numbers::scan(&head[..head.len() - cut.count()])?;
        Ok(Printout { numbers, chess })
    }

    /// Whether there are more numbers than it takes to say "none".
    pub fn has_steps(&self) -> bool {
        self.numbers.iter().filter(|number| number.value > 0).count() > 2
    }

    /// The first tour of `board`, or else the best attempt.
    pub fn find(&self, board: Board) -> Result<Option<Found>, Fault> {
        if board.area() > MAX_BYTES as u64 {
            return Ok(None);
        }
        // Fails now if there is no room for the few readings that are held at a time.
        reserve::<[u8; 160]>(self.numbers.len().min(board.area() as usize))?;
        let lists =
            self.lists().flat_map(|(numbers, is_chess)| list::find(numbers, is_chess, board));
        Ok(best(board::find(&self.numbers, board)?.chain(lists)))
    }

    /// The same, on whichever board suits the output best.
    pub fn find_any(&self) -> Result<Option<Found>, Fault> {
        let fitting =
            |(rows, cols)| Board::new(rows, cols).ok().filter(|it| it.area() <= MAX_BYTES as u64);
        // Any 1 would pass for a tour of one square.
        let sizes =
            board::sizes(&self.numbers).into_iter().filter(|&(rows, cols)| rows.min(cols) > 1);
        let mut found = Vec::new();
        for board in
            sizes.chain((self.numbers.len() <= 2).then_some((1, 1))).unique().filter_map(fitting)
        {
            found.extend(best(board::find(&self.numbers, board)?));
        }
        for (numbers, is_chess) in self.lists() {
            let board = list::size(numbers, is_chess).and_then(fitting);
            found.extend(board.and_then(|board| best(list::find(numbers, is_chess, board))));
        }
        Ok(found.into_iter().min_by_key(|found| Reverse((found.merit(), found.rules.board.area()))))
    }

    /// How many numbers each line has, of those that have any.
    pub fn widths(&self) -> impl Iterator<Item = usize> + '_ {
        self.numbers.chunk_by(|a, b| a.line == b.line).map(<[Number]>::len)
    }

    fn lists(&self) -> impl Iterator<Item = (&[Number], bool)> {
        [(&self.numbers[..], false), (&self.chess[..], true)].into_iter()
    }
}

fn best(readings: impl Iterator<Item = Found>) -> Option<Found> {
    readings.min_by_key(|found| match found.verify(Kind::Open) {
        Ok(()) => (false, Reverse(0), found.line),
        Err(_) => (true, Reverse(found.merit()), found.line),
    })
}

impl Found {
    pub fn verify(&self, kind: Kind) -> Result<(), Fault> {
        let (rules, mut steps) = (Rules { kind, ..self.rules }, self.steps.iter());
        match self.form {
            Form::Board => verify_board(rules, || Ok(steps.next().map(|&(step, _)| step))),
            _ => verify_list(rules, || Ok(steps.next().map(|&(_, square)| square))),
        }
    }

    /// The steps in order, without the squares that look unvisited.
    pub fn visits(&self) -> Vec<(i64, Square)> {
        let visits = self.steps.iter().copied().filter(|&(step, _)| step >= self.rules.first);
        visits.sorted_by_key(|&(step, _)| step).collect()
    }

    pub fn start(&self) -> String {
        self.visits().first().map(|&(_, square)| (self.rules.name)(square)).unwrap_or_default()
    }

    /// Its knight's moves, less its repeated steps and those that cannot be on the board.
    fn merit(&self) -> i64 {
        let (visits, board) = (self.visits(), self.rules.board);
        let strays = visits.iter().filter(|it| it.0 > board.area() as i64 || !board.contains(it.1));
        let pairs = visits.iter().tuple_windows().map(|(from, to)| match to.0 - from.0 {
            0 => -1,
            gap => i64::from(gap == 1 && from.1.attacks(to.1)),
        });
        pairs.sum::<i64>() - strays.count() as i64
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.form {
            Form::Board => write!(f, "a board with steps from {}", self.rules.first),
            Form::List(first) => write!(f, "a list of squares counted from {first}"),
            Form::Chess => write!(f, "a list of squares in chess notation"),
        }?;
        write!(f, ", beginning on line {}", self.line)
    }
}

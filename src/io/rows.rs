//! Prints a tour row by row. On a large board this is nearly all of the running time.
//!
//! Steps twelve columns apart differ by little, so they almost always share all but their last
//! four digits. Each of twelve lanes remembers its leading digits, and a table has the last four:
//! a number then costs two copies and no division.

use super::outcome::Error;
use crate::solver::Tour;
use std::io::{self, IsTerminal, Write};

const LANES: usize = 12;
const TAILS: u64 = 10_000;
/// Room for one number in each lane. A `u8` index and an 8-byte copy cannot leave it, so the
/// compiler drops the bounds checks.
const ROOM: usize = 256 + 8;
const BLOCK: usize = 64 * 1024;

/// Prints a line of steps for each row, right-aligned if stdout is a terminal.
///
/// Time is linear in the area, and memory in the number of columns.
pub fn print_tour(tour: &Tour) -> Result<(), Error> {
    let stdout = io::stdout();
    write_tour(tour, stdout.is_terminal(), &mut stdout.lock()).map_err(Error::Output)
}

fn write_tour(tour: &Tour, aligned: bool, out: &mut impl Write) -> io::Result<()> {
    let board = tour.board();
    let width = board.area().to_string().len();
    let mut text = Text::new(BLOCK + board.cols() * (width + 1));
    let mut steps = vec![0; board.cols()];
    for row in 0..board.rows() {
        tour.fill_row(row, &mut steps);
        if aligned {
            let padded: Vec<_> = steps.iter().map(|step| format!("{step:width$}")).collect();
            writeln!(out, "{}", padded.join(" "))?;
        } else {
            text.push_row(&steps);
        }
        if text.len >= BLOCK || row + 1 == board.rows() {
            out.write_all(&text.bytes[..text.len])?;
            text.len = 0;
        }
    }
    out.flush()
}

/// The leading digits of the numbers from `base` to `base + 9999`.
#[derive(Clone, Copy)]
struct Lane {
    base: u64,
    head: [u8; 8],
    len: u8,
}

struct Text {
    bytes: Vec<u8>,
    len: usize,
    lanes: [Lane; LANES],
    /// "0000 " to "9999 ", padded to a size that is quick to copy.
    tails: Vec<[u8; 8]>,
}

impl Text {
    fn new(capacity: usize) -> Text {
        let digit = |value: u64| b'0' + (value % 10) as u8;
        let tail = |n| [digit(n / 1000), digit(n / 100), digit(n / 10), digit(n), b' ', 0, 0, 0];
        Text {
            bytes: vec![0; capacity + ROOM],
            len: 0,
            lanes: [Lane { base: TAILS, head: [b'1'; 8], len: 1 }; LANES],
            tails: (0..TAILS).map(tail).collect(),
        }
    }

    /// Appends a line of numbers below 10¹².
    fn push_row(&mut self, numbers: &[u64]) {
        let tails = &self.tails[..TAILS as usize];
        let mut len = self.len;
        for chunk in numbers.chunks(LANES) {
            let room = &mut self.bytes[len..len + ROOM];
            let mut at = 0u8;
            for (&number, lane) in chunk.iter().zip(&mut self.lanes) {
                let tail = number.wrapping_sub(lane.base);
                if tail < TAILS {
                    room[at as usize..][..8].copy_from_slice(&lane.head);
                    at += lane.len;
                    room[at as usize..][..8].copy_from_slice(&tails[tail as usize]);
                    at += 5;
                } else {
                    at += lane.restart(number, &mut room[at as usize..]);
                }
            }
            len += at as usize;
        }
        self.bytes[len - 1] = b'\n';
        self.len = len;
    }
}

impl Lane {
    /// Writes `number` and a space the slow way, keeps its leading digits, and returns the length.
    #[cold]
    fn restart(&mut self, number: u64, room: &mut [u8]) -> u8 {
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        let mut rest = number;
        for byte in room[..digits].iter_mut().rev() {
            *byte = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        room[digits] = b' ';
        if number >= TAILS {
            self.head.copy_from_slice(&room[..8]);
            (self.base, self.len) = (number - number % TAILS, digits as u8 - 4);
        }
        digits as u8 + 1
    }
}

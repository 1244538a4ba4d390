//! Prints a tour row by row. On a large board this is nearly all of the running time.
//!
//! Along a row, each round of twelve steps is the round before plus or minus a little, so mostly
//! just the last four digits change. We format one round, copy its text for as long as that
//! holds, and patch those digits from a table.

use super::stop_printing;
use crate::solver::{Stretch, Tour};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;

/// The numbers of four digits.
const TAILS: usize = 10_000;
/// The bytes to gather before a write.
const BLOCK: usize = 64 * 1024;

/// Prints a line of steps for each row, right-aligned if stdout is a terminal.
///
/// Time is linear in the area, and memory in the number of columns.
pub fn print_tour(tour: &Tour) {
    let mut out = io::stdout().lock();
    let write = if out.is_terminal() { write_aligned } else { write_tour };
    write(tour, &mut out).and_then(|()| out.flush()).unwrap_or_else(|cause| stop_printing(cause));
}

fn write_aligned(tour: &Tour, out: impl Write) -> io::Result<()> {
    let board = tour.board();
    let mut out = BufWriter::new(out);
    let width = board.area().to_string().len();
    for (square, step) in board.squares().filter_map(|square| Some((square, tour.step(square)?))) {
        write!(out, "{step:width$}{}", if square.col + 1 < board.cols() { ' ' } else { '\n' })?;
    }
    out.flush()
}

/// Writes a line of steps for each row, with single spaces. It leaves flushing to the caller.
fn write_tour(tour: &Tour, mut out: impl Write) -> io::Result<()> {
    let mut text = Text::new();
    for row in 0..tour.board().rows() {
        text.push_row(tour, row);
        if text.bytes.len() >= BLOCK {
            out.write_all(&text.bytes)?;
            text.bytes.clear();
        }
    }
    out.write_all(&text.bytes)
}

struct Text {
    bytes: Vec<u8>,
    /// "0000" to "9999".
    tails: &'static [[u8; 4]],
    /// Where each lane's number ends in the text of a round.
    ends: Vec<usize>,
}

impl Text {
    fn new() -> Text {
        static TABLE: OnceLock<Vec<[u8; 4]>> = OnceLock::new();
        let tail = |n: usize| [n / 1000, n / 100, n / 10, n].map(|n| b'0' + (n % 10) as u8);
        let tails = TABLE.get_or_init(|| (0..TAILS).map(tail).collect());
        Text { bytes: Vec::new(), tails, ends: Vec::new() }
    }

    fn push_row(&mut self, tour: &Tour, row: usize) {
        for stretch in tour.stretches(row) {
            self.push_stretch(stretch);
        }
        self.bytes.pop();
        self.bytes.push(b'\n');
    }

    /// Appends each step and a space.
    fn push_stretch(&mut self, Stretch { mut lanes, mut len }: Stretch) {
        while len > 0 {
            lanes.truncate(len);
            let start = self.bytes.len();
            self.ends.clear();
            for &(step, _) in &lanes {
                self.push_number(step);
                self.ends.push(self.bytes.len() - start);
                self.bytes.push(b' ');
            }
            let mut copies = len / lanes.len() - 1;
            if copies > 0 {
                copies = lanes.iter().map(rounds_with_same_head).fold(copies, usize::min);
                self.repeat_round(start, &lanes, copies);
            }
            for (step, change) in &mut lanes {
                *step = step.wrapping_add_signed(*change * (copies as i64 + 1));
            }
            len -= (copies + 1) * lanes.len();
        }
    }

    /// Appends `copies` more rounds after the one that is the text from `start` on.
    fn repeat_round(&mut self, start: usize, lanes: &[(u64, i64)], copies: usize) {
        let width = self.bytes.len() - start;
        let end = self.bytes.len() + copies * width;
        while self.bytes.len() < end {
            let more = (self.bytes.len() - start).min(end - self.bytes.len());
            self.bytes.extend_from_within(start..start + more);
        }
        let tails = &self.tails[..TAILS];
        for (&(step, change), &end) in lanes.iter().zip(&self.ends) {
            let mut tail = (step % TAILS as u64) as usize;
            let mut rest = &mut self.bytes[start + width..];
            // `chunks_exact_mut` would cost a division for every lane.
            while rest.len() >= width {
                let (round, after) = rest.split_at_mut(width);
                tail = tail.wrapping_add_signed(change as isize);
                round[end - 4..end].copy_from_slice(&tails[tail]);
                rest = after;
            }
        }
    }

    fn push_number(&mut self, number: u64) {
        let (head, tail) = (number / TAILS as u64, (number % TAILS as u64) as usize);
        if head > 0 {
            self.push_number(head);
            self.bytes.extend_from_slice(&self.tails[tail]);
        } else {
            let zeros = [1000, 100, 10].iter().filter(|&&power| tail < power).count();
            self.bytes.extend_from_slice(&self.tails[tail][zeros..]);
        }
    }
}

/// For how many more rounds a lane changes only in its last four digits.
fn rounds_with_same_head(&(step, change): &(u64, i64)) -> usize {
    let tail = step % TAILS as u64;
    let room = if change < 0 { tail } else { TAILS as u64 - 1 - tail };
    if step < TAILS as u64 {
        0
    } else {
        room.checked_div(change.unsigned_abs()).unwrap_or(0) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{find_tour, Board, Kind, Square};
    use itertools::{iproduct, Itertools};

    #[test]
    fn stretches_match_std_formatting_across_every_change_in_digit_count() {
        let mut text = Text::new();
        for (digits, change, len) in iproduct!(1..=18, [0, 1, 9, 72, 132, 10_001], [1, 5, 1_000]) {
            let (power, rounds) = (10i64.pow(digits), len as i64 / 3);
            // Two lanes cross the power of ten in opposite directions, and one passes it by.
            let rising = ((power - 1 - change * rounds / 2).max(1), change);
            let falling = (rising.0 + change * rounds, -change);
            let lanes = [rising, falling, (power, change)];
            let step = |index: usize| lanes[index % 3].0 + lanes[index % 3].1 * (index / 3) as i64;
            let expected: String = (0..len).map(|index| format!("{} ", step(index))).collect();
            let lanes = lanes.iter().map(|&(step, change)| (step as u64, change)).collect();
            text.bytes.clear();
            text.push_stretch(Stretch { lanes, len });
            assert_eq!(String::from_utf8_lossy(&text.bytes), expected);
        }
    }

    #[test]
    fn rows_of_the_largest_board_print_the_steps_of_their_squares() {
        let side = Board::MAX_SIDE;
        let board = Board::new(side, side).unwrap();
        let tour = find_tour(board, Square::new(41_234, 77_777), Kind::Open).unwrap();
        for row in [0, 1, 20_000, 41_234, 65_536, side - 1] {
            let mut text = Text::new();
            text.push_row(&tour, row);
            let expected = (0..side).map(|col| tour.step(Square::new(row, col)).unwrap()).join(" ");
            assert!(text.bytes == (expected + "\n").as_bytes(), "row {row}");
        }
    }
}

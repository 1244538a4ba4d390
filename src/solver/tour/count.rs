//! Counts tours by trying every path, with a set of squares held as one bit for each. A square
//! with one exit left is a dead end: the knight must enter it now, or else end the tour there.

use std::collections::HashMap;

/// On a board with more squares, the count takes too long.
pub const MAX_COUNTED_AREA: usize = 36;

/// Counts the tours for each case `(rows, cols, row, col)`: a board, and a start on it.
///
/// Panics unless every board has at most [`MAX_COUNTED_AREA`] squares and holds its start. The time
/// is exponential in the area, and is under a second for each different case. Tested against a
/// naive search and published counts.
///
/// ```
/// use knight_oj::solver::tour_counts;
///
/// assert_eq!(tour_counts(&[(5, 5, 2, 2), (4, 4, 0, 0)]), [64, 0]);
/// ```
pub fn tour_counts(cases: &[(usize, usize, usize, usize)]) -> Vec<u64> {
    let mut known = HashMap::new();
    let mut counts = Vec::new();
    for &(rows, cols, row, col) in cases {
        assert!(rows.saturating_mul(cols) <= MAX_COUNTED_AREA, "the board is too large");
        assert!(row < rows && col < cols, "the start is off the board");
        // A start has as many tours as its mirror images, so one search serves them all.
        let start = row.min(rows - 1 - row) * cols + col.min(cols - 1 - col);
        let whole_board = (1 << (rows * cols)) - 1;
        let search = || tours_from(&move_sets(rows, cols), start, whole_board, 0);
        counts.push(*known.entry((rows, cols, start)).or_insert_with(search));
    }
    counts
}

/// Counts the ways to go on from `square`, over all that is `free`, ending on `last` if it is set.
fn tours_from(moves: &[u64], square: usize, free: u64, last: u64) -> u64 {
    let free = free & !(1 << square);
    if free == 0 {
        return 1;
    }
    let mut dead_ends = last;
    for next in members(moves[square] & free) {
        let exits = moves[next] & free;
        if exits == 0 {
            return u64::from(free == 1 << next);
        } else if exits.is_power_of_two() {
            dead_ends |= 1 << next;
        }
    }
    let mut tours = 0;
    for next in members(moves[square] & free) {
        let passed_over = dead_ends & !(1 << next);
        // Only one square can be the last.
        if passed_over == 0 || passed_over.is_power_of_two() {
            tours += tours_from(moves, next, free, passed_over);
        }
    }
    tours
}

/// The set of squares a knight's move from each square, with the squares numbered row by row.
fn move_sets(rows: usize, cols: usize) -> Vec<u64> {
    let mut moves = vec![0; rows * cols];
    for (from, set) in moves.iter_mut().enumerate() {
        for to in 0..rows * cols {
            let down = (from / cols).abs_diff(to / cols);
            let across = (from % cols).abs_diff(to % cols);
            if down * across == 2 {
                *set |= 1 << to;
            }
        }
    }
    moves
}

/// The squares in `set`, lowest first.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

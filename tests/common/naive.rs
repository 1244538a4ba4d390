//! Counts tours as a textbook does: it tries every path, and prunes nothing.

use super::validator::{is_leap, Pair};

/// The board has at most 64 squares, and a set of them is a bit for each.
pub fn count_tours((rows, cols): Pair, start: Pair) -> u64 {
    fn count(moves: &[u64; 64], at: usize, unvisited: u64) -> u64 {
        let (mut tours, mut options) = (u64::from(unvisited == 0), moves[at % 64] & unvisited);
        while options != 0 {
            let next = options.trailing_zeros() as usize;
            options ^= 1 << next;
            tours += count(moves, next, unvisited ^ 1 << next);
        }
        tours
    }
    let (square, all) = (|index: usize| (index / cols, index % cols), 0..rows * cols);
    let moves = std::array::from_fn(|from| {
        all.clone().filter(|&to| is_leap(square(from), square(to))).map(|to| 1 << to).sum()
    });
    let start = start.0 * cols + start.1;
    count(&moves, start, all.filter(|&index| index != start).map(|index| 1 << index).sum())
}

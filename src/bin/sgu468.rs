//! SGU 468: a knight's tour of an N×N board from any square, for N up to 250.
//!
//! Input `N`; output `There is solution:` and the rows of step numbers, or `No solution.`
//! Warnsdorff's rule steps to the square with the fewest onward moves. Backtracking cannot rescue
//! it on a large board, so a knight that is stuck starts again with other tie-breaks.
//! O(N²) for each walk, and no N needs more than three.
//! To submit, run `knight bundle --plain sgu468 -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_board, print_line, report, Reader};
use proconio::input;
use std::cmp::Reverse;

/// (row, col)
type Square = (usize, usize);
/// (rows down, columns right)
type Move = (isize, isize);

const MOVES: [Move; 8] = [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)];

fn main() {
    let mut reader = Reader::expecting("N", "the side of the board");
    input! { from &mut reader, n: usize }
    reader.finish();
    reader.require("N", n, 1..=250);

    if (2..=4).contains(&n) {
        report(format!("no tour of {n}x{n}: the board is too small"));
        return print_line("No solution.");
    }
    let mut turned_moves = MOVES;
    turned_moves.rotate_left(1);
    let steps = walk(n, &MOVES, |_| 0)
        .or_else(|| walk(n, &MOVES, |square| distance_from_centre(n, square)))
        .or_else(|| walk(n, &turned_moves, |square| distance_from_centre(n, square)))
        .expect("one of the three finishes, for every N up to 250");
    print_line("There is solution:");
    print_board(&steps);
}

/// Follows the rule from the corner, and gives the step on each square unless it gets stuck.
/// A tie goes to the square of the highest `priority`, and then to the first of the `moves`.
fn walk(n: usize, moves: &[Move], priority: impl Fn(Square) -> usize) -> Option<Vec<Vec<usize>>> {
    let mut steps = vec![vec![0; n]; n];
    let mut knight = (0, 0);
    steps[0][0] = 1;
    for step in 2..=n * n {
        let rank = |&next: &Square| {
            let onward_moves = unvisited(&steps, moves, next).count();
            (onward_moves, Reverse(priority(next)))
        };
        knight = unvisited(&steps, moves, knight).min_by_key(rank)?;
        steps[knight.0][knight.1] = step;
    }
    Some(steps)
}

/// The squares a move `from` this one that have no step yet.
fn unvisited<'a>(
    steps: &'a [Vec<usize>],
    moves: &'a [Move],
    from: Square,
) -> impl Iterator<Item = Square> + 'a {
    let squares = moves.iter().map(move |&(down, right)| {
        // A step off the top or the left wraps round to a huge number.
        (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right))
    });
    let n = steps.len();
    squares.filter(move |&(row, col)| row < n && col < n && steps[row][col] == 0)
}

/// Doubled and then squared, so that it is a whole number.
fn distance_from_centre(n: usize, (row, col): Square) -> usize {
    (2 * row).abs_diff(n - 1).pow(2) + (2 * col).abs_diff(n - 1).pow(2)
}

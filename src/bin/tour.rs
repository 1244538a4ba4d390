//! The knight's tour (骑士周游, 马踏棋盘): visit every square of a board once.
//!
//! Input `N`, `ROWS COLS`, `N row col` or `ROWS COLS row col`, with squares counted from 0;
//! output a line of step numbers for each row, or `IMPOSSIBLE`.
//! Only a few small tiles are searched, and their paths are spliced into one.
//! O(rows × cols) time to print, and O(cols) memory.
//! To submit, run `knight bundle tour -o main.rs` and paste main.rs, not this file.

use knight_oj::io::{print_line, print_tour, read_tour, report};
use knight_oj::solver::{find_tour, Kind};

fn main() {
    let (board, start) = read_tour(0);
    match find_tour(board, start, Kind::Open) {
        Ok(tour) => print_tour(&tour),
        Err(reason) => {
            print_line("IMPOSSIBLE");
            report(reason);
        }
    }
}

//! Reads a judge's input and prints an answer. Bad input or a failed write ends the program, with
//! one line on stderr.

mod read;

mod print;
mod rows;

pub use self::print::{print_board, print_line, report, stop_printing};
pub use self::read::{read_tour, Reader, TourInput, Words};
pub use self::rows::print_tour;

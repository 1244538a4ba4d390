//! Judge input, output and exit codes.

mod input;
mod outcome;
mod pawn;
mod rows;
mod tour;
mod words;

pub use self::input::Input;
pub use self::outcome::{print_line, run, Error};
pub use self::pawn::read_pawn;
pub use self::rows::print_tour;
pub use self::tour::{print_no_tour, read_tour};

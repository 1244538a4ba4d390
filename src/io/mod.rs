//! Judge input, output and exit codes.

mod exit;
mod grid;
mod input;
mod pawn;
mod rows;
mod source;
mod starts;
mod tour;
mod words;

pub use self::exit::{print_line, report, run, Error};
pub use self::grid::{print_grid, print_rows};
pub use self::input::Input;
pub use self::pawn::read_pawn;
pub use self::rows::{print_tour, write_tour};
pub use self::source::Numbers;
pub use self::tour::{print_no_tour, read_tour, read_tour_one_based};

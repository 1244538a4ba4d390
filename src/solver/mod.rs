//! The algorithms, as pure functions.

mod bands;
mod board;
mod count;
mod existence;
mod pawn;
mod search;
mod splice;
mod strategy;
mod tile;
mod tour;

pub use self::board::{Board, OutOfRange, Square};
pub use self::count::Count;
pub use self::existence::{tour_exists, Kind, NoTour};
pub use self::pawn::{count_paths, MAX_PAWN_TARGET};
pub use self::search::{Outcome, Search};
pub use self::splice::find_tour;
pub use self::strategy::{Method, MoveOrder, Strategy};
pub use self::tour::{Effort, Tour};

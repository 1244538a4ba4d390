//! The algorithms, as pure functions.

mod bands;
mod board;
mod count;
mod existence;
mod limit;
mod pawn;
mod search;
mod splice;
mod square;
mod strategy;
mod tile;
mod tour;

pub use self::board::Board;
pub use self::count::Count;
pub use self::existence::{tour_exists, Kind, NoTour};
pub use self::limit::OutOfRange;
pub use self::pawn::{count_paths, MAX_PAWN_TARGET};
pub use self::search::{Outcome, Search};
pub use self::splice::find_tour;
pub use self::square::Square;
pub use self::strategy::{Method, MoveOrder, Strategy};
pub(crate) use self::tour::Stretch;
pub use self::tour::{Effort, Tour};

//! The algorithms, as pure functions.

mod pawn;
mod tour;

mod board;
mod limit;
mod square;

pub use self::board::Board;
pub use self::limit::OutOfRange;
pub use self::pawn::{count::Count, pawn_paths, MAX_PAWN_TARGET};
pub use self::square::Square;
pub use self::tour::count::{tour_counts, MAX_COUNTED_AREA};
pub use self::tour::existence::{tour_exists, Kind, NoTour};
pub use self::tour::search::{Effort, Outcome, Search};
pub use self::tour::strategy::{Method, MoveOrder, Strategy};
pub use self::tour::warnsdorff::{warnsdorff_steps, MAX_WARNSDORFF_SIDE};
pub(crate) use self::tour::Stretch;
pub use self::tour::{tiles::find_tour, Tour};

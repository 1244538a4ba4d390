//! Names the first fault of a tour that has already been read.

mod fault;
mod naming;
mod route;

pub use self::fault::{reserve, Fault, MAY_HAVE_MISREAD};
pub use self::naming::Naming;
pub use self::route::{verify_board, verify_list, Flaw, Rules, MAX_AREA};

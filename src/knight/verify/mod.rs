//! Names the first fault of a tour that has already been read.

mod fault;
mod naming;
mod route;

pub use self::fault::{reserve, Fault, IN_A_BORDER, MAY_HAVE_MISREAD, UNCLEAR_END};
pub use self::naming::Naming;
pub use self::route::{verify_board, verify_list, Flaw, Rules, MAX_AREA};

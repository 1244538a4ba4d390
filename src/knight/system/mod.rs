//! Files, processes and the terminal.

pub mod checkout;
pub mod diff;
pub mod fixture;
pub mod meter;
pub mod process;
pub mod supervisor;
pub mod terminal;

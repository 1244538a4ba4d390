//! Files, processes and units.

pub mod checkout;
pub mod guard;
pub mod meter;
pub mod platform;
pub mod process;
pub mod supervisor;
pub mod units;

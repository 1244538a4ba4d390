//! The files and processes that `bundle` and `test` both work with.

pub mod checkout;
pub mod process;
pub mod supervisor;

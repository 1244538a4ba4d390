//! The parts of the fixture runner, `tests/fixtures.rs`. The tests of bundles use some of them too.
#![allow(dead_code)]

pub mod listing;
pub mod replay;
pub mod verdict;

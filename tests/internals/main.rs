//! What no public function or binary shows. The sources are compiled again here, with the
//! `#[cfg(test)]` modules that they hold.
#![allow(dead_code, unused_imports)]

#[path = "../../src/io/mod.rs"]
mod io;
#[path = "../../src/solver/mod.rs"]
mod solver;

use common::knight::text;

#[path = "../../src/knight/printout/mod.rs"]
mod printout;
#[path = "../../src/knight/problems/mod.rs"]
mod problems;
#[path = "../../src/knight/verify/mod.rs"]
mod verify;

#[path = "../common/mod.rs"]
mod common;
mod finished;
mod limits;
mod printing;
mod reading;
mod rules;
mod searching;
mod systems;
mod whole;

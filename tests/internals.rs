//! What no public function or binary shows. The sources are compiled again here, with the
//! `#[cfg(test)]` modules that they hold.
#![allow(dead_code, unused_imports)]

mod common;
mod internals {
    pub mod endings;
    pub mod finished;
    pub mod limits;
    pub mod printing;
    pub mod reading;
    pub mod rules;
    pub mod searching;
    pub mod systems;
    pub mod whole;
}
#[path = "../src"]
mod src {
    pub mod io;
    pub mod solver;
    pub mod knight {
        pub mod printout;
        pub mod problems;
        pub mod verify;
    }
}

// The sources name each other from the root of their crate.
use common::knight::{fixtures, text};
use src::knight::{printout, problems, verify};
use src::{io, solver};

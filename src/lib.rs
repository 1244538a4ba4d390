//! Two judge problems about a knight: a pawn's paths past it, and its tour of a board.
//!
//! [`solver`] computes and [`io`] reads and prints. Both are pasted into submissions, so they
//! use only std and proconio, and build on rustc 1.75 under every edition.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod solver;

pub mod io;

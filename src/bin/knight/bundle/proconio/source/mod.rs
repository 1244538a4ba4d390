//! Sources of words.

pub mod once;

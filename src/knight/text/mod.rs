//! Files and outputs as text, in whatever encoding they have. The tests share this folder.

pub mod decoding;
pub mod escaping;
pub mod letters;
pub mod limit;

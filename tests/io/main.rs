//! Input, output and exit codes, mostly through the real binaries.

#[path = "../common/mod.rs"]
mod common;
mod input;
mod output;
#[cfg(unix)]
mod terminal;

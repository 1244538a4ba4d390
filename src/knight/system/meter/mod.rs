//! Runs the program under test, and measures as much as the system allows.

#[cfg(unix)]
pub mod launcher;
#[cfg(unix)]
mod unix;

use super::process::Limits;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::Write;

#[cfg(unix)]
pub use self::unix::Meter;

#[derive(Clone, Copy)]
pub struct Program<'a> {
    /// Its name and its arguments.
    pub words: &'a [OsString],
    pub limits: Limits,
}

/// Runs a program against the clock alone.
#[cfg(not(unix))]
pub struct Meter<'a>(Program<'a>);

#[cfg(not(unix))]
impl<'a> Meter<'a> {
    pub fn new(program: Program<'a>) -> Meter<'a> {
        Meter(program)
    }

    pub fn prepare(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn run(&mut self, more_args: &[String], input: &[u8]) -> Result<super::process::Run> {
        let Program { words, limits } = self.0;
        let mut command = std::process::Command::new(&words[0]);
        Ok(super::process::run(command.args(&words[1..]).args(more_args), input, limits)?)
    }
}

/// Fails if the folder that takes a program's output is missing or full.
pub fn ensure_room() -> Result<()> {
    let trial = tempfile::tempfile().and_then(|mut file| file.write_all(&[b' '; 64 * 1024]));
    trial.with_context(no_room)
}

pub fn no_room() -> String {
    format!("cannot write to the temporary folder {}", std::env::temp_dir().display())
}

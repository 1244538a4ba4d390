//! A stand-in for proconio. Like the original, it panics on bad input.

pub mod marker;
pub mod source;

mod fastout;
mod macros;

use self::source::{line::LineSource, Source};
use std::io::{self, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

pub use self::fastout::fastout;
pub use crate::{__input as input, __input as input_interactive, __read_value as read_value};

pub fn __stdin() -> MutexGuard<'static, LineSource<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<LineSource<BufReader<Stdin>>>> = OnceLock::new();
    STDIN.get_or_init(|| Mutex::new(LineSource::new(BufReader::new(io::stdin())))).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    __stdin().is_empty()
}

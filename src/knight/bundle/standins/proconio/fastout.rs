//! A `#[fastout]` function prints to this buffer, which flushes however the function returns.

use std::fmt::Arguments;
use std::io::{self, BufWriter, StdoutLock, Write};

pub struct __Fastout(BufWriter<StdoutLock<'static>>);

pub fn fastout() -> __Fastout {
    __Fastout(BufWriter::new(io::stdout().lock()))
}

impl __Fastout {
    pub fn write_fmt(&mut self, text: Arguments) {
        self.0.write_fmt(text).unwrap()
    }
}

impl Drop for __Fastout {
    fn drop(&mut self) {
        assert!(self.0.flush().is_ok() || std::thread::panicking(), "cannot write the output");
    }
}

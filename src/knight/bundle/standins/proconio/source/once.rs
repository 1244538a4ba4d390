//! Reads everything at once, as one long line.

use super::{line::LineSource, Source};
use std::io::{self, BufRead, BufReader, Empty};
use std::marker::PhantomData;

pub struct OnceSource<R>(LineSource<Empty>, PhantomData<R>);

impl<R: BufRead> OnceSource<R> {
    pub fn new(reader: R) -> Self {
        let mut words = LineSource::new(io::empty());
        words.line = io::read_to_string(reader).unwrap();
        OnceSource(words, PhantomData)
    }
}

impl<R: BufRead> Source<R> for OnceSource<R> {
    fn next_token(&mut self) -> Option<&str> {
        self.0.next_token()
    }

    fn is_empty(&mut self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Self::new(BufReader::new(text.as_bytes()))
    }
}

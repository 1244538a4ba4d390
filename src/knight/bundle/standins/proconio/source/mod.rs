//! Sources of words, and the types that read them.

pub mod line;
pub mod once;
pub mod auto {
    pub use super::line::LineSource as AutoSource;
}

use std::{io::BufRead, str::FromStr};

pub trait Source<R: BufRead> {
    fn next_token(&mut self) -> Option<&str>;
    fn is_empty(&mut self) -> bool;
    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("the input ended early")
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }

    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
}

pub trait Readable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T {
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let word = source.next_token_unwrap();
        word.parse().unwrap_or_else(|_| panic!("cannot parse {:?}", word))
    }
}

pub trait RuntimeReadable {
    type Output;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

use std::io::{BufRead, Bytes};

pub struct OnceSource<R>(Bytes<R>);

impl<R: BufRead> OnceSource<R> {
    pub fn new(reader: R) -> Self {
        OnceSource(reader.bytes())
    }

    pub fn word(&mut self) -> String {
        let bytes = self.0.by_ref().map(Result::unwrap).skip_while(u8::is_ascii_whitespace);
        let word: Vec<u8> = bytes.take_while(|byte| !byte.is_ascii_whitespace()).collect();
        assert!(!word.is_empty(), "the input ended early");
        String::from_utf8(word).unwrap()
    }
}

impl<'a> From<&'a str> for OnceSource<&'a [u8]> {
    fn from(text: &'a str) -> Self {
        OnceSource::new(text.as_bytes())
    }
}

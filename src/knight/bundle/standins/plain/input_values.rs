//! A small `input!` for single values.

pub use crate::input;

#[macro_export]
macro_rules! input {
    ($($name:ident: $kind:ty),* $(,)?) => {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut words = text.split_whitespace();
        $(let $name: $kind = words.next().unwrap().parse().unwrap();)*
    };
}

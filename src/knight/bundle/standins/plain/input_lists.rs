//! A small `input!` for values, tuples and lists.

pub use crate::input;

#[macro_export]
macro_rules! input {
    ($($name:ident: $kind:tt),* $(,)?) => {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut words = text.split_whitespace();
        $(let $name = read!(words, $kind);)*
    };
}

/// Reads a list, a tuple or a single value.
#[macro_export]
macro_rules! read {
    ($words:ident, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| read!($words, $kind)).collect::<Vec<_>>()
    };
    ($words:ident, ($($kind:tt),*)) => { ($(read!($words, $kind),)*) };
    ($words:ident, $kind:ty) => { $words.next().unwrap().parse::<$kind>().unwrap() };
}

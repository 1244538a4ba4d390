//! A small `input!` for values, tuples and lists.

pub use crate::input;

#[macro_export]
macro_rules! input {
    ($($name:ident: $kind:tt),* $(,)?) => {
        let lines = std::io::stdin().lines().map(|line| line.unwrap());
        let mut words =
            lines.flat_map(|line| line.split_whitespace().map(String::from).collect::<Vec<_>>());
        $(let $name = read!(words, $kind);)*
        // Until this, nothing else can read stdin.
        std::mem::drop(words);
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

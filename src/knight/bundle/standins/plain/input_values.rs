//! A small `input!` for single values.

pub use crate::input;

#[macro_export]
macro_rules! input {
    ($($name:ident: $kind:ty),* $(,)?) => {
        let lines = std::io::stdin().lines().map(|line| line.unwrap());
        let mut words =
            lines.flat_map(|line| line.split_whitespace().map(String::from).collect::<Vec<_>>());
        $(let $name: $kind = words.next().unwrap().parse().unwrap();)*
        // Until this, nothing else can read stdin.
        std::mem::drop(words);
    };
}

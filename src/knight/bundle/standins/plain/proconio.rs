//! A small `input!`, which reads all of stdin.

pub use crate::__input as input;

#[macro_export]
macro_rules! __input {
    (@ $s:ident [$kind:tt; $n:expr]) => { (0..$n).map(|_| $crate::__input!(@ $s $kind)).collect::<Vec<_>>() };
    (@ $s:ident ($($kind:tt),*)) => { ($($crate::__input!(@ $s $kind),)*) };
    (@ $s:ident $kind:ty) => { $s.next().unwrap().parse::<$kind>().unwrap() };
    ($($name:tt: $kind:tt),* $(,)?) => {
        let mut words = ::std::io::read_to_string(::std::io::stdin()).unwrap().leak().split_whitespace();
        $(let $name = $crate::__input!(@ words $kind);)*
    };
}

//! A std-only stand-in for proconio's `input!`. Like the original, it panics on bad input.

pub mod marker;
pub mod source;

use self::source::once::OnceSource;
use std::io::{self, StdinLock};
use std::str::FromStr;

pub use crate::__input as input;

#[macro_export]
macro_rules! __input {
    (@read $s:ident [$($k:tt)::+; $len:expr]) => {
        (0..$len).map(|_| $crate::__input!(@read $s $($k)::+)).collect::<Vec<_>>()
    };
    (@read $s:ident [$($k:tt)::+]) => {
        $crate::__input!(@read $s [$($k)::+; $crate::__input!(@read $s usize)])
    };
    (@read $s:ident ($($($k:tt)::+),* $(,)?)) => { ($($crate::__input!(@read $s $($k)::+),)*) };
    (@read $s:ident $k:ty) => { <$k as $crate::proconio::Readable>::read(&$s.word()) };
    (@let $s:ident $(,)?) => {};
    (@let $s:ident, mut $name:ident: $($k:tt)::+ $(, $($rest:tt)*)?) => {
        let mut $name = $crate::__input!(@read $s $($k)::+);
        $crate::__input!(@let $s $(, $($rest)*)?);
    };
    (@let $s:ident, $name:tt: $($k:tt)::+ $(, $($rest:tt)*)?) => {
        let $name = $crate::__input!(@read $s $($k)::+);
        $crate::__input!(@let $s $(, $($rest)*)?);
    };
    (@$($rest:tt)*) => { compile_error!("the bundled input! does not know this form") };
    (from $source:expr, $($rest:tt)*) => {
        let source = &mut { $source };
        $crate::__input!(@let source, $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::proconio::__stdin();
        $crate::__input!(@let stdin, $($rest)*);
        drop(stdin);
    };
}

pub trait Readable {
    type Output;
    fn read(word: &str) -> Self::Output;
}

impl<T: FromStr> Readable for T {
    type Output = T;
    fn read(word: &str) -> T {
        word.parse().unwrap_or_else(|_| panic!("cannot parse {:?}", word))
    }
}

pub fn __stdin() -> OnceSource<StdinLock<'static>> {
    OnceSource::new(io::stdin().lock())
}

#[cfg(test)]
#[test]
fn reads_what_the_real_one_reads() {
    macro_rules! read_with {
        ($($library:tt)::+) => {{
            use $($library)::+::{input, marker, source::once::OnceSource};
            let mut source = OnceSource::from("2 -7\r\n1 2 3 4  5 é 3 7 8 9 ab cd 1 0 1.5 x");
            input! {
                from &mut source,
                n: usize, mut a: i64, grid: [[u8; n]; n], (b, c): (u8, char), counted: [u32],
                words: (marker::Chars, marker::Bytes), from_one: [(marker::Usize1, marker::Isize1); n - 1],
            }
            let moved = source;
            input! { from moved, real: f64, text: String }
            a += 1;
            (a, grid, b, c, counted, words, from_one, real, text)
        }};
    }
    use ::proconio as original;
    assert_eq!(read_with!(crate::proconio), read_with!(original));
}

//! A kind is `[kind; length]`, `[kind]`, `(kinds)` or a type.

#[macro_export]
macro_rules! __input {
    (@next $s:ident $(,)?) => {};
    (@next $s:ident, mut $name:tt: $($rest:tt)*) => {
        $crate::__input!(@let $s [mut $name] $($rest)*)
    };
    (@next $s:ident, $name:tt: $($rest:tt)*) => { $crate::__input!(@let $s [$name] $($rest)*) };
    (@let $s:ident $name:tt with $how:expr $(, $($rest:tt)*)?) => {
        $crate::__input!(@let $s $name {$how} $(, $($rest)*)?)
    };
    (@let $s:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::__read!($s $kind);
        $crate::__input!(@next $s $(, $($rest)*)?);
    };
    (@let $s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__input!(@let $s $name $kind $(, $($rest)*)?)
    };
    (@$($rest:tt)*) => { compile_error!("expected `name: kind`") };
    (from $source:expr, $($rest:tt)*) => {
        // Hygiene does not keep these names apart from the solution's constants.
        let mut __owner = $source;
        let __source = &mut __owner;
        $crate::__input!(@next __source, $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut __lock = $crate::proconio::__stdin();
        $crate::__input!(from &mut *__lock, $($rest)*);
        ::std::mem::drop(__lock);
    };
}

#[macro_export]
macro_rules! __read {
    ($s:ident {$how:expr}) => { $crate::proconio::source::RuntimeReadable::read($how, $s) };
    ($s:ident [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::__read!($s $kind)).collect::<Vec<_>>()
    };
    ($s:ident [$kind:ty; $len:expr]) => { $crate::__read!($s [$kind; $len]) };
    ($s:ident [$($kind:tt)+]) => { $crate::__read!($s [$($kind)+; $crate::__read!($s usize)]) };
    ($s:ident ($($kind:tt),* $(,)?)) => { ($($crate::__read!($s $kind),)*) };
    ($s:ident ($($kinds:tt)*)) => { $crate::__read!($s () $($kinds)*) };
    ($s:ident ($($done:tt)*) $kind:tt $(, $($rest:tt)*)?) => {
        $crate::__read!($s ($($done)* $kind,) $($($rest)*)?)
    };
    ($s:ident ($($done:tt)*) $kind:ty $(, $($rest:tt)*)?) => {
        $crate::__read!($s ($($done)* $kind,) $($($rest)*)?)
    };
    ($s:ident $kind:ty) => { <$kind as $crate::proconio::source::Readable>::read($s) };
}

#[macro_export]
macro_rules! __read_value {
    (from $source:expr, $($kind:tt)*) => {{
        $crate::__input!(from $source, __value: $($kind)*);
        __value
    }};
    ($($kind:tt)*) => {{ $crate::__input!(__value: $($kind)*); __value }};
}

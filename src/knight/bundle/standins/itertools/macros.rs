//! The macros, which take any number of iterators.

#[macro_export]
macro_rules! __chain {
    () => { ::std::iter::empty() };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        ::std::iter::IntoIterator::into_iter($first)$(.chain($rest))*
    };
}

#[macro_export]
macro_rules! __iproduct {
    () => { ::std::iter::once(()) };
    ($($each:expr),+ $(,)?) => {
        $crate::__pair_up!($crate::itertools::Itertools::cartesian_product; $($each),+)
    };
}

#[macro_export]
macro_rules! __izip {
    ($only:expr $(,)*) => { ::std::iter::IntoIterator::into_iter($only) };
    ($left:expr, $right:expr $(,)*) => { ::std::iter::zip($left, $right) };
    ($($each:expr),+ $(,)*) => { $crate::__pair_up!(::std::iter::Iterator::zip; $($each),+) };
}

/// Pairs up iterators two at a time, and then flattens `((a, b), c)` to `(a, b, c)`.
#[macro_export]
macro_rules! __pair_up {
    (@ $pair:expr; $nested:tt [$($name:ident)*] $all:expr) => {
        ::std::iter::Iterator::map($all, |$nested| ($($name,)*))
    };
    // Hygiene makes `__item` a new name at each level.
    (@ $pair:expr; $nested:tt [$($name:ident)*] $all:expr, $next:expr $(, $rest:expr)*) => {
        $crate::__pair_up!(
            @ $pair; ($nested, __item) [$($name)* __item] $pair($all, $next) $(, $rest)*
        )
    };
    ($pair:expr; $first:expr $(, $rest:expr)*) => {
        $crate::__pair_up!(
            @ $pair; __item [__item] ::std::iter::IntoIterator::into_iter($first) $(, $rest)*
        )
    };
}

//! The iterators that give tuples.

use super::choose;
use std::iter::Fuse;
use std::marker::PhantomData;

/// A tuple of up to twelve `T`s.
pub trait Tuple<T>: Sized {
    const LEN: usize;
    fn from_items<I: Iterator<Item = T>>(items: &mut I) -> Option<Self>;
    /// Drops the first, and puts `item` last.
    fn shifted(self, item: T) -> Self;
}

macro_rules! impl_tuple {
    ($name:ident) => {};
    ($name:ident $first:ident $type:ident $($rest:ident $types:ident)*) => {
        impl<T> $name<T> for (T, $($types,)*) {
            const LEN: usize = [stringify!($first), $(stringify!($rest),)*].len();
            fn from_items<I: Iterator<Item = T>>(items: &mut I) -> Option<Self> {
                let $first = items.next()?;
                $(let $rest = items.next()?;)*
                Some(($first, $($rest,)*))
            }

            fn shifted(self, item: T) -> Self {
                let (_, $($rest,)*) = self;
                ($($rest,)* item,)
            }
        }
        impl_tuple!($name $($rest $types)*);
    };
}

impl_tuple!(Tuple _a T _b T _c T _d T _e T _f T _g T _h T _i T _j T _k T _l T);

#[derive(Clone)]
pub struct Tuples<I, T>(pub(crate) Fuse<I>, pub(crate) PhantomData<T>);

impl<I: Iterator, T: Tuple<I::Item>> Iterator for Tuples<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::from_items(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (fewest, most) = self.0.size_hint();
        (fewest / T::LEN, most.map(|most| most / T::LEN))
    }
}

impl<I: ExactSizeIterator, T: Tuple<I::Item>> ExactSizeIterator for Tuples<I, T> {}

#[derive(Clone)]
pub struct TupleWindows<I, T> {
    pub(crate) source: I,
    pub(crate) window: Option<T>,
}

impl<I: Iterator, T: Tuple<I::Item> + Clone> Iterator for TupleWindows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let item = self.source.next()?;
        self.window = match self.window.take() {
            Some(window) => Some(window.shifted(item)),
            None => T::from_items(&mut std::iter::once(item).chain(&mut self.source)),
        };
        self.window.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let to_fill = if self.window.is_some() { 0 } else { T::LEN - 1 };
        let (fewest, most) = self.source.size_hint();
        (fewest.saturating_sub(to_fill), most.map(|most| most.saturating_sub(to_fill)))
    }
}

impl<I: ExactSizeIterator, T: Tuple<I::Item> + Clone> ExactSizeIterator for TupleWindows<I, T> {}

/// A tuple of items of `I`, seen as its first item and a shorter combination of the later ones.
pub trait Combination<I: Iterator> {
    const SIZE: usize;
    type Tails: Iterator + Clone;
    fn tails(later: I) -> Self::Tails;
    fn with_head(head: I::Item, tail: <Self::Tails as Iterator>::Item) -> Self;
}

impl<I: Iterator<Item = T>, T> Combination<I> for (T,) {
    const SIZE: usize = 1;
    type Tails = std::iter::Once<()>;
    fn tails(_: I) -> Self::Tails {
        std::iter::once(())
    }

    fn with_head(head: T, _: ()) -> Self {
        (head,)
    }
}

impl<I: Iterator<Item = T> + Clone, T> Combination<I> for (T, T) {
    const SIZE: usize = 2;
    type Tails = I;
    fn tails(later: I) -> I {
        later
    }

    fn with_head(head: T, tail: T) -> Self {
        (head, tail)
    }
}

macro_rules! impl_combination {
    ($name:ident $a:ident T $b:ident T) => {};
    ($name:ident $head:ident $type:ident $($tail:ident $types:ident)*) => {
        impl<I: Iterator<Item = T> + Clone, T: Clone> $name<I> for (T, $($types,)*) {
            const SIZE: usize = 1 + <($($types,)*) as $name<I>>::SIZE;
            type Tails = TupleCombinations<I, ($($types,)*)>;
            fn tails(later: I) -> Self::Tails {
                TupleCombinations::of(later)
            }

            fn with_head(head: T, ($($tail,)*): ($($types,)*)) -> Self {
                (head, $($tail,)*)
            }
        }
        impl_combination!($name $($tail $types)*);
    };
}

impl_combination!(Combination a T b T c T d T e T f T g T h T i T j T k T l T);

/// One loop inside another, for each place of the tuple.
#[derive(Clone)]
pub struct TupleCombinations<I: Iterator, T: Combination<I>> {
    source: I,
    /// The current head, and the tails that it has still to meet.
    row: Option<(I::Item, T::Tails)>,
}

impl<I: Iterator + Clone, T: Combination<I>> TupleCombinations<I, T> {
    /// Like the real one, it reads all but the last item of its first tuple at once.
    pub(crate) fn of(mut source: I) -> Self {
        let head = if T::SIZE > 1 { source.next() } else { None };
        let row = head.map(|head| (head, T::tails(source.clone())));
        TupleCombinations { source, row }
    }
}

impl<I, A: Clone, T: Combination<I>> Iterator for TupleCombinations<I, T>
where
    I: Iterator<Item = A> + Clone,
{
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        if let Some((head, tails)) = &mut self.row {
            if let Some(tail) = tails.next() {
                return Some(T::with_head(head.clone(), tail));
            }
        }
        let head = self.source.next()?;
        let (_, tails) = self.row.insert((head.clone(), T::tails(self.source.clone())));
        Some(T::with_head(head, tails.next()?))
    }

    fn fold<B, F: FnMut(B, T) -> B>(mut self, start: B, mut f: F) -> B {
        let mut fold_row = |total: B, head: A, tails: T::Tails| {
            tails.fold(total, |total, tail| f(total, T::with_head(head.clone(), tail)))
        };
        let mut total = start;
        if let Some((head, tails)) = self.row {
            total = fold_row(total, head, tails);
        }
        while let Some(head) = self.source.next() {
            total = fold_row(total, head, T::tails(self.source.clone()));
        }
        total
    }

    fn count(self) -> usize {
        choose(self.source.count(), T::SIZE) + self.row.map_or(0, |(_, tails)| tails.count())
    }
}

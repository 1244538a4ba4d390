//! The iterators that the methods return.

mod picks;

use std::{collections::HashSet, hash::Hash, iter::Fuse, marker::PhantomData};

pub use self::picks::{Picks, TupleCombinations};

#[derive(Clone)]
pub struct Dedup<I: Iterator> {
    pub(super) source: Fuse<I>,
    pub(super) ahead: Option<I::Item>,
}

impl<I: Iterator<Item = T>, T: PartialEq> Iterator for Dedup<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.ahead.take().or_else(|| self.source.next())?;
        self.ahead = self.source.find(|item| first != *item);
        Some(first)
    }
}

#[derive(Clone)]
pub struct Unique<I: Iterator> {
    pub(super) source: I,
    pub(super) seen: HashSet<I::Item>,
}

impl<I: Iterator<Item = T>, T: Clone + Eq + Hash> Iterator for Unique<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.find(|item| seen.insert(item.clone()))
    }
}

impl<I: DoubleEndedIterator<Item = T>, T: Clone + Eq + Hash> DoubleEndedIterator for Unique<I> {
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.rfind(|item| seen.insert(item.clone()))
    }
}

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    pub(super) outer: I,
    pub(super) inner: J,
    pub(super) row: Option<(I::Item, J)>,
}

impl<I: Iterator<Item = T>, T: Clone, J: Iterator + Clone> Iterator for Product<I, J> {
    type Item = (T, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        if let Some((left, rest)) = &mut self.row {
            if let Some(right) = rest.next() {
                return Some((left.clone(), right));
            }
        }
        let mut rest = self.inner.clone();
        let (right, left) = (rest.next()?, self.outer.next()?);
        self.row = Some((left.clone(), rest));
        Some((left, right))
    }
}

/// A tuple of up to twelve `T`s.
pub trait Tuple<T> {
    const LEN: usize;
    fn from_fn(item: impl Fn(usize) -> T) -> Self;
}

macro_rules! tuples {
    ($name:ident [$($done:tt)*]) => {};
    ($name:ident [$($t:ident $index:tt)*] $next:tt $($rest:tt)*) => {
        impl<T> $name<T> for ($($t,)* T,) {
            const LEN: usize = $next + 1;
            fn from_fn(item: impl Fn(usize) -> T) -> Self {
                ($(item($index),)* item($next),)
            }
        }
        tuples!($name [$($t $index)* T $next] $($rest)*);
    };
}

tuples!(Tuple [] 0 1 2 3 4 5 6 7 8 9 10 11);

#[derive(Clone)]
pub struct TupleWindows<I: Iterator, T> {
    pub(super) source: I,
    pub(super) window: Vec<I::Item>,
    pub(super) tuple: PhantomData<T>,
}

impl<I: Iterator<Item = A>, A: Clone, T: Tuple<A>> Iterator for TupleWindows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        while self.window.len() < T::LEN {
            self.window.push(self.source.next()?);
        }
        let tuple = T::from_fn(|index| self.window[index].clone());
        self.window.remove(0);
        Some(tuple)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let windows = |items: usize| items.saturating_sub(T::LEN - 1 - self.window.len());
        let (fewest, most) = self.source.size_hint();
        (windows(fewest), most.map(windows))
    }
}

impl<I: ExactSizeIterator<Item = A>, A: Clone, T: Tuple<A>> ExactSizeIterator
    for TupleWindows<I, T>
{
}

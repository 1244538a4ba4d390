//! The iterators that leave some items out.

use std::collections::{hash_map::Entry, HashMap};
use std::hash::Hash;
use std::iter::{Enumerate, Fuse};

/// The first item of each run of equal items.
#[derive(Clone)]
pub struct Dedup<I: Iterator> {
    pub(crate) source: Fuse<I>,
    /// The item that ended the last run, and so begins the next.
    pub(crate) ahead: Option<I::Item>,
}

impl<I: Iterator<Item = T>, T: PartialEq> Iterator for Dedup<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.ahead.take().or_else(|| self.source.next())?;
        self.ahead = self.source.find(|item| first != *item);
        Some(first)
    }

    fn fold<B, F: FnMut(B, T) -> B>(self, start: B, mut f: F) -> B {
        let runs = DedupWithCount { source: self.source, ahead: self.ahead };
        runs.fold(start, |total, (_, item)| f(total, item))
    }
}

/// The length and the first item of each run of equal items.
#[derive(Clone)]
pub struct DedupWithCount<I: Iterator> {
    pub(crate) source: Fuse<I>,
    pub(crate) ahead: Option<I::Item>,
}

impl<I: Iterator<Item = T>, T: PartialEq> Iterator for DedupWithCount<I> {
    type Item = (usize, T);
    fn next(&mut self) -> Option<(usize, T)> {
        let first = self.ahead.take().or_else(|| self.source.next())?;
        let mut length = 0;
        self.ahead = self.source.find(|item| {
            length += 1;
            first != *item
        });
        Some((length + usize::from(self.ahead.is_none()), first))
    }

    fn fold<B, F: FnMut(B, (usize, T)) -> B>(mut self, start: B, mut f: F) -> B {
        let Some(first) = self.ahead.take().or_else(|| self.source.next()) else { return start };
        let (total, run) = self.source.fold((start, (1, first)), |(total, run), item| {
            if run.1 == item {
                (total, (run.0 + 1, run.1))
            } else {
                (f(total, run), (1, item))
            }
        });
        f(total, run)
    }
}

#[derive(Clone)]
pub struct Unique<I: Iterator> {
    pub(crate) source: I,
    pub(crate) seen: HashMap<I::Item, ()>,
}

/// Gives `item` back unless it was seen before. Only a new one is cloned.
fn if_new<T: Clone + Eq + Hash>(seen: &mut HashMap<T, ()>, item: T) -> Option<T> {
    let Entry::Vacant(place) = seen.entry(item) else { return None };
    let item = place.key().clone();
    place.insert(());
    Some(item)
}

impl<I: Iterator<Item = T>, T: Clone + Eq + Hash> Iterator for Unique<I> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.find_map(|item| if_new(seen, item))
    }
}

impl<I: DoubleEndedIterator<Item = T>, T: Clone + Eq + Hash> DoubleEndedIterator for Unique<I> {
    fn next_back(&mut self) -> Option<T> {
        let seen = &mut self.seen;
        self.source.by_ref().rev().find_map(|item| if_new(seen, item))
    }
}

#[derive(Clone)]
pub struct Positions<I, P> {
    pub(crate) source: Enumerate<I>,
    pub(crate) test: P,
}

impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.source.find_map(|(index, item)| test(item).then_some(index))
    }

    fn fold<B, F: FnMut(B, usize) -> B>(self, start: B, f: F) -> B {
        let mut test = self.test;
        self.source.filter_map(|(index, item)| test(item).then_some(index)).fold(start, f)
    }
}

impl<I, P> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
    P: FnMut(I::Item) -> bool,
{
    fn next_back(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.source.by_ref().rev().find_map(|(index, item)| test(item).then_some(index))
    }
}

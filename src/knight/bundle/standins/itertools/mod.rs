//! A stand-in for the everyday part of itertools.

pub mod structs;

mod macros;

use self::structs::{Dedup, Picks, Product, Tuple, TupleCombinations, TupleWindows, Unique};
use std::{cmp::Ordering, collections::HashMap, fmt::Display, hash::Hash, vec::IntoIter};

pub use crate::{__iproduct as iproduct, __izip as izip};

pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text.push_str(if index > 0 { separator } else { "" });
            std::fmt::write(&mut text, format_args!("{item}")).unwrap();
        }
        text
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort())
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort_unstable())
    }

    fn sorted_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(
        self,
        f: F,
    ) -> IntoIter<Self::Item> {
        sorted_with(self, |items| items.sort_by(f))
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, f: F) -> IntoIter<Self::Item> {
        sorted_with(self, |items| items.sort_by_key(f))
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut tally = HashMap::new();
        self.for_each(|item| *tally.entry(item).or_insert(0) += 1);
        tally
    }

    fn dedup(self) -> Dedup<Self> {
        Dedup { source: self.fuse(), ahead: None }
    }

    fn unique(self) -> Unique<Self> {
        Unique { source: self, seen: Default::default() }
    }

    fn cartesian_product<J: IntoIterator>(self, other: J) -> Product<Self, J::IntoIter> {
        Product { outer: self, inner: other.into_iter(), row: None }
    }

    fn permutations(self, k: usize) -> Picks<Self> {
        Picks::new(self, k, true)
    }

    fn combinations(self, k: usize) -> Picks<Self> {
        Picks::new(self, k, false)
    }

    fn tuple_combinations<T: Tuple<Self::Item>>(self) -> TupleCombinations<Self, T> {
        TupleCombinations(Picks::new(self, T::LEN, false), Default::default())
    }

    fn tuple_windows<T: Tuple<Self::Item>>(self) -> TupleWindows<Self, T> {
        TupleWindows { source: self, window: Vec::new(), tuple: Default::default() }
    }
}

impl<I: Iterator> Itertools for I {}

pub fn join<I: IntoIterator<Item = T>, T: Display>(items: I, separator: &str) -> String {
    items.into_iter().join(separator)
}

pub fn sorted<I: IntoIterator<Item = T>, T: Ord>(items: I) -> IntoIter<T> {
    items.into_iter().sorted()
}

fn sorted_with<T>(items: impl Iterator<Item = T>, sort: impl FnOnce(&mut [T])) -> IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    sort(&mut items);
    items.into_iter()
}

//! A stand-in for the everyday part of itertools.

pub mod structs;

mod functions;
mod macros;

use self::structs::{Combination, Tuple, TupleCombinations, TupleWindows, Tuples};
use self::structs::{Combinations, MultiProduct, Permutations, Powerset, Product};
use self::structs::{Dedup, DedupWithCount, Format, Positions, Unique};
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::iter::Fuse;
use std::vec::IntoIter;

pub use self::functions::{chain, concat, enumerate, join, sorted, zip};
pub use crate::{__chain as chain, __iproduct as iproduct, __izip as izip};

pub trait Itertools: Iterator {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            text.push_str(if index > 0 { separator } else { "" });
            std::fmt::write(&mut text, format_args!("{item}")).unwrap();
        }
        text
    }

    fn format(self, separator: &str) -> Format<'_, Self>
    where
        Self: Sized,
    {
        Format { items: Some(self).into(), separator }
    }

    fn collect_vec(self) -> Vec<Self::Item>
    where
        Self: Sized,
    {
        self.collect()
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort())
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        sorted_with(self, |items| items.sort_unstable())
    }

    fn sorted_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, f: F) -> IntoIter<Self::Item>
    where
        Self: Sized,
    {
        sorted_with(self, |items| items.sort_by(f))
    }

    fn sorted_unstable_by<F>(self, f: F) -> IntoIter<Self::Item>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        sorted_with(self, |items| items.sort_unstable_by(f))
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, f: F) -> IntoIter<Self::Item>
    where
        Self: Sized,
    {
        sorted_with(self, |items| items.sort_by_key(f))
    }

    fn sorted_unstable_by_key<K, F>(self, f: F) -> IntoIter<Self::Item>
    where
        Self: Sized,
        K: Ord,
        F: FnMut(&Self::Item) -> K,
    {
        sorted_with(self, |items| items.sort_unstable_by_key(f))
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self: Sized,
        Self::Item: Eq + Hash,
    {
        let mut tally = HashMap::new();
        self.for_each(|item| *tally.entry(item).or_insert(0) += 1);
        tally
    }

    fn all_equal(&mut self) -> bool
    where
        Self: Sized,
        Self::Item: PartialEq,
    {
        let Some(first) = self.next() else { return true };
        self.all(|item| first == item)
    }

    fn all_unique(&mut self) -> bool
    where
        Self: Sized,
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn find_position<P>(&mut self, mut test: P) -> Option<(usize, Self::Item)>
    where
        P: FnMut(&Self::Item) -> bool,
    {
        self.enumerate().find(|(_, item)| test(item))
    }

    /// Of several, the last.
    fn position_max(self) -> Option<usize>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        let (position, _) = self.enumerate().max_by(|a, b| Ord::cmp(&a.1, &b.1))?;
        Some(position)
    }

    /// Of several, the first.
    fn position_min(self) -> Option<usize>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        let (position, _) = self.enumerate().min_by(|a, b| Ord::cmp(&a.1, &b.1))?;
        Some(position)
    }

    fn position_max_by<F>(self, mut f: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let (position, _) = self.enumerate().max_by(|a, b| f(&a.1, &b.1))?;
        Some(position)
    }

    fn position_max_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut f: F) -> Option<usize>
    where
        Self: Sized,
    {
        let (position, _) = self.enumerate().max_by(|a, b| Ord::cmp(&f(&a.1), &f(&b.1)))?;
        Some(position)
    }

    fn position_min_by<F>(self, mut f: F) -> Option<usize>
    where
        Self: Sized,
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let (position, _) = self.enumerate().min_by(|a, b| f(&a.1, &b.1))?;
        Some(position)
    }

    fn position_min_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut f: F) -> Option<usize>
    where
        Self: Sized,
    {
        let (position, _) = self.enumerate().min_by(|a, b| Ord::cmp(&f(&a.1), &f(&b.1)))?;
        Some(position)
    }

    fn positions<P: FnMut(Self::Item) -> bool>(self, test: P) -> Positions<Self, P>
    where
        Self: Sized,
    {
        Positions { source: self.enumerate(), test }
    }

    fn dedup(self) -> Dedup<Self>
    where
        Self: Sized,
    {
        Dedup { source: self.fuse(), ahead: None }
    }

    fn dedup_with_count(self) -> DedupWithCount<Self>
    where
        Self: Sized,
    {
        DedupWithCount { source: self.fuse(), ahead: None }
    }

    fn unique(self) -> Unique<Self>
    where
        Self: Sized,
    {
        Unique { source: self, seen: HashMap::new() }
    }

    fn cartesian_product<J: IntoIterator>(self, other: J) -> Product<Self, J::IntoIter>
    where
        Self: Sized,
        J::IntoIter: Clone,
    {
        let inner = other.into_iter();
        Product { outer: self, left: None, rights: inner.clone(), inner }
    }

    fn multi_cartesian_product(self) -> MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self: Sized,
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
    {
        let wheels = self.map(IntoIterator::into_iter).map(|wheel| (wheel.clone(), wheel));
        MultiProduct { wheels: wheels.collect(), reading: None, is_done: false }
    }

    fn permutations(self, k: usize) -> Permutations<Self>
    where
        Self: Sized,
    {
        Permutations::of(self, k)
    }

    fn combinations(self, k: usize) -> Combinations<Self>
    where
        Self: Sized,
    {
        Combinations::of(self, k, 1)
    }

    fn combinations_with_replacement(self, k: usize) -> Combinations<Self>
    where
        Self: Sized,
    {
        Combinations::of(self, k, 0)
    }

    fn powerset(self) -> Powerset<Combinations<Self>>
    where
        Self: Sized,
    {
        Powerset { subsets: Combinations::of(self, 0, 1) }
    }

    fn tuple_combinations<T: Combination<Fuse<Self>>>(self) -> TupleCombinations<Fuse<Self>, T>
    where
        Self: Sized + Clone,
    {
        TupleCombinations::of(self.fuse())
    }

    fn tuple_windows<T: Tuple<Self::Item>>(self) -> TupleWindows<Self, T>
    where
        Self: Sized,
    {
        TupleWindows { source: self, window: None }
    }

    fn tuples<T: Tuple<Self::Item>>(self) -> Tuples<Self, T>
    where
        Self: Sized,
    {
        Tuples(self.fuse(), Default::default())
    }

    /// `None` unless there are exactly as many items as the tuple holds.
    fn collect_tuple<T: Tuple<Self::Item>>(mut self) -> Option<T>
    where
        Self: Sized,
    {
        let tuple = T::from_items(&mut self)?;
        match self.next() {
            None => Some(tuple),
            Some(_) => None,
        }
    }
}

impl<I: Iterator + ?Sized> Itertools for I {}

fn sorted_with<T>(items: impl Iterator<Item = T>, sort: impl FnOnce(&mut [T])) -> IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    sort(&mut items);
    items.into_iter()
}

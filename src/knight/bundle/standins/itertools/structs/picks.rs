//! Permutations and combinations are one backtracking search over indices, in dictionary order.

use super::Tuple;
use std::{iter::Fuse, marker::PhantomData};

#[derive(Clone)]
pub struct Picks<I: Iterator> {
    source: Fuse<I>,
    /// The items read so far, and whether each is picked.
    pool: Vec<(I::Item, bool)>,
    picked: Vec<usize>,
    k: usize,
    any_order: bool,
    started: bool,
}

impl<I: Iterator> Picks<I> {
    pub(crate) fn new(source: I, k: usize, any_order: bool) -> Self {
        let source = source.fuse();
        Picks { source, pool: Vec::new(), picked: Vec::new(), k, any_order, started: false }
    }

    fn has(&mut self, index: usize) -> bool {
        while self.pool.len() <= index {
            let Some(item) = self.source.next() else { return false };
            self.pool.push((item, false));
        }
        true
    }

    /// Takes back the last pick, and gives the index to try in its place.
    fn unpick(&mut self) -> Option<usize> {
        let index = self.picked.pop()?;
        self.pool[index].1 = false;
        Some(index + 1)
    }

    fn pick_next(&mut self) -> Option<()> {
        let mut index = if std::mem::replace(&mut self.started, true) { self.unpick()? } else { 0 };
        while self.picked.len() < self.k {
            let later = self.k - self.picked.len() - 1;
            if !self.has(if self.any_order { index.max(later) } else { index + later }) {
                index = self.unpick()?;
            } else if std::mem::replace(&mut self.pool[index].1, true) {
                index += 1;
            } else {
                self.picked.push(index);
                index = if self.any_order { 0 } else { index + 1 };
            }
        }
        Some(())
    }

    /// Counts by formula, unless some have been taken.
    fn remaining(mut self) -> usize {
        if self.started {
            return std::iter::from_fn(|| self.pick_next()).count();
        }
        let (n, k, any_order) = (self.source.count(), self.k, self.any_order);
        let Some(left_out) = n.checked_sub(k) else { return 0 };
        (0..if any_order { k } else { k.min(left_out) }).fold(1, |ways, taken| {
            let divisor = if any_order { 1 } else { taken as u128 + 1 };
            let ways = ways as u128 * (n - taken) as u128 / divisor;
            assert!(ways <= usize::MAX as u128, "the count overflows");
            ways as usize
        })
    }
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Picks<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.pick_next()?;
        Some(self.picked.iter().map(|&index| self.pool[index].0.clone()).collect())
    }

    fn count(self) -> usize {
        self.remaining()
    }
}

#[derive(Clone)]
pub struct TupleCombinations<I: Iterator, T>(
    pub(crate) Picks<I>,
    pub(crate) PhantomData<(T, I::Item)>,
);

impl<I: Iterator<Item = A>, A: Clone, T: Tuple<A>> Iterator for TupleCombinations<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.pick_next()?;
        Some(T::from_fn(|place| self.0.pool[self.0.picked[place]].0.clone()))
    }

    fn count(self) -> usize {
        self.0.remaining()
    }
}

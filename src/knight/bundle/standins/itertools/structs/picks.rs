//! The iterators that give lists of picked items, in the dictionary order of their positions.

use std::iter::Fuse;

/// The items that have been read, each no sooner than it was wanted.
#[derive(Clone)]
struct Pool<I, T> {
    source: Fuse<I>,
    items: Vec<T>,
}

impl<I: Iterator<Item = T>, T> Pool<I, T> {
    fn of(source: I) -> Self {
        Pool { source: source.fuse(), items: Vec::new() }
    }

    fn has_at_least(&mut self, wanted: usize) -> bool {
        while self.items.len() < wanted {
            let Some(item) = self.source.next() else { return false };
            self.items.push(item);
        }
        true
    }

    fn total(self) -> usize {
        self.items.len() + self.source.count()
    }
}

/// The number of ways to choose `k` of `n` things.
pub fn choose(n: usize, k: usize) -> usize {
    let Some(left_out) = n.checked_sub(k) else { return 0 };
    let mut ways = 1;
    for taken in 0..k.min(left_out) {
        ways = ways * (n - taken) as u128 / (taken + 1) as u128;
        assert!(ways <= usize::MAX as u128, "the count overflows");
    }
    ways as usize
}

/// The first `k` items of the pool are the permutation. The rest stay in their first order.
#[derive(Clone)]
pub struct Permutations<I: Iterator> {
    pool: Pool<I, I::Item>,
    k: usize,
    /// For each place, the position in the pool of the next item to swap into it.
    cursors: Vec<usize>,
    given: usize,
    is_done: bool,
}

impl<I: Iterator> Permutations<I> {
    pub(crate) fn of(source: I, k: usize) -> Self {
        Permutations { pool: Pool::of(source), k, cursors: Vec::new(), given: 0, is_done: false }
    }

    fn permute(&mut self) -> bool {
        if self.given == 0 {
            let is_enough = self.pool.has_at_least(self.k);
            self.cursors = (1..=self.pool.items.len()).collect();
            return is_enough;
        }
        for (place, cursor) in self.cursors.iter_mut().enumerate().rev() {
            if self.pool.has_at_least(*cursor + 1) {
                self.pool.items.swap(place, *cursor);
                *cursor += 1;
                return true;
            }
            // This place has held every item. Moving the last one back restores their order.
            for index in place + 1..*cursor {
                self.pool.items.swap(index - 1, index);
            }
            *cursor = place + 1;
        }
        false
    }
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Permutations<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        if self.is_done || !self.permute() {
            self.is_done = true;
            return None;
        }
        self.given += 1;
        Some(self.pool.items[..self.k].to_vec())
    }

    fn count(self) -> usize {
        let ways = choose(self.pool.total(), self.k);
        if ways == 0 {
            return 0;
        }
        let all = (1..=self.k).try_fold(ways, usize::checked_mul);
        all.expect("the count overflows") - self.given
    }
}

#[derive(Clone)]
pub struct Combinations<I: Iterator> {
    pool: Pool<I, I::Item>,
    k: usize,
    /// The least distance between two picks: 1, or 0 if an item may be picked again.
    gap: usize,
    /// Positions in the pool, in rising order.
    picks: Vec<usize>,
    given: usize,
}

impl<I: Iterator> Combinations<I> {
    pub(crate) fn of(source: I, k: usize, gap: usize) -> Self {
        Combinations { pool: Pool::of(source), k, gap, picks: Vec::new(), given: 0 }
    }

    /// Moves on the last pick that can move, and puts the later ones as close after it as they go.
    fn combine(&mut self) -> Option<()> {
        let gap = self.gap;
        if self.given == 0 {
            let wanted = if gap == 0 { self.k.min(1) } else { self.k };
            if !self.pool.has_at_least(wanted) {
                return None;
            }
            self.picks = (0..self.k).map(|place| place * gap).collect();
        } else if gap == 0 && self.k == 0 {
            // The real one reads on, though it has nothing more to give.
            self.pool.items.extend(self.pool.source.next());
            return None;
        } else if self.pool.has_at_least(self.picks.last()? + 2) {
            *self.picks.last_mut()? += 1;
        } else {
            let place = self.picks.windows(2).rposition(|pair| pair[0] + gap < pair[1])?;
            let mut position = self.picks[place] + 1;
            for pick in &mut self.picks[place..] {
                *pick = position;
                position += gap;
            }
        }
        self.given += 1;
        Some(())
    }
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Combinations<I> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.combine()?;
        Some(self.picks.iter().map(|&position| self.pool.items[position].clone()).collect())
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
        for _ in 0..skipped {
            self.combine()?;
        }
        self.next()
    }

    fn count(self) -> usize {
        let repeats = if self.gap == 0 { self.k.saturating_sub(1) } else { 0 };
        choose(self.pool.total() + repeats, self.k) - self.given
    }
}

/// The combinations of no items, then those of one, and so on.
#[derive(Clone)]
pub struct Powerset<Subsets> {
    pub(crate) subsets: Subsets,
}

impl<I: Iterator<Item = T>, T: Clone> Iterator for Powerset<Combinations<I>> {
    type Item = Vec<T>;
    fn next(&mut self) -> Option<Vec<T>> {
        self.subsets.next().or_else(|| {
            self.subsets.k += 1;
            self.subsets.given = 0;
            self.subsets.next()
        })
    }

    fn count(self) -> usize {
        let n = self.subsets.pool.total();
        (self.subsets.k..=n).map(|k| choose(n, k)).sum::<usize>() - self.subsets.given
    }
}

//! A closure may read input or print, so each adaptor has to call it when the real one does.

use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::Range;

/// What was called, and what was given out, in order.
#[derive(Default)]
struct Log(RefCell<Vec<String>>);

impl Log {
    fn note(&self, event: impl Debug) {
        self.0.borrow_mut().push(format!("{event:?}"));
    }

    /// Items with repeats, each of which is noted when it is made.
    fn items(
        &self,
        name: char,
        length: u8,
    ) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + Clone + '_ {
        (0..length).map(move |index| {
            self.note((name, index));
            index / 2 % 2
        })
    }

    /// Items that go on after their end, as those of `map_while` do.
    fn unfused(&self, length: usize) -> impl Iterator<Item = u8> + Clone + '_ {
        let items = self.items('u', length as u8 + 3).enumerate();
        items.map_while(move |(index, item)| (index != length).then_some(item))
    }

    /// Takes some items one by one, and then uses up the rest in one of several ways.
    fn drain<I: Iterator<Item: Debug>>(&self, mut items: I, taken: usize, way: usize) {
        self.note("made");
        for _ in 0..taken {
            self.note(items.next());
        }
        match way {
            0 => items.for_each(|item| self.note(item)),
            1 => self.note(items.count()),
            2 => self.note(items.last()),
            3 => self.note((items.nth(2), items.nth(7), items.next())),
            _ => self.note(items.collect::<Vec<_>>()),
        }
    }
}

const LENGTHS: Range<u8> = 0..6;

/// Asserts the same log, whatever the lengths of `$a` and `$b` and however the items are taken.
macro_rules! assert_same_calls {
    (|$log:ident, $a:ident, $b:ident| $($items:expr),* $(,)?) => { $(
        let cases = ::itertools::iproduct!(LENGTHS, 0..4, [0, 1, 2, 4, 40], 0..5);
        // A quick run takes every third.
        for (a, b, taken, way) in cases.step_by(if cfg!(debug_assertions) { 3 } else { 1 }) {
            assert_same!(itertools::{chain, iproduct, izip, Itertools}, {
                let $log = &Log::default();
                let ($a, $b) = ($log.items('a', a), $log.items('b', b));
                $log.drain($items, taken, way);
                ((a, b, taken, way), $log.0.take().join(" "))
            });
        }
    )* };
}

macro_rules! tests {
    ($($name:ident: |$log:ident, $a:ident, $b:ident| [$($items:expr),* $(,)?])*) => { $(
        #[test]
        #[allow(unused_variables)]
        fn $name() {
            assert_same_calls!(|$log, $a, $b| $($items),*);
        }
    )* };
}

tests! {
    products: |log, a, b| [a.cartesian_product(b), iproduct!(a), iproduct!(a, b), iproduct!(a.clone(), b, a)]
    products_of_many: |log, a, b| [
        [a.clone(), b, a].into_iter().multi_cartesian_product(),
        b.map(|item| log.items('c', 2 - item)).multi_cartesian_product(),
    ]
    zips_and_chains: |log, a, b| [izip!(a, b), izip!(a.clone(), b, a), chain!(a, b)]
    dedups: |log, a, b| [a.dedup(), a.dedup_with_count()]
    uniques: |log, a, b| [a.unique(), a.unique().rev()]
    positions: |log, a, b| [
        a.positions(|item| log.items('p', 1).count() + item as usize == 1),
        a.positions(|item| item == 0).rev(),
    ]
    tuples: |log, a, b| [a.tuples::<(_, _)>(), a.tuples::<(_, _, _)>()]
    windows: |log, a, b| [a.tuple_windows::<(_,)>(), a.tuple_windows::<(_, _, _)>()]
    tuple_combinations: |log, a, b| [
        a.tuple_combinations::<(_,)>(),
        a.tuple_combinations::<(_, _)>(),
        a.tuple_combinations::<(_, _, _)>(),
        a.tuple_combinations::<(_, _, _, _)>(),
    ]
    permutations: |log, a, b| [a.permutations(b.len())]
    combinations: |log, a, b| [a.combinations(b.len())]
    combinations_with_replacement: |log, a, b| [a.combinations_with_replacement(b.len())]
    powersets: |log, a, b| [a.powerset()]
    after_the_end: |log, a, b| [
        log.unfused(a.len()).cartesian_product(log.unfused(b.len())),
        log.unfused(a.len()).dedup(),
        log.unfused(a.len()).unique(),
        log.unfused(a.len()).tuples::<(_, _)>(),
        log.unfused(a.len()).tuple_windows::<(_, _, _)>(),
        log.unfused(a.len()).tuple_combinations::<(_, _, _)>(),
        log.unfused(a.len()).permutations(b.len()),
        log.unfused(a.len()).powerset(),
    ]
    sorts: |log, a, b| [
        a.sorted_by(|x, y| { log.note((x, y)); x.cmp(y) }),
        a.sorted_unstable_by(|x, y| { log.note((x, y)); x.cmp(y) }),
        a.sorted_by_key(|x| { log.note(x); *x }),
        a.sorted_unstable_by_key(|x| { log.note(x); *x }),
    ]
    single_values: |log, a, b| [
        [a.map(|item| Shown(log, item)).join(",")].into_iter(),
        [a.map(|item| Shown(log, item)).format(",").to_string()].into_iter(),
        [a.clone().all_equal(), a.clone().all_unique(), a.counts().is_empty()].into_iter(),
        [a.clone().position_max(), a.position_min()].into_iter(),
        a.position_max_by(|x, y| { log.note((x, y)); x.cmp(y) }).into_iter(),
        a.position_min_by(|x, y| { log.note((x, y)); x.cmp(y) }).into_iter(),
        a.position_max_by_key(|x| { log.note(x); *x }).into_iter(),
        a.position_min_by_key(|x| { log.note(x); *x }).into_iter(),
        a.clone().find_position(|&item| item == 1).into_iter(),
        a.collect_tuple::<(_, _)>().into_iter(),
    ]
}

/// An item that is noted when it is printed.
struct Shown<'a>(&'a Log, u8);

impl std::fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.note("shown");
        write!(f, "{}", self.1)
    }
}

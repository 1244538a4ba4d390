//! The free functions, which take anything that can be iterated.

use super::Itertools;
use std::fmt::Display;
use std::iter::{Chain, Enumerate, Zip};
use std::vec::IntoIter;

pub fn join<I: IntoIterator>(items: I, separator: &str) -> String
where
    I::Item: Display,
{
    items.into_iter().join(separator)
}

pub fn sorted<I: IntoIterator>(items: I) -> IntoIter<I::Item>
where
    I::Item: Ord,
{
    items.into_iter().sorted()
}

pub fn zip<I: IntoIterator, J: IntoIterator>(left: I, right: J) -> Zip<I::IntoIter, J::IntoIter> {
    left.into_iter().zip(right)
}

pub fn chain<I, J>(first: I, second: J) -> Chain<I::IntoIter, J::IntoIter>
where
    I: IntoIterator,
    J: IntoIterator<Item = I::Item>,
{
    first.into_iter().chain(second)
}

pub fn enumerate<I: IntoIterator>(items: I) -> Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}

pub fn concat<I: IntoIterator>(lists: I) -> I::Item
where
    I::Item: Default + IntoIterator + Extend<<I::Item as IntoIterator>::Item>,
{
    let mut lists = lists.into_iter();
    let mut all = lists.next().unwrap_or_default();
    for list in lists {
        all.extend(list);
    }
    all
}

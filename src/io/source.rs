//! `input!` panics on a bad word, so its source checks every word before it gives out the first.

use super::input::{checked, expect_count, Field};
use super::{Error, Input};
use proconio::source::Source;
use std::io::Empty;

/// Numbers that are within their limits, for `input!` to read `from`.
#[derive(Debug)]
pub struct Numbers {
    pub(super) unread: std::vec::IntoIter<usize>,
    word: String,
}

impl Numbers {
    pub(super) fn of(numbers: Vec<usize>) -> Numbers {
        Numbers { unread: numbers.into_iter(), word: String::new() }
    }
}

impl Source<Empty> for Numbers {
    fn next_token(&mut self) -> Option<&str> {
        self.word = self.unread.next()?.to_string();
        Some(&self.word)
    }

    fn is_empty(&mut self) -> bool {
        self.unread.len() == 0
    }
}

impl Input<'_> {
    /// A source for `input!` of one number for each field, checked as by [`Input::numbers`].
    pub fn source<const N: usize>(self, form: &str, fields: [Field; N]) -> Result<Numbers, Error> {
        Ok(Numbers::of(self.numbers(form, fields)?.to_vec()))
    }

    /// A source for `input!` of a `count`, and then that many cases of `fields`.
    ///
    /// ```
    /// # use {knight_oj::io::{Error, Input}, proconio::input};
    /// let typed = Input::new("2 (1,2) (3,4)".as_bytes());
    /// input! {
    ///     from typed.cases("`T`, then T pairs", ("T", 1..=9), [("a", 0..=9), ("b", 0..=9)])?,
    ///     t: usize,
    ///     pairs: [(usize, usize); t],
    /// }
    /// assert_eq!(pairs, [(1, 2), (3, 4)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn cases<const N: usize>(
        self,
        form: &str,
        count: Field,
        fields: [Field; N],
    ) -> Result<Numbers, Error> {
        // The first value says how many there have to be in all.
        let total = |values: &[u64]| -> Result<usize, String> {
            let first = &values[..values.len().min(1)];
            let cases = checked(first, std::slice::from_ref(&count))?[0];
            Ok(cases.saturating_mul(N).saturating_add(1))
        };
        let is_complete = |values: &[u64]| values.len() >= total(values).unwrap_or(1);
        self.parse(form, is_complete, |words| {
            let values = words.numbers;
            expect_count(values.len(), total(&values)?)?;
            for (case, number) in values[1..].chunks(N.max(1)).zip(1..) {
                checked(case, &fields).map_err(|fault| format!("in case {number}, {fault}"))?;
            }
            Ok(Numbers::of(values.iter().map(|&value| value as usize).collect()))
        })
    }
}

//! Chooses a judge's inputs to try, and smaller ones near an input that failed.

use crate::problems::judges::Judge;
use fastrand::Rng;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::iter::{once, repeat_with};

/// More than any judge has.
const MAX_SAMPLES: usize = 1 << 20;

type Case = Vec<usize>;

/// A legal input. Sorting puts the smallest first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    /// The sum of its boards' sides, and then of all its numbers.
    size: (usize, usize),
    cases: Vec<Case>,
}

impl Judge {
    fn sample(&self, cases: Vec<Case>) -> Sample {
        let sides = cases.iter().flat_map(|case| &case[..self.sides]).sum();
        Sample { size: (sides, cases.iter().flatten().sum()), cases }
    }

    fn is_legal(&self, case: &[usize]) -> bool {
        let is_within = self.ranges.iter().zip(case).all(|(range, value)| range.contains(value));
        case.len() == self.ranges.len() && is_within && (self.allows)(case)
    }

    pub fn text(&self, sample: &Sample) -> String {
        let count = self.batch.iter().map(|_| sample.cases.len().to_string());
        count.chain(sample.cases.iter().map(|case| case.iter().join(" "))).join("\n") + "\n"
    }

    /// `None` unless the judge could give `text`.
    pub fn parse(&self, text: &[u8]) -> Option<Sample> {
        let words = std::str::from_utf8(text).ok()?.split_ascii_whitespace();
        let mut numbers: Case = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (count, most) = match &self.batch {
            Some(batch) => (numbers.drain(..numbers.len().min(1)).next()?, batch.most),
            None => (1, 1),
        };
        let cases = numbers.chunks(self.ranges.len()).map(<[usize]>::to_vec).collect_vec();
        let is_legal = cases.len() == count && cases.iter().all(|case| self.is_legal(case));
        (is_legal && (1..=most).contains(&count)).then(|| self.sample(cases))
    }

    /// Every legal input of one case.
    pub fn every_sample(&self) -> impl Iterator<Item = Sample> + '_ {
        let cases = self.ranges.iter().cloned().multi_cartesian_product();
        cases.filter(|case| self.is_legal(case)).map(|case| self.sample(vec![case]))
    }

    /// Fills `samples` up to `total`, taking in turn a boundary, a smallest and a random input.
    pub fn add_samples(&self, samples: &mut BTreeSet<Sample>, total: usize, seed: u64) {
        let (smallest, mut rng) = (
            self.every_sample().k_smallest_by_key(total.min(MAX_SAMPLES), |it| it.size.1),
            Rng::with_seed(seed),
        );
        let mut boundaries = self.boundaries().into_iter();
        // Even if the others only repeat, there are enough of these to fill it.
        for small in smallest {
            for sample in
                [boundaries.next(), Some(self.random(&mut rng)), Some(small)].into_iter().flatten()
            {
                if samples.len() < total {
                    samples.insert(sample);
                }
            }
        }
    }

    /// The cases with every number at a limit, largest first, and then those one short of that.
    fn boundaries(&self) -> Vec<Sample> {
        let is_at_limit = |case: &Case, place: usize| {
            let moved = [case[place] + 1, case[place].wrapping_sub(1)];
            moved.into_iter().any(|value| !self.is_legal(&with(case, place, value)))
        };
        let at_limits = self
            .every_sample()
            .filter(|it| (0..self.ranges.len()).all(|place| is_at_limit(&it.cases[0], place)));
        let ends = self
            .ranges
            .iter()
            .map(|it| [*it.end(), it.end().saturating_sub(1), it.start() + 1, *it.start()]);
        let near = ends.multi_cartesian_product().filter(|case| self.is_legal(case));
        at_limits.sorted().rev().chain(near.map(|case| self.sample(vec![case]))).collect()
    }

    /// Half of the numbers lie close to an earlier one, as a horse does to the edge of its board.
    fn random(&self, rng: &mut Rng) -> Sample {
        let batch = self.batch.as_ref().filter(|_| rng.bool());
        let count = batch.map_or(1, |batch| rng.usize(1..=batch.most));
        let cases = repeat_with(|| {
            let mut case = Case::new();
            for range in self.ranges {
                let near = rng
                    .choice(&case)
                    .filter(|_| rng.bool())
                    .map(|it| (it + rng.usize(..=4)).saturating_sub(2));
                case.push(near.unwrap_or_else(|| rng.usize(range.clone())));
            }
            case
        });
        let is_fit =
            |case: &Case| self.is_legal(case) && batch.is_none_or(|batch| (batch.is_quick)(case));
        self.sample(cases.filter(is_fit).take(count).collect())
    }

    /// The smaller inputs with fewer cases, with one number lowered, or with each moved by one.
    pub fn smaller(&self, sample: &Sample) -> BTreeSet<Sample> {
        let mut nearby = BTreeSet::new();
        for (index, case) in sample.cases.iter().enumerate() {
            let lowered = (0..case.len())
                .flat_map(|place| (0..case[place]).map(move |it| with(case, place, it)));
            let moved =
                case.iter().map(|it| it.saturating_sub(1)..=it + 1).multi_cartesian_product();
            let changed = lowered.chain(moved).filter(|case| self.is_legal(case));
            let others = [&sample.cases[..index], &sample.cases[index + 1..]].concat();
            let fewer = once(vec![case.clone()]).chain((!others.is_empty()).then_some(others));
            nearby.extend(
                changed
                    .map(|case| with(&sample.cases, index, case))
                    .chain(fewer)
                    .map(|it| self.sample(it)),
            );
        }
        nearby.retain(|near| near < sample);
        nearby
    }
}

fn with<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    let mut items = items.to_vec();
    items[index] = item;
    items
}

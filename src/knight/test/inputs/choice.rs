//! Chooses which of the legal inputs to try, where not all are.

use super::{with, Inputs, Sample};
use crate::problems::Case;
use fastrand::Rng;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

impl Inputs {
    /// Fills `samples` up to `total`, taking in turn a boundary, a random and a smallest input.
    pub fn add_samples(&self, samples: &mut BTreeSet<Sample>, total: usize, seed: u64) {
        if samples.len() >= total {
            return;
        }
        let mut rng = Rng::with_seed(seed);
        let mut boundaries = self.boundaries();
        // Even if the others only repeat, there are enough of these to fill it.
        for small in self.smallest(total) {
            let boundary = boundaries.next().map(|case| vec![case]);
            for cases in boundary.into_iter().chain([self.random(&mut rng), vec![small]]) {
                if samples.len() >= total {
                    return;
                }
                samples.insert(self.sample(cases));
            }
        }
    }

    /// The `count` cases whose numbers have the lowest sums.
    fn smallest(&self, count: usize) -> Vec<Case> {
        let lowest_sum: usize = self.ranges.iter().map(RangeInclusive::start).sum();
        let highest_sum: usize = self.ranges.iter().map(RangeInclusive::end).sum();
        let sum = |case: &Case| case.iter().sum::<usize>();
        // There may be millions of cases, so look only as far above the lowest sum as it takes.
        let mut reach = 1;
        loop {
            let near = self.cases_from(|place| self.ranges[place].clone().take(reach + 1));
            let mut cases = near.filter(|case| sum(case) <= lowest_sum + reach).collect_vec();
            if cases.len() >= count || lowest_sum + reach >= highest_sum {
                cases.sort_by_key(sum);
                cases.truncate(count);
                return cases;
            }
            reach += reach.div_ceil(2);
        }
    }

    /// The cases with every number at a limit, largest first, and then those one short of that.
    fn boundaries(&self) -> impl Iterator<Item = Case> + '_ {
        let is_at_limit = |case: Case, place: usize| {
            let moved = [case[place] + 1, case[place].wrapping_sub(1)];
            moved.into_iter().any(|value| !self.is_legal(with(case, place, value)))
        };
        // A limit that depends on another number, such as a start's on the size, is either a small
        // number or near the end of a range.
        let ends = self.ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        let near_ends = ends.flat_map(|end| end.saturating_sub(2)..=end + 2);
        let likely: BTreeSet<usize> = near_ends.chain(0..10).collect();
        let at_limits = self
            .cases_from(|place| likely.range(self.ranges[place].clone()).copied())
            .filter(|&case| (0..self.ranges.len()).all(|place| is_at_limit(case, place)))
            .sorted_by_cached_key(|&case| self.sample(vec![case]))
            .rev();
        at_limits.chain(self.cases_from(|place| {
            let (&start, &end) = (self.ranges[place].start(), self.ranges[place].end());
            [end, end.saturating_sub(1), start + 1, start]
        }))
    }

    fn random(&self, rng: &mut Rng) -> Vec<Case> {
        let batch = self.problem.batch.filter(|_| rng.bool());
        let count = batch.map_or(1, |batch| rng.usize(1..=batch.most));
        let mut cases = Vec::new();
        while cases.len() < count {
            let case = self.random_case(rng);
            if self.is_legal(case) && batch.is_none_or(|batch| (batch.is_quick)(case)) {
                cases.push(case);
            }
        }
        cases
    }

    /// Half of the numbers lie close to an earlier one, as a horse does to the edge of its board.
    fn random_case(&self, rng: &mut Rng) -> Case {
        let mut case = Case::default();
        for (place, range) in self.ranges.iter().enumerate() {
            case[place] = match rng.choice(&case[..place]) {
                Some(earlier) if rng.bool() => (earlier + rng.usize(..=4)).saturating_sub(2),
                _ => rng.usize(range.clone()),
            };
        }
        case
    }
}

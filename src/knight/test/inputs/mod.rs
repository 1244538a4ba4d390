//! The legal inputs: all of them in order, and the smaller ones near one that failed.

mod choice;

use crate::problems::{Case, Problem};
use itertools::Itertools;
use knight_oj::io::Words;
use std::array;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// All the inputs that a program may be given.
pub struct Inputs {
    /// The range of each number of a case.
    pub ranges: Vec<RangeInclusive<usize>>,
    problem: Problem,
}

/// A legal input. Sorting puts the ordinary ones first, and each kind from the smallest up.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    pub is_special: bool,
    /// The sum of its boards' sides.
    sides: usize,
    /// The sum of all its numbers.
    sum: usize,
    pub cases: Vec<Case>,
}

impl Inputs {
    pub fn of(problem: &Problem) -> Inputs {
        Inputs { ranges: problem.ranges.to_vec(), problem: problem.clone() }
    }

    fn sample(&self, cases: Vec<Case>) -> Sample {
        let sides = cases.iter().flat_map(|case| &case[..self.problem.sides]).sum();
        let is_special = !cases.iter().copied().all(self.problem.is_ordinary);
        Sample { is_special, sides, sum: cases.iter().flatten().sum(), cases }
    }

    fn is_legal(&self, case: Case) -> bool {
        let is_within = self.ranges.iter().zip(&case).all(|(range, value)| range.contains(value));
        is_within && (self.problem.allows)(case)
    }

    /// The legal cases in which each number is one of the `values` for its place.
    fn cases_from<I>(&self, values: impl Fn(usize) -> I) -> impl Iterator<Item = Case> + '_
    where
        I: IntoIterator<Item = usize>,
    {
        let choices: [Vec<usize>; 4] = array::from_fn(|place| match place < self.ranges.len() {
            true => values(place).into_iter().collect(),
            false => vec![0],
        });
        let [a, b, c, d] = choices.map(Vec::into_iter);
        let cases = itertools::iproduct!(a, b, c, d).map(Case::from);
        cases.filter(|&case| self.is_legal(case))
    }

    /// As the judge would give it.
    pub fn text(&self, sample: &Sample) -> String {
        let mut text = String::new();
        if self.problem.batch.is_some() {
            text += &format!("{}\n", sample.cases.len());
        }
        for case in &sample.cases {
            text += &format!("{}\n", case[..self.ranges.len()].iter().join(" "));
        }
        text
    }

    /// `None` unless `file` is a legal input.
    pub fn parse(&self, file: &[u8]) -> Option<Sample> {
        let numbers = Words::split(file).ok()?.numbers;
        let (count, numbers) = match self.problem.batch {
            Some(_) => numbers.split_first()?,
            None => (&1, &numbers[..]),
        };
        let most = self.problem.batch.map_or(1, |batch| batch.most);
        if !(1..=most).contains(count) || numbers.len() != count * self.ranges.len() {
            return None;
        }
        let cases = numbers.chunks(self.ranges.len()).map(padded).collect_vec();
        if !cases.iter().all(|&case| self.is_legal(case)) {
            return None;
        }
        Some(self.sample(cases))
    }

    /// Every legal case, in no useful order.
    pub fn every_case(&self) -> impl Iterator<Item = Case> + '_ {
        self.cases_from(|place| self.ranges[place].clone())
    }

    /// Every legal input of one case, in order. There may be millions, so they are made as they are
    /// needed, for a few boards at a time.
    pub fn every_sample(&self) -> impl Iterator<Item = Sample> + Send + '_ {
        let boards = self.ranges[..self.problem.sides].iter().cloned().multi_cartesian_product();
        let by_size = boards.into_group_map_by(|sides| sides.iter().sum::<usize>());
        let groups = by_size.into_iter().sorted().map(|(_, boards)| boards);
        itertools::iproduct!([false, true], groups).flat_map(|(is_special, boards)| {
            let samples = boards.iter().flat_map(|sides| self.samples_on(sides));
            samples.filter(|sample| sample.is_special == is_special).sorted_unstable()
        })
    }

    fn samples_on<'a>(&'a self, sides: &'a [usize]) -> impl Iterator<Item = Sample> + 'a {
        let values = move |place: usize| match sides.get(place) {
            Some(&side) => side..=side,
            None => self.ranges[place].clone(),
        };
        self.cases_from(values).map(|case| self.sample(vec![case]))
    }

    /// The smaller inputs with fewer cases, with one number lowered, or with each moved by one.
    pub fn smaller(&self, sample: &Sample) -> BTreeSet<Sample> {
        let mut nearby = Vec::new();
        for (index, &case) in sample.cases.iter().enumerate() {
            let lowered = (0..self.ranges.len())
                .flat_map(|place| (0..case[place]).map(move |value| with(case, place, value)))
                .filter(|&lowered| self.is_legal(lowered));
            let moved = self.cases_from(|place| case[place].saturating_sub(1)..=case[place] + 1);
            for changed in lowered.chain(moved) {
                let mut cases = sample.cases.clone();
                cases[index] = changed;
                nearby.push(cases);
            }
            if sample.cases.len() > 1 {
                let mut others = sample.cases.clone();
                others.remove(index);
                nearby.extend([vec![case], others]);
            }
        }
        nearby.into_iter().map(|cases| self.sample(cases)).filter(|near| near < sample).collect()
    }
}

fn padded(numbers: &[usize]) -> Case {
    array::from_fn(|place| numbers.get(place).copied().unwrap_or(0))
}

fn with(mut case: Case, place: usize, value: usize) -> Case {
    case[place] = value;
    case
}

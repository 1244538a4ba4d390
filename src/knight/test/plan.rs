//! The inputs that one test tries.

use super::inputs::{Inputs, Sample};
use super::{fixtures, Args};
use crate::problems::Problem;
use crate::system::{checkout::Checkout, units::counted};
use anyhow::{ensure, Result};
use indicatif::HumanCount;
use itertools::Itertools;
use std::collections::BTreeSet;

pub struct Plan {
    pub inputs: Inputs,
    /// The fixtures and, unless all are tried, the others that were chosen.
    chosen: BTreeSet<Sample>,
    /// Whether every legal input of one case is tried as well.
    is_all: bool,
}

impl Plan {
    pub fn new(args: &Args, problem: &Problem, checkout: &Checkout) -> Result<Plan> {
        let mut inputs = Inputs::of(problem);
        if args.form.is_given() {
            inputs.ranges = args.form.ranges(problem)?;
        }
        if args.is_loose() && problem.sides == 1 {
            let (&smallest, &largest) = (inputs.ranges[0].start(), inputs.ranges[0].end());
            ensure!(
                largest > 1,
                "a loose test leaves out 1x1, whose tour has no move to know it by"
            );
            inputs.ranges[0] = smallest.max(2)..=largest;
        }
        let fixtures = fixtures::inputs(problem, checkout)?;
        let mut chosen: BTreeSet<Sample> =
            fixtures.iter().filter_map(|text| inputs.parse(text)).collect();
        if args.all {
            chosen.retain(|sample| sample.cases.len() > 1);
        } else {
            // Even with no fixture that fits, a pass has to rest on something.
            let total = args.cases.unwrap_or(problem.trials).max(1);
            inputs.add_samples(&mut chosen, total, args.seed);
        }
        Ok(Plan { inputs, chosen, is_all: args.all })
    }

    /// In the order in which they are tried.
    pub fn samples(&self) -> impl Iterator<Item = Sample> + Send + '_ {
        let singles = self.is_all.then(|| self.inputs.every_sample());
        singles.into_iter().flatten().merge(self.chosen.iter().cloned())
    }

    pub fn count(&self) -> usize {
        self.chosen.len() + if self.is_all { self.inputs.every_case().count() } else { 0 }
    }

    pub fn contains(&self, sample: &Sample) -> bool {
        (self.is_all && sample.cases.len() == 1) || self.chosen.contains(sample)
    }

    /// Words what it tries.
    pub fn coverage(&self) -> String {
        let tried = HumanCount(self.count() as u64);
        let singles = tried.0 - self.chosen.iter().filter(|it| it.cases.len() > 1).count() as u64;
        let is_any_left_out = self.inputs.every_case().nth(singles as usize).is_some();
        match is_any_left_out {
            true => counted(self.count(), "input"),
            false if singles == tried.0 => format!("all {tried} legal inputs"),
            false => {
                format!("all {} single cases, and some inputs of several", HumanCount(singles))
            }
        }
    }
}

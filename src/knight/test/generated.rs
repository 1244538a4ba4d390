//! Tests a program on inputs that are made for its problem, and shrinks the first that fails.

use super::form;
use super::inputs::{Inputs, Sample};
use super::report::{Finding, Report};
use super::runner::{Failure, Progress, Runner, Trial};
use super::{shell, Args};
use crate::problems::{Problem, Question, Task, TOUR};
use crate::system::checkout::Checkout;
use crate::verify::Fault;
use anyhow::Result;
use indicatif::HumanCount;
use itertools::Itertools;
use knight_oj::solver::Kind;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// How long to look for a smaller failing input.
const SHRINKING: Duration = Duration::from_secs(10);

pub struct Generated<'a> {
    args: &'a Args,
    problem: &'a Problem,
    inputs: Inputs,
    /// Those to try first, from the smallest up.
    samples: Vec<Sample>,
}

impl<'a> Generated<'a> {
    pub fn new(args: &'a Args, problem: &'a Problem, checkout: &Checkout) -> Result<Generated<'a>> {
        let mut inputs = Inputs::of(problem);
        if args.form.is_given() {
            inputs.ranges = args.form.ranges()?;
        }
        let fixtures = checkout.inputs(problem.name);
        let mut samples: BTreeSet<Sample> =
            fixtures.iter().filter_map(|text| inputs.parse(text)).collect();
        if args.all {
            samples.extend(inputs.every_sample());
        } else {
            // Even with no fixture that fits, a pass has to rest on something.
            let total = args.cases.unwrap_or(problem.trials).max(1);
            inputs.add_samples(&mut samples, total, args.seed);
        }
        let test = Generated { args, problem, inputs, samples: samples.into_iter().collect() };
        // Options that do not suit the problem are refused before anything is run.
        test.question(&test.samples[0])?;
        Ok(test)
    }

    fn text(&self, sample: &Sample) -> String {
        if self.args.form.is_given() {
            return self.args.form.text(sample.cases[0]);
        }
        self.inputs.text(sample)
    }

    fn question(&self, sample: &Sample) -> Result<Question> {
        if self.args.form.is_given() {
            return self.args.form.question(sample.cases[0]);
        }
        self.problem.question(self.text(sample).as_bytes())?.with(Kind::Open, self.args.loose)
    }

    fn trial(&self, sample: &Sample) -> Result<Trial> {
        let question = self.question(sample)?;
        Ok(Trial {
            args: Vec::new(),
            input: self.text(sample).into_bytes(),
            expected: question.expected(),
            judge: Box::new(move |output| match question.judge(output) {
                Ok(accepted) => Ok(accepted.objection),
                Err(Fault::Wrong(fault) | Fault::Unreadable(fault)) => Ok(Some(fault)),
                Err(Fault::Io(cause)) => Err(cause.into()),
            }),
        })
    }

    fn run_on(
        &self,
        runner: &mut Runner,
        samples: &[Sample],
        deadline: Option<Instant>,
    ) -> Result<Progress> {
        runner.run(samples.len(), &|index| self.trial(&samples[index]), deadline)
    }

    pub fn run(&self, runner: &mut Runner) -> Result<Finding> {
        let Progress { passed, failure } = self.run_on(runner, &self.samples, None)?;
        let Some(failure) = failure else { return Ok(Finding::Passed(self.coverage())) };
        let mut right: BTreeSet<Sample> = self.samples[..passed].iter().cloned().collect();
        let (smallest, failure) =
            self.shrink(runner, &self.samples[passed], failure, &mut right)?;
        Ok(Finding::Failed(Box::new(Report {
            right_before: right.range(..&smallest).count(),
            notes: self.notes_on_the_form(&smallest, &failure, passed == 0)?,
            fixture: None,
            repeat: shell::piping(&self.text(&smallest), &self.args.command),
            failure,
        })))
    }

    /// Moves to a smaller failing input for as long as there is one nearby, and there is time.
    fn shrink(
        &self,
        runner: &mut Runner,
        start: &Sample,
        mut failure: Failure,
        right: &mut BTreeSet<Sample>,
    ) -> Result<(Sample, Failure)> {
        let deadline = Some(Instant::now() + SHRINKING);
        let mut smallest = start.clone();
        while failure.repeats {
            let nearby = self.inputs.smaller(&smallest).difference(right).cloned().collect_vec();
            let progress = self.run_on(runner, &nearby, deadline)?;
            right.extend(nearby[..progress.passed].iter().cloned());
            let Some(smaller) = progress.failure.filter(|failure| failure.repeats) else { break };
            smallest = nearby[progress.passed].clone();
            failure = smaller;
        }
        Ok((smallest, failure))
    }

    /// What suggests that a tour program is right, but reads its input in another form.
    fn notes_on_the_form(
        &self,
        sample: &Sample,
        failure: &Failure,
        is_first: bool,
    ) -> Result<Vec<String>> {
        let (TOUR, Task::Tour(task)) = (self.problem.name, self.question(sample)?.task) else {
            return Ok(Vec::new());
        };
        let finding = match task.other_tour(&failure.run.stdout) {
            Some(tour) => {
                format!("the output holds {tour}, which is valid, but not what was asked")
            }
            None if is_first => "it failed on the very first input".to_string(),
            None => return Ok(Vec::new()),
        };
        Ok(vec![format!("{finding};\n{}", form::ADVICE)])
    }

    /// Words what was tried.
    fn coverage(&self) -> String {
        let tried = HumanCount(self.samples.len() as u64);
        let mut legal = 0;
        for sample in self.inputs.every_sample() {
            if self.samples.binary_search(&sample).is_err() {
                return if tried.0 == 1 {
                    "1 input".to_string()
                } else {
                    format!("{tried} inputs")
                };
            }
            legal += 1;
        }
        match tried.0 {
            1 => "the 1 legal input".to_string(),
            _ if legal == tried.0 => format!("all {tried} legal inputs"),
            _ => format!("all {} single cases, and some inputs of several", HumanCount(legal)),
        }
    }
}

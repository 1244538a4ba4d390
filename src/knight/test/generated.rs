//! Tests a program on inputs that are made for its problem, and shrinks the first that fails.

use super::homework::{self, Tally};
use super::inputs::Sample;
use super::plan::Plan;
use super::report::{Finding, Report};
use super::runner::{Progress, Runner, Trials};
use super::worker::{Failure, Repeat, Trial};
use super::{causes, shell, tours, Args};
use crate::problems::{is_blank, Accepted, Clue, Problem, Question, Task};
use crate::system::checkout::Checkout;
use crate::system::process::Ending;
use crate::system::units::counted;
use crate::verify::Fault;
use anyhow::Result;
use itertools::Itertools;
use knight_oj::solver::Kind;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// How long to look for a smaller failing input.
const SHRINKING: Duration = Duration::from_secs(10);

pub struct Generated<'a> {
    args: &'a Args,
    problem: &'a Problem,
    plan: Plan,
}

/// The smallest input that is known to fail.
struct Smallest {
    sample: Sample,
    failure: Failure,
    /// The inputs beyond the plan that passed on the way to it.
    right: BTreeSet<Sample>,
}

impl<'a> Generated<'a> {
    pub fn new(args: &'a Args, problem: &'a Problem, checkout: &Checkout) -> Result<Generated<'a>> {
        let test = Generated { args, problem, plan: Plan::new(args, problem, checkout)? };
        // Options that do not suit the problem are refused before anything is run.
        test.question(&test.planned(0))?;
        Ok(test)
    }

    fn planned(&self, index: usize) -> Sample {
        self.plan.samples().nth(index).expect("the index is that of a planned input")
    }

    fn text(&self, sample: &Sample) -> String {
        if self.args.form.is_given() {
            return self.args.form.text(sample.cases[0]);
        }
        self.plan.inputs.text(sample)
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
                Ok(Accepted { objection: None, tours, .. }) => Ok(Ok(tours)),
                Ok(Accepted { objection: Some(fault), .. }) => Ok(Err(Fault::Wrong(fault))),
                Err(Fault::Io(cause)) => Err(cause.into()),
                // To a judge, what is not in its format is a wrong answer.
                Err(Fault::Unreadable(fault)) if question.is_layout_judged || is_blank(output) => {
                    Ok(Err(Fault::Wrong(fault)))
                }
                Err(fault) => Ok(Err(fault)),
            }),
        })
    }

    pub fn run(&self, runner: &mut Runner) -> Result<Finding> {
        let Progress { passed, failure } = runner.run(Trials {
            count: self.plan.count(),
            items: self.plan.samples(),
            trial: &|sample| self.trial(&sample),
            deadline: None,
        })?;
        let Some(failure) = failure else { return Ok(Finding::Passed(self.checked(runner)?)) };
        let mut smallest =
            Smallest { sample: self.planned(passed), failure, right: BTreeSet::new() };
        self.shrink(runner, &mut smallest)?;
        let Failure { run, fault, .. } = &smallest.failure;
        let question = self.question(&smallest.sample)?;
        let tally = self.tally(&smallest);
        Ok(Finding::Failed(Box::new(Report {
            focus: fault.as_ref().and_then(|_| question.focus(&run.stdout)),
            right_before: tally.right,
            notes: self.notes(&question, &smallest.failure, &tally),
            fixture: None,
            repeat: shell::piping(&self.text(&smallest.sample), &self.args.command),
            failure: smallest.failure,
        })))
    }

    /// Words what a pass rests on.
    fn checked(&self, runner: &Runner) -> Result<String> {
        if !self.args.is_loose() && !self.problem.is_homework() {
            return Ok(self.plan.coverage());
        }
        let (mut sides, mut sides_with_tours) = (BTreeSet::new(), BTreeSet::new());
        let mut without_tours = 0;
        for sample in self.plan.samples() {
            let Task::Tour(task) = self.question(&sample)?.task else { continue };
            let side = task.rules.board.rows();
            sides.insert(side);
            match task.exists() {
                Ok(()) => _ = sides_with_tours.insert(side),
                Err(_) => without_tours += 1,
            }
        }
        let inputs = counted(self.plan.count(), "input");
        if !self.args.is_loose() {
            return Ok(format!("{inputs}{}", homework::on_boards(&sides)));
        }
        let tours = counted(runner.tours(), "tour") + &homework::on_boards(&sides_with_tours);
        let none = counted(without_tours, "input");
        Ok(format!("{inputs}: checked {tours}, and it rightly printed none for {none}"))
    }

    /// Moves to a smaller failing input for as long as there is one nearby, and there is time.
    fn shrink(&self, runner: &mut Runner, smallest: &mut Smallest) -> Result<()> {
        let deadline = Some(Instant::now() + SHRINKING);
        while smallest.failure.repeat == Repeat::Yes {
            let is_new =
                |near: &Sample| !self.plan.contains(near) && !smallest.right.contains(near);
            let nearby = self.plan.inputs.smaller(&smallest.sample);
            let nearby = nearby.into_iter().filter(is_new).collect_vec();
            let Progress { passed, failure } = runner.run(Trials {
                count: nearby.len(),
                items: nearby.iter(),
                trial: &|sample| self.trial(sample),
                deadline,
            })?;
            smallest.right.extend(nearby[..passed].iter().cloned());
            let Some(failure) = failure.filter(|failure| failure.repeat == Repeat::Yes) else {
                break;
            };
            smallest.sample = nearby[passed].clone();
            smallest.failure = failure;
        }
        Ok(())
    }

    fn tally(&self, Smallest { sample, right, .. }: &Smallest) -> Tally {
        let planned = self.plan.samples().take_while(|other| other < sample);
        let mut tally = Tally { is_past_ordinary: sample.is_special, ..Tally::default() };
        for other in planned.chain(right.range(..sample).cloned()) {
            tally.right += 1;
            if !other.is_special {
                tally.ordinary += 1;
                tally.sides.insert(other.cases[0][0]);
            }
        }
        tally
    }

    fn notes(&self, question: &Question, failure: &Failure, tally: &Tally) -> Vec<String> {
        let more_time = causes::more_time(failure, tally.right);
        let Task::Tour(task) = &question.task else { return Vec::from_iter(more_time) };
        let clue = task.clue_in(&failure.run.stdout, failure.run.ending != Ending::Success);
        let mut notes = Vec::from_iter(tours::note(task, failure, &clue).map(String::from));
        if self.problem.is_homework() {
            notes.extend(homework::notes(task, failure, tally, &clue, &self.args.form));
        } else if clue != Clue::Tour {
            notes.extend(more_time);
        }
        notes
    }
}

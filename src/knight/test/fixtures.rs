//! Tests a program against the fixtures of a solution that `knight` knows nothing else about.

use super::report::{Finding, Report};
use super::runner::{Failure, Progress, Runner, Trial, Trials};
use super::{causes, known_names, shell, Args};
use crate::fixtures::diff::{diff, lines};
use crate::fixtures::{fixtures, is_beyond, Fixture};
use crate::printout::Focus;
use crate::system::checkout::Checkout;
use crate::system::units::counted;
use crate::text::decoding::decode;
use crate::verify::Fault;
use anyhow::{ensure, Error, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;

/// The solution's fixtures, from the smallest up.
pub fn find(args: &Args, checkout: &Checkout) -> Result<Vec<Fixture>> {
    let solution = &args.solution;
    let all = checkout.root.as_ref().map(|root| fixtures(root, solution));
    let mut found = all.transpose().map_err(Error::msg)?.unwrap_or_default();
    found.retain(|fixture| !is_beyond(Path::new(&fixture.name)));
    ensure!(
        !found.is_empty(),
        "unknown solution `{solution}`: give one of {}, or one with fixtures in this checkout",
        known_names()
    );
    ensure!(
        !args.all && !args.loose,
        "--all and --loose need a judge, and {solution} has only fixtures"
    );
    found.sort_by_cached_key(|fixture| fixture.input.read().map_or(0, |input| input.len()));
    Ok(found)
}

pub fn run(fixtures: &[Fixture], command: &[OsString], runner: &mut Runner) -> Result<Finding> {
    let Progress { passed, failure } = runner.run(&Trials {
        count: fixtures.len(),
        items: &|| Box::new(fixtures.iter()),
        trial: &trial,
        deadline: None,
    })?;
    let Some(failure) = failure else { return Ok(Finding::Passed(counted(passed, "fixture"))) };
    let fixture = &fixtures[passed];
    let more_args = fixture.args.iter().map(OsString::from);
    let command = command.iter().cloned().chain(more_args).collect_vec();
    Ok(Finding::Failed(Box::new(Report {
        focus: first_difference(&failure),
        right_before: passed,
        notes: Vec::from_iter(causes::more_time(&failure, passed)),
        failure,
        fixture: Some(fixture.name.clone()),
        repeat: shell::redirecting(fixture.input.path().map_err(Error::msg)?, &command),
    })))
}

/// Where a wrong answer first differs from the expected one.
fn first_difference(failure: &Failure) -> Option<Focus> {
    failure.fault.as_ref()?;
    let expected = lines(failure.expected.as_ref()?);
    let actual = lines(&failure.run.stdout);
    let alike = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
    Some(Focus::at(alike + 1))
}

fn trial(fixture: &Fixture) -> Result<Trial> {
    let input = fixture.input.read().map_err(Error::msg)?;
    let expected = decode(&fixture.expected.read().map_err(Error::msg)?);
    Ok(Trial {
        args: fixture.args.clone(),
        input,
        expected: Some(expected.clone()),
        judge: Box::new(move |output| {
            Ok(diff(&expected, output).map(|()| 0).map_err(Fault::Wrong))
        }),
    })
}

/// The inputs of a problem's fixtures or, outside a checkout, its own examples.
pub fn inputs(problem: &crate::problems::Problem, checkout: &Checkout) -> Result<Vec<Vec<u8>>> {
    let Some(root) = &checkout.root else {
        return Ok(problem.examples.iter().map(|text| text.as_bytes().to_vec()).collect());
    };
    let mut found = fixtures(root, problem.name).map_err(Error::msg)?;
    found.retain(|fixture| !is_beyond(Path::new(&fixture.name)));
    Ok(found.iter().filter_map(|fixture| fixture.input.read().ok()).collect())
}

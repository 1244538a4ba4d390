//! The fixtures that a test tries. For a solution that `knight` knows nothing else about, they are
//! the whole test.

use super::report::{Finding, Report};
use super::runner::{Progress, Runner, Trials};
use super::worker::{Failure, Trial};
use super::{causes, known_names, shell, Args};
use crate::fixtures::diff::{diff, differences};
use crate::fixtures::{fixture::read, inventory, Fixture, Inventory};
use crate::printout::Focus;
use crate::problems::Problem;
use crate::system::checkout::Checkout;
use crate::system::units::counted;
use crate::verify::Fault;
use anyhow::{bail, ensure, Error, Result};
use itertools::Itertools;
use knight_oj::io::report;
use std::ffi::OsString;
use std::path::Path;

/// A folder named `beyond` has the cases that are past the judge's limits.
fn outside_beyond(root: &Path, solution: &str) -> Inventory {
    let is_beyond = |name: &str| name.rsplit('/').skip(1).any(|folder| folder == "beyond");
    let mut found = inventory(root, solution);
    found.fixtures.retain(|fixture| !is_beyond(&fixture.name));
    found.strays.retain(|stray| !is_beyond(&stray.name));
    found
}

/// The inputs of a problem's fixtures or, outside a checkout, its own examples. Its answers are
/// worked out, so a fault among the files does not stop the test.
pub fn inputs(problem: &Problem, checkout: &Checkout) -> Result<Vec<Vec<u8>>> {
    let Some(root) = &checkout.root else {
        return Ok(problem.examples.iter().map(|text| text.as_bytes().to_vec()).collect());
    };
    let Inventory { fixtures, strays } = outside_beyond(root, problem.name);
    let mut files = fixtures.into_iter().map(|fixture| fixture.input_file).collect_vec();
    for stray in strays {
        if let Some(fault) = stray.fault.filter(|_| stray.inputs.is_empty()) {
            report(format_args!("not tried: {fault}"));
        }
        files.extend(stray.inputs);
    }
    files.iter().map(|file| read(file).map_err(Error::msg)).collect()
}

/// The solution's fixtures, from the smallest up.
pub fn find(args: &Args, checkout: &Checkout) -> Result<Vec<Fixture>> {
    let solution = &args.solution;
    let found = checkout.root.as_ref().map(|root| outside_beyond(root, solution));
    let Inventory { mut fixtures, strays } = found.unwrap_or_default();
    if let Some(fault) = strays.iter().find_map(|stray| stray.fault.clone()) {
        bail!(fault);
    }
    ensure!(
        !fixtures.is_empty(),
        "unknown solution `{solution}`: give one of {}, or one with fixtures in this checkout",
        known_names()
    );
    ensure!(
        !args.all && !args.loose,
        "--all and --loose need a judge, and {solution} has only fixtures"
    );
    if !strays.is_empty() {
        let names = strays.iter().map(|stray| &stray.name).join(", ");
        report(format_args!("no part of a case: {names}"));
    }
    fixtures.sort_by_cached_key(|it| it.input_file.metadata().map_or(0, |file| file.len()));
    Ok(fixtures)
}

pub fn run(fixtures: &[Fixture], command: &[OsString], runner: &mut Runner) -> Result<Finding> {
    let Progress { passed, failure } = runner.run(Trials {
        count: fixtures.len(),
        items: fixtures.iter(),
        trial: &trial,
        deadline: None,
    })?;
    let Some(failure) = failure else { return Ok(Finding::Passed(counted(passed, "fixture"))) };
    let fixture = &fixtures[passed];
    let more_args = fixture.args().map_err(Error::msg)?.into_iter().map(OsString::from);
    let command = command.iter().cloned().chain(more_args).collect_vec();
    Ok(Finding::Failed(Box::new(Report {
        focus: first_difference(&failure),
        right_before: passed,
        notes: Vec::from_iter(causes::more_time(&failure, passed)),
        failure,
        fixture: Some(fixture.name.clone()),
        repeat: fixture.shell_line(&shell::quoted(&command), &fixture.input_file),
    })))
}

/// Where a wrong answer first differs from the expected one.
fn first_difference(failure: &Failure) -> Option<Focus> {
    failure.fault.as_ref()?;
    let first = differences(failure.expected.as_ref()?, &failure.run.stdout).next()?;
    Some(Focus::at(first.number))
}

fn trial(fixture: &Fixture) -> Result<Trial> {
    let expected = fixture.expected().map_err(Error::msg)?;
    Ok(Trial {
        args: fixture.args().map_err(Error::msg)?,
        input: fixture.input().map_err(Error::msg)?,
        expected: Some(expected.clone()),
        judge: Box::new(move |output| {
            Ok(diff(&expected, output).map(|()| 0).map_err(Fault::Wrong))
        }),
    })
}

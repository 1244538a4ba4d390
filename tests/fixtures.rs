//! Runs each binary on `inputs/<solution>/<case>.txt` and diffs its output with
//! `expected/<solution>/<case>.txt`. Each pair is a test named `<solution>::<case>`.

mod common;

use common::fixture::{cases, programs, root};
use common::process::{binary, PATIENCE};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let is_built = |program: &String| cfg!(feature = "knight") || program != "knight";
    for program in programs(root()).into_iter().filter(is_built) {
        match cases(root(), &program) {
            Ok(cases) => trials.extend(cases.into_iter().map(|case| {
                let (name, binary) = (format!("{program}::{}", case.name), binary(&program));
                Trial::test(name, move || Ok(case.replay(&binary, PATIENCE)?))
            })),
            Err(fault) => trials.push(Trial::test(program, move || Err(fault.into()))),
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

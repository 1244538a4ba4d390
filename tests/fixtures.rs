//! Runs each binary on the files in `inputs/<solution>` and diffs its output with their partners
//! in `expected/<solution>`. Each pair is a test named `<solution>::<case>`.

mod common;

use common::fixture::{cases, programs, root, Program};
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let is_built = |program: &String| cfg!(feature = "knight") || program != "knight";
    for name in programs(root()).into_iter().filter(is_built) {
        match cases(root(), &name) {
            Ok(cases) => trials.extend(cases.into_iter().map(|case| {
                let program = Program::built_by_cargo(&name);
                Trial::test(format!("{name}::{}", case.name), move || Ok(case.replay(&program)?))
            })),
            Err(fault) => trials.push(Trial::test(format!("{name}::"), move || Err(fault.into()))),
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

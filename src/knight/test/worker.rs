//! Runs the program on one input after another, and judges each run.

use crate::system::meter::{ensure_room, Meter, Program};
use crate::system::process::{Ending, Run, Usage};
use crate::verify::Fault;
use anyhow::Result;

/// One input to try.
pub struct Trial {
    /// To go after the program's own.
    pub args: Vec<String>,
    pub input: Vec<u8>,
    /// The one right output, if there is only one.
    pub expected: Option<Vec<u8>>,
    pub judge: Box<OutputJudge>,
}

/// Gives the number of tours that were found in a right output, or the fault of a wrong one.
pub type OutputJudge = dyn Fn(&[u8]) -> Result<Result<usize, Fault>> + Send;

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub run: Run,
    /// What is wrong with the output, if the run itself ended well.
    pub fault: Option<Fault>,
    pub repeat: Repeat,
}

/// Whether an input failed again when it was run again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    /// It did, or it was not run again.
    Yes,
    No,
    /// It failed beside other runs, and passed alone.
    NotWhenAlone,
}

/// Its figures are those of the runs that passed.
pub struct Worker<'a> {
    pub meter: Meter<'a>,
    pub slowest: Usage,
    pub peak_memory: Option<u64>,
    pub tours: usize,
}

impl<'a> Worker<'a> {
    pub fn new(program: Program<'a>) -> Worker<'a> {
        Worker {
            meter: Meter::new(program),
            slowest: Usage::default(),
            peak_memory: None,
            tours: 0,
        }
    }

    /// Gives the run that passed, or its failure.
    pub fn attempt(&mut self, trial: &Trial) -> Result<Result<Run, Failure>> {
        let Trial { args, input, expected, judge } = trial;
        let run = self.meter.run(args, input)?;
        let verdict = if run.ending == Ending::Success { judge(&run.stdout)? } else { Ok(0) };
        self.tours += verdict.as_ref().unwrap_or(&0);
        let fault = verdict.err();
        if run.ending != Ending::Success || fault.is_some() {
            // The program is not to blame if there was no room for its output.
            ensure_room()?;
            let (input, expected) = (input.clone(), expected.clone());
            return Ok(Err(Failure { input, expected, run, fault, repeat: Repeat::Yes }));
        }
        if run.usage.clock > self.slowest.clock {
            self.slowest = run.usage;
        }
        self.peak_memory = self.peak_memory.max(run.usage.memory);
        Ok(Ok(run))
    }
}

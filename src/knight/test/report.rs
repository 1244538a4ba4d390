//! Words what a test found, for the terminal.

use super::excerpt::{around, end_of, legible, start_of};
use super::runner::Runner;
use super::worker::Failure;
use super::{causes, starting};
use crate::printout::Focus;
use crate::system::meter::Program;
use crate::system::platform::System;
use crate::system::process::{Ending, Limits, Usage, CLOCK_FACTOR};
use crate::system::units::{mebibytes, milliseconds};
use crate::text::escaping::visible;
use crate::verify::Fault;
use itertools::Itertools;

/// The columns that a label such as `expected:` takes.
const MARGIN: usize = 10;

const ONE_AT_A_TIME: &str =
    "a file in this folder was written during the first run, so the inputs ran one at a time";
const BUSY: &str = "it passed when run again alone, so the machine may have been busy";

pub enum Finding {
    /// What passed.
    Passed(String),
    Failed(Box<Report>),
}

pub struct Report {
    pub failure: Failure,
    /// The part of the output that a wrong answer is about, unless that is its start.
    pub focus: Option<Focus>,
    /// How many inputs before this one were answered rightly.
    pub right_before: usize,
    pub notes: Vec<String>,
    pub fixture: Option<String>,
    /// The shell line that repeats it.
    pub repeat: String,
}

impl Finding {
    pub fn describe(&self, runner: &Runner, program: Program) -> String {
        let mut lines = match self {
            Finding::Passed(what) => {
                let warning = System::HERE.unenforced(program.limits.memory);
                let mut lines = vec![pass_line(what, runner, program.limits)];
                lines.extend(warning.map(|warning| labelled("note:", warning)));
                lines
            }
            Finding::Failed(report) => report.lines(program),
        };
        if runner.writes_files == Some(true) {
            lines.push(labelled("note:", ONE_AT_A_TIME));
        }
        if let Some(slow) = &runner.slow_once {
            let (input, verdict) = (slow.shown_input(), slow.verdict(program.limits));
            let note = format!("a run was too slow: {verdict}\nits input was: {input}\n{BUSY}");
            lines.push(labelled("note:", &note));
        }
        lines.extend(starting::namesake(&program.words[0]).map(|note| labelled("note:", &note)));
        // The program's escape codes must not reach the terminal.
        lines.join("\n").replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?")
    }
}

fn pass_line(what: &str, runner: &Runner, limits: Limits) -> String {
    let Usage { clock, cpu, .. } = runner.slowest();
    let mut line = format!("passed {what}; the slowest took {} ms", milliseconds(clock));
    if let Some(cpu) = cpu.filter(|_| clock > limits.time) {
        line += &format!(" ({} ms of CPU time)", milliseconds(cpu));
    }
    if let Some(peak) = runner.peak_memory() {
        line += &format!(", and the peak memory was {}", mebibytes(peak));
    }
    line
}

impl Report {
    fn lines(&self, program: Program) -> Vec<String> {
        let Failure { expected, run, .. } = &self.failure;
        let mut lines = vec![self.failure.verdict(program.limits)];
        lines.extend(self.fixture.iter().map(|name| labelled("fixture:", name)));
        lines.push(labelled("input:", &self.failure.shown_input()));
        let focus = self.focus.as_ref();
        let shown = |label: &str, text: &[u8]| labelled(label, &around(&legible(text), focus));
        lines.extend(expected.iter().map(|text| shown("expected:", text)));
        lines.push(shown("got:", &run.stdout));
        if !run.stderr.is_empty() {
            lines.push(labelled("stderr:", &end_of(&legible(&run.stderr))));
        }
        // No one line works in all the shells of Windows.
        if cfg!(unix) {
            lines.push(format!("{:MARGIN$}{}", "repeat:", self.repeat));
        }
        let causes = causes::of(&self.failure, program, self.right_before).into_iter();
        let notes = causes.chain(self.notes.iter().map(String::as_str));
        lines.extend(notes.map(|note| labelled("note:", note)));
        lines
    }
}

impl Failure {
    fn shown_input(&self) -> String {
        match &self.input[..] {
            b"\n" => "(an empty line)".to_string(),
            input => start_of(&legible(input)),
        }
    }

    fn verdict(&self, limits: Limits) -> String {
        let Failure { run, fault, .. } = self;
        let ending = run.ending;
        let seconds = limits.time.as_secs_f64();
        match ending {
            Ending::Success => match fault {
                Some(fault @ Fault::Wrong(_)) => format!("wrong answer: {fault}"),
                _ => format!("unreadable output: {}", fault.iter().format("")),
            },
            Ending::Crash(_) => ending.to_string(),
            Ending::TimeLimit => match run.usage.cpu.filter(|&cpu| cpu <= limits.time) {
                Some(cpu) => format!(
                    "{ending}: {CLOCK_FACTOR} times {seconds} s by the clock, with only {} ms of \
                     CPU time",
                    milliseconds(cpu)
                ),
                None => format!("{ending}: over {seconds} s"),
            },
            Ending::MemoryLimit => {
                let limit = mebibytes(limits.memory.unwrap_or(0));
                format!(
                    "{ending}: over {limit}, with at least {}",
                    mebibytes(run.usage.memory.unwrap_or(0))
                )
            }
            Ending::OutputLimit => format!("{ending}: over {}", mebibytes(limits.output)),
        }
    }
}

pub fn labelled(label: &str, text: &str) -> String {
    let text = visible(text.as_bytes());
    format!("{label:MARGIN$}{}", text.lines().join(&format!("\n{:MARGIN$}", "")))
}

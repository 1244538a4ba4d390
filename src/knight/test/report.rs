//! Words what a test found, for the terminal.

use super::excerpt::{around, end_of, legible, start_of};
use super::runner::{Failure, Runner};
use crate::printout::Focus;
use crate::system::process::{Ending, Limits, Usage, CLOCK_FACTOR};
use crate::system::terminal::{mebibytes, milliseconds};
use indicatif::HumanCount;
use itertools::Itertools;

/// The columns that a label such as `expected:` takes.
const MARGIN: usize = 10;

pub const MORE_TIME: &str = "to allow more time, give --time-limit SECONDS";
const STARTED_OVER: &str = "a run failed beside others and then passed alone, so the test started \
    over, one at a time;\n\
    runs disturb each other if they use a fixed file name, or the machine is busy";

pub enum Finding {
    /// What passed.
    Passed(String),
    Failed(Box<Report>),
}

pub struct Report {
    pub failure: Failure,
    /// The part of the output that a wrong answer is about, unless that is its start.
    pub focus: Option<Focus>,
    pub notes: Vec<String>,
    pub fixture: Option<String>,
    /// The shell line that repeats it.
    pub repeat: String,
}

impl Finding {
    pub fn describe(&self, runner: &Runner, limits: Limits) -> String {
        let mut lines = match self {
            Finding::Passed(what) => vec![pass_line(what, runner, limits)],
            Finding::Failed(report) => report.lines(limits),
        };
        if runner.is_serial {
            lines.push(labelled("note:", STARTED_OVER));
        }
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
    fn lines(&self, limits: Limits) -> Vec<String> {
        let Failure { input, expected, run, .. } = &self.failure;
        let mut lines = vec![self.verdict(limits)];
        lines.extend(self.fixture.iter().map(|name| labelled("fixture:", name)));
        let input = match &input[..] {
            b"\n" => "(an empty line)".to_string(),
            input => start_of(&String::from_utf8_lossy(input)),
        };
        lines.push(labelled("input:", &input));
        let focus = self.focus.as_ref();
        lines.extend(expected.iter().map(|text| labelled("expected:", &around(text, focus))));
        lines.push(labelled("got:", &around(&legible(&run.stdout), focus)));
        if !run.stderr.is_empty() {
            lines.push(labelled("stderr:", &end_of(&legible(&run.stderr))));
        }
        // No one line works in all the shells of Windows.
        if cfg!(unix) {
            lines.push(format!("{:MARGIN$}{}", "repeat:", self.repeat));
        }
        lines.extend(self.causes().iter().chain(&self.notes).map(|note| labelled("note:", note)));
        lines
    }

    fn verdict(&self, limits: Limits) -> String {
        let Failure { run, wrong_answer, .. } = &self.failure;
        let ending = run.ending;
        let seconds = limits.time.as_secs_f64();
        match ending {
            Ending::Success => {
                format!("wrong answer: {}", wrong_answer.as_deref().unwrap_or_default())
            }
            Ending::Crash(_) => ending.to_string(),
            Ending::TimeLimit if run.usage.cpu.is_some_and(|cpu| cpu <= limits.time) => {
                format!(
                    "{ending}: over {seconds} s, and still waiting at {CLOCK_FACTOR} times that"
                )
            }
            Ending::TimeLimit => format!("{ending}: over {seconds} s"),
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

    /// What is known of why it failed.
    fn causes(&self) -> Vec<String> {
        let Failure { run, repeats, .. } = &self.failure;
        let mut causes = Vec::new();
        if !repeats {
            causes.push("the failure did not repeat: the same input passed when run again".into());
        }
        match run.ending {
            Ending::MemoryLimit => causes.push("to allow more, give --memory-limit MB".into()),
            Ending::Success if run.stdout.trim_ascii().is_empty() => {
                causes.push("it printed nothing, and a judge reads stdout, not a file".into());
            }
            _ => {}
        }
        causes
    }
}

/// The note for a program that ran out of time, after it had answered so many smaller inputs.
pub fn more_time(failure: &Failure, right: usize) -> Option<String> {
    if failure.run.ending != Ending::TimeLimit {
        return None;
    }
    Some(format!("{}; {MORE_TIME}", were_right(right, "smaller")))
}

/// Such as `3 smaller inputs were right`.
pub fn were_right(count: usize, kind: &str) -> String {
    match count {
        1 => format!("1 {kind} input was right"),
        _ => format!("{} {kind} inputs were right", HumanCount(count as u64)),
    }
}

fn labelled(label: &str, text: &str) -> String {
    format!("{label:MARGIN$}{}", text.lines().join(&format!("\n{:MARGIN$}", "")))
}

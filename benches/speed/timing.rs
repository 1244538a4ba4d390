//! Starts programs, and times two jobs in turns.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const ROUNDS: usize = 21;

/// `work` is how many times more the first job does than the second. A word after
/// `cargo bench --` picks the rows whose names hold it.
pub fn compare(name: &str, work: f64, job: impl Fn(), yardstick: impl Fn()) {
    if !std::env::args().skip(1).all(|word| word == "--bench" || name.contains(&word)) {
        return;
    }
    let time = |job: &dyn Fn()| {
        let began = Instant::now();
        job();
        began.elapsed()
    };
    let (jobs, yardsticks) = (0..ROUNDS).map(|_| (time(&job), time(&yardstick))).unzip();
    let [job, yardstick] = [jobs, yardsticks].map(|mut times: Vec<Duration>| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e3
    });
    println!("{name:<52}{job:>10.1}{yardstick:>12.1}{:>8.3}", job / work / yardstick);
}

pub fn start(
    program: impl AsRef<OsStr>,
    args: &[&str],
    input: &str,
    out: impl Into<Stdio>,
) -> Child {
    let mut child =
        Command::new(program).args(args).stdin(Stdio::piped()).stdout(out).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

pub fn wait(mut child: Child) {
    assert!(child.wait().unwrap().success());
}

pub fn discard(program: impl AsRef<OsStr>, args: &[&str], input: &str) {
    wait(start(program, args, input, Stdio::null()));
}

/// Sends the output through a pipe to `cat`, which discards it.
pub fn drain(program: impl AsRef<OsStr>, args: &[&str], input: &str) {
    let mut child = start(program, args, input, Stdio::piped());
    let pipe = child.stdout.take().unwrap();
    wait(Command::new("cat").stdin(pipe).stdout(Stdio::null()).spawn().unwrap());
    wait(child);
}

/// The kernel's high-water mark of resident memory, as last seen before the child ends.
pub fn peak_mib(child: Child) -> f64 {
    let kib = || -> Option<f64> {
        sleep(Duration::from_millis(1));
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    let peak = std::iter::from_fn(kib).last().expect("/proc gives no VmHWM");
    wait(child);
    peak / 1024.0
}

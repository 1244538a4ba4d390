//! Runs a program under limits, and leaves nothing of it running. The tests share this file.
//!
//! Its three streams are files, not pipes, so nothing blocks: not a program that never reads, nor
//! one that floods, nor a child that keeps stdout open.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// Once this is set, every run ends with an error.
pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The most bytes on stdout. Of stderr, this many of the last are kept.
    pub output: u64,
}

impl Limits {
    pub fn new(time: Duration, output: u64) -> Limits {
        Limits { time, output }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    Crash(ExitStatus),
    TimeLimit,
    OutputLimit,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

pub fn run(command: &mut Command, input: &[u8], limits: Limits) -> io::Result<Run> {
    let [mut stdin, mut stdout, mut stderr] =
        [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);

    let began = Instant::now();
    let mut child = Group(command.spawn()?);
    let ending = loop {
        let status = child.0.wait_timeout(TICK)?;
        match status {
            _ if INTERRUPTED.load(Ordering::Relaxed) => {
                return Err(io::ErrorKind::Interrupted.into())
            }
            _ if stdout.metadata()?.len() > limits.output => break Ending::OutputLimit,
            _ if began.elapsed() > limits.time => break Ending::TimeLimit,
            Some(status) if status.success() => break Ending::Success,
            Some(status) => break Ending::Crash(status),
            // Judges ignore stderr, so a flood there only has to be kept off the disk.
            None if stderr.metadata()?.len() > 4 * limits.output => {
                stderr.set_len(0).and_then(|()| stderr.rewind())?
            }
            None => {}
        }
    };
    let time = began.elapsed();
    drop(child);
    let tail = stderr.metadata()?.len().saturating_sub(limits.output);
    let (stdout, stderr) = (read(&mut stdout, 0, limits)?, read(&mut stderr, tail, limits)?);
    Ok(Run { ending, stdout, stderr, time })
}

fn read(file: &mut File, start: u64, limits: Limits) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(limits.output).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A child and, on Unix, its process group. Dropping it kills them.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // An error means that they are already gone.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Success => write!(f, "success"),
            Ending::Crash(status) => match status.code() {
                Some(code) => write!(f, "crash with exit code {code}"),
                None => write!(f, "crash with {}", status.to_string().replace(':', "")),
            },
            Ending::TimeLimit => write!(f, "time limit exceeded"),
            Ending::OutputLimit => write!(f, "output limit exceeded"),
        }
    }
}

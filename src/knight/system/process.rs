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
pub const TICK: Duration = Duration::from_millis(5);
/// A program that waits may take this many times its limit by the clock.
pub const CLOCK_FACTOR: u32 = 3;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "knight", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
    /// The most bytes on stdout. Of stderr, this many of the last are kept.
    pub output: u64,
}

/// What a run took. A figure is `None` where it was not measured.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "knight", derive(serde::Serialize, serde::Deserialize))]
pub struct Usage {
    pub clock: Duration,
    pub cpu: Option<Duration>,
    /// The most bytes that were resident.
    pub memory: Option<u64>,
    pub output: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    Crash(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub usage: Usage,
}

impl Limits {
    pub fn new(time: Duration, output: u64) -> Limits {
        Limits { time, memory: None, output }
    }

    pub fn exceeded_by(self, usage: Usage) -> Option<Ending> {
        // A busy machine stretches the clock, and several threads add up their CPU time.
        let is_slow = usage.clock > self.time && usage.cpu.is_none_or(|cpu| cpu > self.time);
        let is_stalled = usage.clock >= self.time.saturating_mul(CLOCK_FACTOR);
        if usage.output > self.output {
            Some(Ending::OutputLimit)
        } else if self.memory.is_some() && usage.memory > self.memory {
            Some(Ending::MemoryLimit)
        } else if is_slow || is_stalled {
            Some(Ending::TimeLimit)
        } else {
            None
        }
    }
}

/// Runs `command` against the clock alone.
pub fn run(command: &mut Command, input: &[u8], limits: Limits) -> io::Result<Run> {
    let mut streams = Streams {
        stdin: tempfile::tempfile()?,
        stdout: tempfile::tempfile()?,
        stderr: tempfile::tempfile()?,
    };
    streams.stdin.write_all(input)?;
    streams.stdin.rewind()?;
    let (status, usage) = watch(command, &streams, limits, |_| Usage::default())?;
    Run::read(&streams, status, usage, limits)
}

/// Runs `command` until it ends or passes a limit. `look` measures it by its id while it runs.
pub fn watch(
    command: &mut Command,
    streams: &Streams,
    limits: Limits,
    look: impl Fn(u32) -> Usage,
) -> io::Result<(ExitStatus, Usage)> {
    command.stdin(streams.stdin.try_clone()?);
    command.stdout(streams.stdout.try_clone()?).stderr(streams.stderr.try_clone()?);
    let began = Instant::now();
    let mut group = Group::start(command)?;
    loop {
        let status = group.leader.wait_timeout(TICK)?;
        stop_if_interrupted()?;
        let mut usage = if status.is_none() { look(group.leader.id()) } else { Usage::default() };
        usage.clock = began.elapsed();
        usage.output = streams.stdout.metadata()?.len();
        if let Some(status) = status {
            return Ok((status, usage));
        }
        if limits.exceeded_by(usage).is_some() {
            return Ok((group.kill()?, usage));
        }
        // Judges ignore stderr, so a flood there only has to be kept off the disk.
        if streams.stderr.metadata()?.len() > 4 * limits.output {
            streams.stderr.set_len(0)?;
            (&streams.stderr).rewind()?;
        }
    }
}

/// Lets the stack of each program that is started from now on grow to the memory limit, or to
/// 1 GiB if there is none. A system that refuses leaves it as it was.
#[cfg(unix)]
pub fn let_stack_grow(memory_limit: Option<u64>) {
    use rustix::process::{getrlimit, setrlimit, Resource};
    let mut limit = getrlimit(Resource::Stack);
    let allowed = memory_limit.unwrap_or(1 << 30).min(limit.maximum.unwrap_or(u64::MAX));
    limit.current = limit.current.map(|current| current.max(allowed));
    let _ = setrlimit(Resource::Stack, limit);
}

pub fn stop_if_interrupted() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

impl Run {
    /// The run that has just ended with `status`.
    pub fn read(
        streams: &Streams,
        status: ExitStatus,
        usage: Usage,
        limits: Limits,
    ) -> io::Result<Run> {
        let read = |mut file: &File, start: u64| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(start))?;
            file.take(limits.output).read_to_end(&mut bytes)?;
            io::Result::Ok(bytes)
        };
        let own_ending = if status.success() { Ending::Success } else { Ending::Crash(status) };
        let stderr_start = streams.stderr.metadata()?.len().saturating_sub(limits.output);
        Ok(Run {
            ending: limits.exceeded_by(usage).unwrap_or(own_ending),
            stdout: read(&streams.stdout, 0)?,
            stderr: read(&streams.stderr, stderr_start)?,
            usage,
        })
    }
}

/// A child and, on Unix, its process group. Dropping it kills them.
pub struct Group {
    leader: Child,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Group { leader: command.spawn()? })
    }

    fn kill(&mut self) -> io::Result<ExitStatus> {
        // An error means that they are already gone.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.leader),
            rustix::process::Signal::KILL,
        );
        self.leader.kill()?;
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Success => write!(f, "success"),
            Ending::Crash(status) => match status.code() {
                // Only Windows has these, and its documents give them in hex, like 0xC0000005.
                Some(code @ ..0) => write!(f, "crash with exit code {code:#010X}"),
                Some(code) => write!(f, "crash with exit code {code}"),
                None => write!(f, "crash with {}", status.to_string().replace(':', "")),
            },
            Ending::TimeLimit => write!(f, "time limit exceeded"),
            Ending::MemoryLimit => write!(f, "memory limit exceeded"),
            Ending::OutputLimit => write!(f, "output limit exceeded"),
        }
    }
}

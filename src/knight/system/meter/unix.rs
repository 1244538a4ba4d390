//! Has a launcher run the program, which gives its CPU time and its memory.

use super::launcher::{self, Report, FILES};
use super::{no_room, Program};
use crate::system::process::{stop_if_interrupted, Run, Streams, INTERRUPTED, TICK};
use crate::system::supervisor::INTERRUPTED_CODE;
use anyhow::{bail, Context, Result};
use rustix::process::{kill_process, Pid, Signal};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::atomic::Ordering;
use tempfile::TempDir;

/// Runs one program, one run at a time.
pub struct Meter<'a> {
    program: Program<'a>,
    launcher: Option<Launcher>,
}

struct Launcher {
    process: Child,
    socket: BufReader<UnixStream>,
    folder: TempDir,
    /// Whether it is in the middle of a run.
    is_busy: bool,
}

impl<'a> Meter<'a> {
    pub fn new(program: Program<'a>) -> Meter<'a> {
        Meter { program, launcher: None }
    }

    /// Starts the launcher now, and not with the first run.
    pub fn prepare(&mut self) -> Result<()> {
        self.launcher = Some(Launcher::start(self.program)?);
        Ok(())
    }

    pub fn run(&mut self, more_args: &[String], input: &[u8]) -> Result<Run> {
        let launcher = match &mut self.launcher {
            Some(launcher) => launcher,
            slot => slot.insert(Launcher::start(self.program)?),
        };
        let streams = launcher.new_streams(input).with_context(no_room)?;
        let Report { raw_status, usage } = launcher.run(more_args)?;
        let status = ExitStatus::from_raw(raw_status);
        let run = Run::read(&streams, status, usage, self.program.limits)?;
        // A launcher knows only the highest peak of all its runs, so one that went over is spent.
        if self.program.limits.memory.is_some_and(|limit| usage.memory > Some(limit)) {
            self.launcher = None;
        }
        Ok(run)
    }
}

impl Launcher {
    fn start(program: Program) -> Result<Launcher> {
        let folder = TempDir::new().with_context(no_room)?;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        let mut command = launcher::command(folder.path(), program)?;
        command.stdin(OwnedFd::from(theirs.try_clone()?)).stdout(OwnedFd::from(theirs));
        let process = command.spawn().context("cannot start a second knight process")?;
        Ok(Launcher { process, socket: BufReader::new(ours), folder, is_busy: false })
    }

    /// New files, since what an earlier run left behind may still hold the old ones open.
    fn new_streams(&self, input: &[u8]) -> io::Result<Streams> {
        let [stdin, stdout, stderr] = FILES.map(|name| {
            let path = self.folder.path().join(name);
            let _ = fs::remove_file(&path);
            File::create_new(path)
        });
        let mut streams = Streams { stdin: stdin?, stdout: stdout?, stderr: stderr? };
        streams.stdin.write_all(input)?;
        Ok(streams)
    }

    fn run(&mut self, more_args: &[String]) -> Result<Report> {
        self.is_busy = true;
        self.socket.get_mut().write_all(format!("{}\n", more_args.join(" ")).as_bytes())?;
        let mut line = String::new();
        while let Err(cause) = self.socket.read_line(&mut line) {
            stop_if_interrupted()?;
            if !matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
                break;
            }
        }
        self.is_busy = false;
        if let Ok(report) = serde_json::from_str(&line) {
            stop_if_interrupted()?;
            return Ok(report);
        }
        let status = self.process.wait()?;
        if status.code() == Some(INTERRUPTED_CODE.into()) {
            INTERRUPTED.store(true, Ordering::Relaxed);
        }
        bail!("the process that starts the program ended early, with {status}")
    }
}

impl Drop for Launcher {
    /// An error here means that it has already ended.
    fn drop(&mut self) {
        if self.is_busy {
            let _ = kill_process(Pid::from_child(&self.process), Signal::TERM);
        }
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
        let _ = self.process.wait();
    }
}

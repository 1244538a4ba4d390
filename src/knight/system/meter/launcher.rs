//! A second `knight` process that does nothing but start the program under test.
//!
//! The kernel counts a child's peak memory from before its `exec`, while it is still a copy of its
//! parent. `knight` may hold much, so the program's parent is this small process instead.
//!
//! Its arguments are a folder, the limits and the program. Its stdin is a socket, on which each
//! line holds the further arguments for one run, and is answered with a `Report` in JSON.

use super::Program;
use crate::system::process::{self, Limits, Streams, Usage};
use crate::system::supervisor::Supervisor;
use anyhow::{Context, Result};
use itertools::Itertools;
use nix::sys::resource::{getrusage, UsageWho};
use nix::sys::time::TimeValLike;
use rustix::process::getgid;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// The name under which `knight` is started to be a launcher.
const NAME: &str = "knight-launcher";
/// The files in its folder for the program's stdin, stdout and stderr.
pub const FILES: [&str; 3] = ["input", "output", "errors"];

/// How one run went.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Report {
    pub raw_status: i32,
    /// Its `memory` is the peak of all this launcher's runs so far.
    pub usage: Usage,
}

/// The command that starts a launcher.
pub fn command(folder: &Path, program: Program) -> io::Result<Command> {
    let limits = serde_json::to_string(&program.limits)?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg0(NAME).arg(folder).arg(limits).args(program.words);
    Ok(command)
}

pub fn is_this_process() -> bool {
    std::env::args_os().next().is_some_and(|name| name == NAME)
}

/// Runs the program once for each line of stdin.
pub fn serve() -> Result<()> {
    let args = std::env::args_os().collect_vec();
    let [_, folder, limits, name, own_args @ ..] = &args[..] else {
        anyhow::bail!("{NAME} is only for `knight test` to start");
    };
    let limits: Limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let supervisor = Supervisor::start_as_helper()?;
    process::let_stack_grow(limits.memory);
    for more_args in io::stdin().lines() {
        let mut command = Command::new(name);
        command.args(own_args).args(more_args?.split_whitespace());
        // Asking for a group, even our own, makes std fork. Otherwise the child would share all of
        // this process's memory until its `exec`, and be charged for it.
        command.gid(getgid().as_raw());
        let report = run_once(&mut command, Path::new(folder), limits, &supervisor)
            .with_context(|| format!("cannot run {}", name.display()))?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    }
    Ok(())
}

fn run_once(
    command: &mut Command,
    folder: &Path,
    limits: Limits,
    supervisor: &Supervisor,
) -> io::Result<Report> {
    let [input, output, errors] = FILES.map(|name| folder.join(name));
    let streams = Streams {
        stdin: File::open(input)?,
        stdout: File::options().write(true).open(output)?,
        stderr: File::options().write(true).open(errors)?,
    };
    let (cpu_before, _) = used_by_children()?;
    let (status, mut usage) = process::watch(command, &streams, limits, look)?;
    supervisor.sweep();
    let (cpu, memory) = used_by_children()?;
    // What was seen while it ran stands, since it may be why the program was stopped.
    usage.cpu = usage.cpu.max(Some(cpu - cpu_before));
    usage.memory = usage.memory.max(Some(memory));
    Ok(Report { raw_status: status.into_raw(), usage })
}

/// The total CPU time and the highest peak of memory of all the children that have ended.
fn used_by_children() -> io::Result<(Duration, u64)> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok((Duration::from_micros(micros as u64), usage.max_rss() as u64 * unit))
}

/// What a running process has used. Only Linux tells, and elsewhere it is judged when it ends.
fn look(id: u32) -> Usage {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    // The fields are numbered as in proc(5). The second is a name, in brackets.
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let field = |number: usize| -> u64 {
        after_name.split_whitespace().nth(number - 3).and_then(|it| it.parse().ok()).unwrap_or(0)
    };
    let ticks: u64 = (14..=17).map(field).sum();
    Usage {
        cpu: Some(Duration::from_millis(ticks * 1_000 / rustix::param::clock_ticks_per_second())),
        memory: Some(field(24) * rustix::param::page_size() as u64),
        ..Usage::default()
    }
}

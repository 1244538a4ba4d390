//! Sees to it that no program outlives `knight`: not after Ctrl-C, and on Linux not even one that
//! left its process group.

use super::process::INTERRUPTED;
#[cfg(unix)]
use signal_hook::consts::SIGHUP;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

/// The exit code after Ctrl-C, as shells report it.
pub const INTERRUPTED_CODE: u8 = 130;

/// While it lives, a signal stops the runs instead of killing `knight` before it can clean up.
pub struct Supervisor {
    is_done: Arc<AtomicBool>,
    /// A shell may hand down children of its own, which are not ours to kill.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    inherited: Vec<i32>,
}

impl Supervisor {
    /// It stops when the terminal closes too, unless it runs under `nohup`.
    pub fn start() -> io::Result<Supervisor> {
        Supervisor::stopped_also_by(hangup())
    }

    /// For a process that another `knight` started. That one decides what a hangup means.
    #[cfg(unix)]
    pub fn start_as_helper() -> io::Result<Supervisor> {
        flag::register(SIGHUP, Arc::default())?;
        Supervisor::stopped_also_by(None)
    }

    fn stopped_also_by(hangup: Option<i32>) -> io::Result<Supervisor> {
        let is_done = Arc::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hangup) {
            flag::register_conditional_default(signal, Arc::clone(&is_done))?;
            flag::register(signal, Arc::clone(&INTERRUPTED))?;
        }
        // Orphans now become our children. A sandbox may refuse that, and then groups must do.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(Supervisor { is_done, inherited: children() })
    }

    /// Kills what the finished runs left behind. None may be under way.
    pub fn sweep(&self) {
        #[cfg(target_os = "linux")]
        while let Some(stray) = children().into_iter().find(|it| !self.inherited.contains(it)) {
            use rustix::process::{kill_process, waitpid, Pid, Signal, WaitOptions};
            let Some(stray) = Pid::from_raw(stray) else { return };
            let killed = kill_process(stray, Signal::KILL);
            if killed.and_then(|()| waitpid(Some(stray), WaitOptions::empty())).is_err() {
                return;
            }
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.sweep();
        self.is_done.store(true, Ordering::Relaxed);
    }
}

/// SIGHUP, unless it is being ignored. A child inherits that, and so would survive its own.
#[cfg(unix)]
fn hangup() -> Option<i32> {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let is_ignored = probe.is_ok_and(|probe| probe.status.success());
    (!is_ignored).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<i32> {
    None
}

/// Empty except on Linux.
fn children() -> Vec<i32> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| std::fs::read_to_string(it.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

//! Sees to it that no program outlives `knight`: not after Ctrl-C, and on Linux not even one that
//! left its process group.

use super::process::INTERRUPTED;
use signal_hook::flag;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

/// While it lives, a signal stops the runs instead of killing `knight` before it can clean up.
pub struct Supervisor {
    is_done: Arc<AtomicBool>,
    /// A shell may hand down children of its own, which are not ours to kill.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    inherited: Vec<i32>,
}

impl Supervisor {
    pub fn start() -> io::Result<Supervisor> {
        let (is_done, signals) = (Arc::default(), signal_hook::consts::TERM_SIGNALS.iter());
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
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

/// Empty except on Linux.
fn children() -> Vec<i32> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| std::fs::read_to_string(it.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

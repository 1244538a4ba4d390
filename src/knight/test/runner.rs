//! Runs the program under test on all cores, and finds the first input on which it fails.
//!
//! Every wrong answer and every crash counts. So that runs cannot spoil each other's files, the
//! first one runs alone, and if it writes a file then so do all the others.

use super::causes::was_searching;
use super::folder::Snapshot;
use super::worker::{Failure, Repeat, Trial, Worker};
use crate::system::meter::Program;
use crate::system::process::{Ending, Run, Usage};
use anyhow::Result;
use indicatif::ProgressBar;
use std::iter::Enumerate;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

/// The trials to run. Each is made only when its turn comes.
pub struct Trials<'a, I: Iterator> {
    pub count: usize,
    /// What they are made from, in order.
    pub items: I,
    pub trial: &'a (dyn Fn(I::Item) -> Result<Trial> + Sync),
    /// When to begin no more of them.
    pub deadline: Option<Instant>,
}

/// How far a list of trials got.
pub struct Progress {
    /// This many passed, from the first on.
    pub passed: usize,
    /// That of the next trial. `None` if there is no next, or no time was left for it.
    pub failure: Option<Failure>,
}

pub struct Runner<'a> {
    workers: Vec<Worker<'a>>,
    /// Whether the first run wrote a file in the working folder. `None` before that run.
    pub writes_files: Option<bool>,
    /// The first run that was over the time limit, and then passed when it was run again alone.
    pub slow_once: Option<Failure>,
}

/// Hands out the trials, with their indices.
struct Queue<'a, I: Iterator> {
    items: Mutex<Enumerate<I>>,
    trial: &'a (dyn Fn(I::Item) -> Result<Trial> + Sync),
    deadline: Option<Instant>,
    /// While this is set, the workers finish the trials that they hold, and take no more.
    is_paused: AtomicBool,
    /// Its position is how many have been handed out.
    bar: ProgressBar,
}

/// A trial that has failed once.
struct Failed {
    index: usize,
    trial: Trial,
    failure: Failure,
}

impl<I: Iterator> Queue<'_, I> {
    fn next(&self) -> Option<(usize, I::Item)> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if is_late || self.is_paused.load(Ordering::Relaxed) {
            return None;
        }
        self.items.lock().ok()?.next().inspect(|_| self.bar.inc(1))
    }

    /// Has `worker` take trials until one fails, it has had the `most`, or none is left.
    fn feed(&self, worker: &mut Worker, most: usize) -> Result<Option<Failed>> {
        for (index, item) in std::iter::from_fn(|| self.next()).take(most) {
            let result = (self.trial)(item).and_then(|trial| {
                Ok(worker.attempt(&trial)?.err().map(|failure| Failed { index, trial, failure }))
            });
            if !matches!(result, Ok(None)) {
                self.is_paused.store(true, Ordering::Relaxed);
                return result;
            }
        }
        Ok(None)
    }
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>) -> Runner<'a> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = (0..cores).map(|_| Worker::new(program)).collect();
        Runner { workers, writes_files: None, slow_once: None }
    }

    /// Runs the trials up to the first that fails.
    pub fn run<I: Iterator + Send>(&mut self, trials: Trials<I>) -> Result<Progress> {
        let Trials { count, items, trial, deadline } = trials;
        let (items, bar) = (Mutex::new(items.enumerate()), ProgressBar::new(count as u64));
        let queue = Queue { items, trial, deadline, is_paused: AtomicBool::new(false), bar };
        loop {
            let is_first = self.writes_files.is_none();
            let left = count - queue.bar.position() as usize;
            let is_side_by_side = !is_first && self.workers.len().min(left) > 1;
            let failures = if is_first { self.run_first(&queue)? } else { self.run_rest(&queue)? };
            if failures.is_empty() && !is_first {
                return Ok(Progress { passed: queue.bar.position() as usize, failure: None });
            }
            for Failed { index, trial, failure } in failures {
                if let Some(failure) = self.confirm(&trial, failure, is_side_by_side)? {
                    return Ok(Progress { passed: index, failure: Some(failure) });
                }
            }
            queue.is_paused.store(false, Ordering::Relaxed);
        }
    }

    fn run_first<I: Iterator>(&mut self, queue: &Queue<I>) -> Result<Vec<Failed>> {
        // The working folder may be the temporary one, where a worker makes a folder of its own.
        self.workers[0].meter.prepare()?;
        let before = Snapshot::take();
        let failed = queue.feed(&mut self.workers[0], 1)?;
        let writes_files = before.is_outdated();
        if writes_files {
            self.workers.truncate(1);
        }
        self.writes_files = Some(writes_files);
        Ok(Vec::from_iter(failed))
    }

    /// Gives the failure at which each worker stopped, from the earliest on.
    fn run_rest<I: Iterator + Send>(&mut self, queue: &Queue<I>) -> Result<Vec<Failed>> {
        let (own, helpers) = self.workers.split_at_mut(1);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for helper in helpers {
                let work = || queue.feed(helper, usize::MAX);
                // With fewer threads than asked for, it is only slower.
                threads.extend(thread::Builder::new().spawn_scoped(scope, work));
            }
            let mut failures = Vec::from_iter(queue.feed(&mut own[0], usize::MAX)?);
            for thread in threads {
                failures.extend(thread.join().unwrap_or_else(|it| std::panic::resume_unwind(it))?);
            }
            failures.sort_by_key(|failed| failed.index);
            Ok(failures)
        })
    }

    /// Runs a failed trial once more, alone. That can excuse only a time limit.
    fn confirm(
        &mut self,
        trial: &Trial,
        first: Failure,
        was_side_by_side: bool,
    ) -> Result<Option<Failure>> {
        if matches!(first.run.ending, Ending::MemoryLimit | Ending::OutputLimit) {
            return Ok(Some(first));
        }
        let second = match self.workers[0].attempt(trial)? {
            Ok(run) => run,
            Err(again) => return Ok(Some(again)),
        };
        if first.run.ending == Ending::TimeLimit && was_held_up(trial, &first, &second)? {
            self.slow_once.get_or_insert(first);
            return Ok(None);
        }
        let repeat = if was_side_by_side { Repeat::NotWhenAlone } else { Repeat::No };
        Ok(Some(Failure { repeat, ..first }))
    }

    /// The usage of the passing run that took longest by the clock.
    pub fn slowest(&self) -> Usage {
        let usages = self.workers.iter().map(|worker| worker.slowest);
        usages.max_by_key(|usage| usage.clock).unwrap_or_default()
    }

    /// How many tours were found in the runs that passed.
    pub fn tours(&self) -> usize {
        self.workers.iter().map(|worker| worker.tours).sum()
    }

    pub fn peak_memory(&self) -> Option<u64> {
        self.workers.iter().filter_map(|worker| worker.peak_memory).max()
    }
}

/// Whether a busy machine explains why the `first` run was late. It can keep a program waiting, or
/// slow it a little, but it cannot make it do far more work or print something wrong.
fn was_held_up(trial: &Trial, first: &Failure, second: &Run) -> Result<bool> {
    let work = |run: &Run| run.usage.cpu.unwrap_or(run.usage.clock);
    let got_lost = was_searching(first) && work(&first.run) > 2 * work(second);
    let printed = &first.run.stdout;
    Ok(!got_lost && (second.stdout.starts_with(printed) || (trial.judge)(printed)?.is_ok()))
}

//! Runs the program under test on all cores, and finds the first input on which it really fails.

use crate::system::meter::{ensure_room, Meter, Program};
use crate::system::platform::is_killed;
use crate::system::process::{Ending, Run, Usage};
use crate::verify::Fault;
use anyhow::Result;
use indicatif::ProgressBar;
use std::iter::Enumerate;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// A program with unset memory is wrong only now and then. So the input of a wrong answer or a
/// crash is run again up to this many times, or for this long.
const MOST_TRIES: usize = 100;
const RETRYING: Duration = Duration::from_secs(2);

/// One input to try.
pub struct Trial {
    /// To go after the program's own.
    pub args: Vec<String>,
    pub input: Vec<u8>,
    /// The one right output, if there is only one.
    pub expected: Option<Vec<u8>>,
    pub judge: Box<OutputJudge>,
}

/// Gives the number of tours that were found in a right output, or the fault of a wrong one.
pub type OutputJudge = dyn Fn(&[u8]) -> Result<Result<usize, Fault>>;

/// The trials to run. Each is made only when its turn comes.
pub struct Trials<'a, T> {
    pub count: usize,
    /// What they are made from, in order.
    pub items: &'a (dyn Fn() -> Items<'a, T> + Sync),
    pub trial: &'a (dyn Fn(T) -> Result<Trial> + Sync),
    /// When to begin no more of them.
    pub deadline: Option<Instant>,
}

pub type Items<'a, T> = Box<dyn Iterator<Item = T> + Send + 'a>;

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub run: Run,
    /// What is wrong with the output, if the run itself ended well.
    pub fault: Option<Fault>,
    /// Whether it failed again as soon as it was run again.
    pub repeats: bool,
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
    /// The failure that did not repeat, because of which runs now go one at a time.
    pub fluke: Option<Failure>,
}

/// Runs the program on one core.
struct Worker<'a> {
    meter: Meter<'a>,
    slowest: Usage,
    peak_memory: Option<u64>,
    /// How many tours it has found since the trials began.
    tours: usize,
}

/// The trials that are still to be handed out.
struct Queue<'a, T> {
    trials: &'a Trials<'a, T>,
    /// With their indices. `None` once one has failed.
    items: Mutex<Option<Enumerate<Items<'a, T>>>>,
    bar: ProgressBar,
}

impl<'a, T> Queue<'a, T> {
    fn new(trials: &'a Trials<'a, T>) -> Queue<'a, T> {
        let items = Mutex::new(Some((trials.items)().enumerate()));
        Queue { trials, items, bar: ProgressBar::new(trials.count as u64) }
    }

    fn next(&self) -> Option<(usize, T)> {
        self.items.lock().ok()?.as_mut()?.next()
    }

    /// The workers finish the trials that they hold, and take no more.
    fn close(&self) {
        if let Ok(mut items) = self.items.lock() {
            *items = None;
        }
    }
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>) -> Runner<'a> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Runner { workers: (0..cores).map(|_| Worker::new(program)).collect(), fluke: None }
    }

    /// Runs the trials up to the first that fails, and runs that one again alone.
    pub fn run<'t, T>(&mut self, trials: &'t Trials<'t, T>) -> Result<Progress> {
        let mut earliest = None;
        for Progress { passed, failure } in self.work_through(&Queue::new(trials))? {
            let Some(first) = failure else {
                if earliest.is_none() {
                    return Ok(Progress { passed, failure: None });
                }
                continue;
            };
            let item = (trials.items)().nth(passed).expect("the items are the same each time");
            let trial = (trials.trial)(item)?;
            let is_over_a_limit = !matches!(first.run.ending, Ending::Success | Ending::Crash(_));
            let tries = if is_over_a_limit { 1 } else { MOST_TRIES };
            if let Some(again) = self.workers[0].retry(&trial, tries)? {
                return Ok(Progress { passed, failure: Some(again) });
            }
            let is_signal = matches!(first.run.ending, Ending::Crash(it) if is_killed(it.code()));
            let was_alone = self.workers.len().min(trials.count) == 1;
            if is_signal || self.fluke.is_some() || (was_alone && !is_over_a_limit) {
                return Ok(Progress { passed, failure: Some(Failure { repeats: false, ..first }) });
            }
            earliest.get_or_insert(first);
        }
        // The runs may have disturbed each other, as they do if they share a file.
        self.fluke = earliest;
        self.workers.truncate(1);
        self.run(trials)
    }

    /// Where each worker stopped, from the earliest on.
    fn work_through<T>(&mut self, queue: &Queue<T>) -> Result<Vec<Progress>> {
        let (own, helpers) = self.workers.split_at_mut(1);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for helper in helpers {
                // With fewer threads than asked for, it is only slower.
                threads.extend(thread::Builder::new().spawn_scoped(scope, || helper.work(queue)));
            }
            let mut stops = vec![own[0].work(queue)?];
            for thread in threads {
                stops.push(thread.join().unwrap_or_else(|it| std::panic::resume_unwind(it))?);
            }
            stops.sort_by_key(|stop| stop.passed);
            Ok(stops)
        })
    }

    /// The usage of the passing run that took longest by the clock.
    pub fn slowest(&self) -> Usage {
        let usages = self.workers.iter().map(|worker| worker.slowest);
        usages.max_by_key(|usage| usage.clock).unwrap_or_default()
    }

    /// How many tours were found in the latest trials.
    pub fn tours(&self) -> usize {
        self.workers.iter().map(|worker| worker.tours).sum()
    }

    pub fn peak_memory(&self) -> Option<u64> {
        self.workers.iter().filter_map(|worker| worker.peak_memory).max()
    }
}

impl<'a> Worker<'a> {
    fn new(program: Program<'a>) -> Worker<'a> {
        Worker {
            meter: Meter::new(program),
            slowest: Usage::default(),
            peak_memory: None,
            tours: 0,
        }
    }

    /// Takes trials until one fails, or none is left. It does not know of other workers' failures.
    fn work<T>(&mut self, queue: &Queue<T>) -> Result<Progress> {
        let &Trials { count, trial, deadline, .. } = queue.trials;
        self.tours = 0;
        while let Some((index, item)) = queue.next() {
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(Progress { passed: index, failure: None });
            }
            queue.bar.inc(1);
            let result = trial(item).and_then(|trial| self.attempt(&trial));
            if !matches!(result, Ok(None)) {
                queue.close();
                return Ok(Progress { passed: index, failure: result? });
            }
        }
        Ok(Progress { passed: count, failure: None })
    }

    /// Runs `trial` until it fails, or the tries or the time for them are used up.
    fn retry(&mut self, trial: &Trial, tries: usize) -> Result<Option<Failure>> {
        let began = Instant::now();
        for passed in (0..tries).take_while(|_| began.elapsed() < RETRYING) {
            if let Some(failure) = self.attempt(trial)? {
                return Ok(Some(Failure { repeats: passed == 0, ..failure }));
            }
        }
        Ok(None)
    }

    fn attempt(
        &mut self,
        Trial { args, input, expected, judge }: &Trial,
    ) -> Result<Option<Failure>> {
        let run = self.meter.run(args, input)?;
        let verdict = if run.ending == Ending::Success { judge(&run.stdout)? } else { Ok(0) };
        self.tours += verdict.as_ref().unwrap_or(&0);
        let fault = verdict.err();
        if run.ending != Ending::Success || fault.is_some() {
            // The program is not to blame if there was no room for its output.
            ensure_room()?;
            return Ok(Some(Failure {
                input: input.clone(),
                expected: expected.clone(),
                run,
                fault,
                repeats: true,
            }));
        }
        if run.usage.clock > self.slowest.clock {
            self.slowest = run.usage;
        }
        self.peak_memory = self.peak_memory.max(run.usage.memory);
        Ok(None)
    }
}

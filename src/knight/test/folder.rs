//! Notices whether a run writes a file in the working folder, which two runs at once would share.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

/// A file's time moves in steps: of up to 16 ms, or of up to 2 s where it has no fraction.
const FINE_STEP: Duration = Duration::from_millis(20);
const COARSE_STEP: Duration = Duration::from_secs(2);

/// When each file was last written. The folder's own time shows a file that came and went.
#[derive(PartialEq, Eq)]
pub struct Snapshot(BTreeMap<PathBuf, SystemTime>);

impl Snapshot {
    /// Waits, if it has to, until any write would give its file a later time than it has now.
    pub fn take() -> Snapshot {
        let snapshot = Snapshot::now();
        thread::sleep(
            snapshot.0.values().map(|&time| until_next_step(time)).max().unwrap_or_default(),
        );
        snapshot
    }

    pub fn is_outdated(&self) -> bool {
        *self != Snapshot::now()
    }

    fn now() -> Snapshot {
        let entries = fs::read_dir(".").into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path()).filter(|path| path.is_file());
        let with_time =
            |path: PathBuf| Some((path.clone(), path.metadata().ok()?.modified().ok()?));
        Snapshot(paths.chain([PathBuf::from(".")]).filter_map(with_time).collect())
    }
}

fn until_next_step(time: SystemTime) -> Duration {
    let is_coarse =
        time.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|it| it.subsec_nanos() == 0);
    let step = if is_coarse { COARSE_STEP } else { FINE_STEP };
    time.elapsed().map_or(Duration::ZERO, |age| step.saturating_sub(age))
}

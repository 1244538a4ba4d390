//! Runs a program so that neither a hang nor endless output can stall the tests.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;
use wait_timeout::ChildExt;

/// Only ever reached by a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
const MAX_OUTPUT: u64 = 256 << 20;

#[derive(Debug)]
pub struct Run {
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that succeeded in silence.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// Asserts the exit code, an empty stdout, and `words` on stderr.
    #[track_caller]
    pub fn says(&self, code: i32, words: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(code), ""), "{}", self.stderr);
        assert!(self.stderr.contains(words), "{words:?} is not in {:?}", self.stderr);
    }
}

/// The path of one of this package's binaries.
pub fn binary(name: &str) -> PathBuf {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_pawn")).with_file_name(file)
}

/// A command line such as `knight solve --count`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(binary(words.next().unwrap()));
    command.args(words);
    command
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    capture(&mut command(line), input.as_ref(), PATIENCE).unwrap()
}

pub fn capture(command: &mut Command, input: &[u8], patience: Duration) -> Result<Run, String> {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().map_err(|cause| format!("cannot run {piped:?}: {cause}"))?;
    let mut stdin = child.stdin.take().unwrap();
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    thread::scope(|scope| {
        // A program is free to exit without reading all of its input.
        scope.spawn(move || stdin.write_all(input).ok());
        let (stdout, stderr) = (scope.spawn(|| text(stdout)), scope.spawn(|| text(stderr)));
        let code = finish(&mut child, patience)?;
        Ok(Run { code, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() })
    })
}

/// Waits for the exit code, or kills the child.
pub fn finish(child: &mut Child, patience: Duration) -> Result<Option<i32>, String> {
    if let Some(status) = child.wait_timeout(patience).unwrap() {
        return Ok(status.code());
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    Err(format!("still running after {patience:?}"))
}

/// All that `reader` gives before it ends or fails, as a terminal does once its program is gone.
pub fn text(reader: impl Read) -> String {
    let mut bytes = Vec::new();
    reader.take(MAX_OUTPUT).read_to_end(&mut bytes).ok();
    String::from_utf8_lossy(&bytes).into_owned()
}

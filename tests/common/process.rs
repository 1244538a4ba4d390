//! Runs a program so that neither a hang nor endless output can stall the tests.

use super::fixture::root;
use super::knight::system::process::{self, Ending, Limits};
use std::env;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;
use wait_timeout::ChildExt;

/// Only ever reached by a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
const MAX_OUTPUT: u64 = 256 << 20;

#[derive(Debug)]
pub struct Run<Text = String> {
    /// `None` after a signal.
    pub code: Option<i32>,
    pub stdout: Text,
    pub stderr: Text,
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
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    // Asking for the root makes sure that they are this checkout's.
    root().join(env!("CARGO_BIN_EXE_pawn")).with_file_name(file)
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
    let Run { code, stdout, stderr } = capture_bytes(command, input, patience)?;
    Ok(Run { code, stdout: text(&stdout[..]), stderr: text(&stderr[..]) })
}

pub fn capture_bytes(
    command: &mut Command,
    input: &[u8],
    patience: Duration,
) -> Result<Run<Vec<u8>>, String> {
    skip_rustup(command);
    // A backtrace takes far longer than the run that panics.
    command.env("RUST_BACKTRACE", "0");
    let run = process::run(command, input, Limits::new(patience, MAX_OUTPUT))
        .map_err(|cause| format!("cannot run {command:?}: {cause}"))?;
    let code = match run.ending {
        Ending::Success => Some(0),
        Ending::Crash(status) => status.code(),
        Ending::TimeLimit => return Err(format!("still running after {patience:?}")),
        Ending::MemoryLimit | Ending::OutputLimit => return Err(run.ending.to_string()),
    };
    Ok(Run { code, stdout: run.stdout, stderr: run.stderr })
}

/// rustup's proxy costs a third of a small type check, so the real rustc goes first on the PATH.
fn skip_rustup(command: &mut Command) {
    if command.get_envs().next().is_none() {
        let toolchain = Path::new(env!("CARGO")).parent().map(Path::to_path_buf);
        let others = env::var_os("PATH").unwrap_or_default();
        command.env(
            "PATH",
            env::join_paths(toolchain.into_iter().chain(env::split_paths(&others))).unwrap(),
        );
    }
}

/// Waits for the exit code, or kills the child.
pub fn finish(child: &mut Child, patience: Duration) -> Result<Option<i32>, String> {
    if let Some(status) = child.wait_timeout(patience).unwrap() {
        return Ok(status.code());
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    Err(format!("still running after {patience:?}"))
}

pub fn text(reader: impl Read) -> String {
    let mut bytes = Vec::new();
    reader.take(MAX_OUTPUT).read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

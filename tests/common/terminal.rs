//! Runs a program at a pseudo-terminal.

use super::process::{finish, PATIENCE};
use rustix::pty::{grantpt, openpt, ptsname, unlockpt, OpenptFlags};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Command;

/// Marks the end of what a program printed.
const END: u8 = b'~';

/// Waits at a terminal to be told what to type, and types `keys` without ever ending the input.
/// Returns the exit code and the rest of the screen.
pub fn type_at(mut program: Command, keys: &str) -> (Option<i32>, String) {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let line = || File::options().read(true).write(true).open(&name).unwrap();
    // macOS drops unread output when the last line to a terminal closes, so this one stays open.
    let mut held = line();
    let mut child = program.stdin(line()).stdout(line()).stderr(line()).spawn().unwrap();
    let watchdog = std::thread::spawn(move || {
        let code = finish(&mut child, PATIENCE);
        held.write_all(&[END, b'\n']).unwrap();
        (code, held)
    });
    let mut terminal = BufReader::new(File::from(master));
    let mut prompt = String::new();
    terminal.read_line(&mut prompt).unwrap();
    assert!(prompt.starts_with("waiting for `"), "{prompt}");
    terminal.get_mut().write_all(keys.as_bytes()).unwrap();
    let screen = terminal.split(END).next().unwrap().unwrap();
    let code = watchdog.join().unwrap().0.unwrap();
    (code, String::from_utf8_lossy(&screen).replace('\r', ""))
}

use crate::common::process::{command, finish, PATIENCE};
use rustix::pty::{grantpt, openpt, ptsname, unlockpt, OpenptFlags};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};

/// Marks the end of what a program printed.
const END: u8 = b'~';

/// Waits at a terminal to be told what to type, and types `keys` without ever ending the input.
/// Returns the exit code and the rest of the screen.
fn type_into(solution: &str, keys: &str) -> (Option<i32>, String) {
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let line = || File::options().read(true).write(true).open(&name).unwrap();
    // macOS drops unread output when the last line to a terminal closes, so this one stays open.
    let mut held = line();
    let mut child = command(solution).stdin(line()).stdout(line()).stderr(line()).spawn().unwrap();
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

#[test]
fn it_answers_on_the_enter_that_completes_the_input() {
    assert_eq!(type_into("pawn", "6 6\n\n3 2\n"), (Some(0), "6 6\n\n3 2\n17\n".to_string()));
}

#[test]
fn it_refuses_on_the_enter_after_a_bad_word() {
    let (code, screen) = type_into("pawn", "6 six\n");
    assert!(code == Some(2) && screen.contains("\"six\" is not a number"), "{screen}");
}

#[test]
fn the_board_is_aligned() {
    let (code, screen) = type_into("tour", "5 0 0\n");
    assert!(
        code == Some(0) && screen.starts_with("5 0 0\n 1 22 11 16  7\n12 17  8 21 10\n"),
        "{screen}"
    );
}

#[test]
fn the_other_solutions_align_their_boards_as_tour_does() {
    let board =
        |solution, keys| type_into(solution, keys).1.strip_prefix(keys).unwrap().to_string();
    assert_eq!(board("cses1689", "3 2\n"), board("tour", "8 1 2\n"));
    assert_eq!(board("warnsdorff", "10 1 2\n"), board("tour", "10 1 2\n"));
}

#[test]
fn it_says_when_the_start_is_the_default() {
    let (code, screen) = type_into("tour", "5\n2 2\n");
    assert!(code == Some(0) && screen.contains("starting from (0,0)"), "{screen}");
    assert!(screen.contains("`5x5 row col`"), "{screen}");
}

#[test]
fn it_waits_for_as_many_cases_as_the_count_says() {
    let keys = "2\n5 4 0 0\n1 1 0 0\n";
    assert_eq!(type_into("acwing1116", keys), (Some(0), format!("{keys}32\n1\n")));
    assert_eq!(type_into("acwing1116", "1001\n").0, Some(2));
}

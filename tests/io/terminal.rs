use crate::common::process::{binary, finish, text, PATIENCE};
use nix::pty::openpty;
use std::fs::File;
use std::io::Write;
use std::process::Command;

/// Types at a terminal, never ending the input, and returns the exit code and the screen.
fn type_into(solution: &str, keys: &str) -> (Option<i32>, String) {
    let terminal = openpty(None, None).unwrap();
    let line = || terminal.slave.try_clone().unwrap();
    let mut child =
        Command::new(binary(solution)).stdin(line()).stdout(line()).stderr(line()).spawn().unwrap();
    drop(terminal.slave);
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys.as_bytes()).unwrap();
    (finish(&mut child, PATIENCE).unwrap(), text(keyboard).replace('\r', ""))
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
    let (code, screen) = type_into("tour", "5\n");
    assert!(
        code == Some(0) && screen.starts_with("5\n 1 22 11 16  7\n12 17  8 21 10\n"),
        "{screen}"
    );
}

//! What a program is given: its input, its time and its stack.

use crate::common::knight::fixtures::inventory;
use crate::common::{folder_with, marked};
use crate::runner::listing::built_by_cargo;
use crate::runner::replay::Program;
use crate::{project, EXPECTED, INPUT};

#[test]
fn a_byte_order_mark_is_taken_off_both_files_and_off_the_input_of_the_repeat_line() {
    let text = "是 6\r\n";
    let cat =
        Program { file: "cat".into(), commands: vec!["cat".into()], ..built_by_cargo("pawn") };
    for saved in marked(text).into_iter().chain([text.into()]) {
        let replay = |expected| {
            let root =
                folder_with(&[("inputs/pawn/it's.in", &saved), ("inputs/pawn/it's.out", expected)]);
            (cat.replay(&inventory(root.path(), "pawn").fixtures[0]), root)
        };
        assert_eq!(replay(text.as_bytes()).0, Ok(()));
        assert_eq!(replay(&saved).0, Ok(()));

        let (fault, _kept) = replay(b"7");
        let fault = fault.unwrap_err();
        let line = fault.split_once("repeat:").unwrap().1;
        let repeated = std::process::Command::new("sh").args(["-c", line]).output().unwrap();
        assert_eq!(repeated.stdout, text.as_bytes(), "{line}");
    }
}

#[test]
fn a_hang_fails() {
    let root = project(&[(INPUT, ""), (EXPECTED, ""), ("inputs/pawn/case.args", "1000")]);
    let patience = std::time::Duration::from_millis(50);
    let sleep = Program { file: "sleep".into(), patience, ..built_by_cargo("pawn") };
    let fault = sleep.replay(&inventory(root.path(), "pawn").fixtures[0]).unwrap_err();
    assert!(fault.contains("still running"), "{fault}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_deep_search_has_the_stack_that_knight_test_gives() {
    let root = project(&[
        (INPUT, "size=$(ulimit -s); [ $size != unlimited ] && [ $size -lt 1048576 ] || echo deep"),
        (EXPECTED, "deep"),
    ]);
    let shell = Program { file: "sh".into(), ..built_by_cargo("pawn") };
    assert_eq!(shell.replay(&inventory(root.path(), "pawn").fixtures[0]), Ok(()));
}

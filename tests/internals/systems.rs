//! What `knight` decides for Windows and for Unix, whichever of them runs the tests.

use crate::platform::{is_killed, System, STACK_OVERFLOW};
use std::path::PathBuf;

#[test]
fn a_signal_or_a_windows_exception_is_no_refusal() {
    let access_violation = -1_073_741_819;
    assert_eq!(STACK_OVERFLOW, -1_073_741_571);
    assert!([None, Some(STACK_OVERFLOW), Some(access_violation)].into_iter().all(is_killed));
    assert!(![Some(0), Some(1), Some(101), Some(255)].into_iter().any(is_killed));
}

#[test]
fn windows_owns_up_to_a_memory_limit_that_it_does_not_enforce() {
    assert!(System::Windows.unenforced(Some(1 << 20)).unwrap().contains("not enforced"));
    assert_eq!(System::Windows.unenforced(None), None);
    assert_eq!(System::Unix.unenforced(Some(1 << 20)), None);
}

#[test]
fn a_program_in_this_folder_is_named_as_its_shell_wants_it() {
    assert_eq!(System::Unix.local_paths("mine"), [PathBuf::from("./mine")]);
    assert_eq!(System::Windows.local_paths("mine"), [r".\mine.exe", r".\mine"].map(PathBuf::from));
    assert_eq!(System::Windows.quoted(r".\马.exe"), r".\马.exe");
    assert_eq!(System::Windows.quoted(r".\my tour&1.exe"), r#"".\my tour&1.exe""#);
    assert_eq!(System::Unix.quoted("./my tour"), "'./my tour'");
}

#[test]
fn python_has_the_name_that_works_on_each_system() {
    assert_eq!([System::Unix, System::Windows].map(System::python), ["python3", "python"]);
}

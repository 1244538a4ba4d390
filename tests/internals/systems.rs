//! What `knight` decides for Windows and for Unix, whichever of them runs the tests.

use crate::system::platform::{is_killed, System, STACK_OVERFLOW};

#[test]
fn a_signal_or_a_windows_exception_is_no_refusal() {
    let access_violation = -1_073_741_819;
    assert!([None, Some(STACK_OVERFLOW), Some(access_violation)].into_iter().all(is_killed));
    assert!(![Some(0), Some(1), Some(101), Some(255)].into_iter().any(is_killed));
}

#[test]
fn a_word_is_quoted_as_its_shell_wants_it() {
    assert_eq!(System::Windows.quoted(r".\马.exe"), r".\马.exe");
    assert_eq!(System::Windows.quoted(r".\my tour&1.exe"), r#"".\my tour&1.exe""#);
    assert_eq!(System::Unix.quoted("./my tour"), "'./my tour'");
}

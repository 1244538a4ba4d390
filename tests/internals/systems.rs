//! What `knight` decides of a run, on Windows and on Unix, whichever of them runs the tests.

use crate::common::knight::system::platform::{is_killed, System, STACK_OVERFLOW};
use crate::common::knight::system::process::{Ending, Limits, Usage};
use std::time::Duration;

#[test]
fn time_is_up_when_both_times_are_over_or_the_clock_is_at_three_times_the_limit() {
    let cases = [
        (1_001, Some(1_001), true),
        (1_001, None, true),
        (3_000, Some(0), true),
        (1_000, None, false),
        (1_000, Some(4_000), false),
        (2_999, Some(1_000), false),
    ];
    for (clock, cpu, is_late) in cases {
        let (clock, cpu) = (Duration::from_millis(clock), cpu.map(Duration::from_millis));
        let usage = Usage { clock, cpu, ..Usage::default() };
        let ending = Limits::new(Duration::from_secs(1), 0).exceeded_by(usage);
        assert_eq!(ending, is_late.then_some(Ending::TimeLimit), "{clock:?} {cpu:?}");
    }
}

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

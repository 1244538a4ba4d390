//! `knight test` refuses what a judge would, and nothing else.

use crate::common::{process::Run, sweep};
use crate::knight::check::check;
use crate::knight::test::{assert_fails, test_pawn};
use crate::{shell, test_script, FIVE};

/// The fixtures are as small as can be, so that a failure has nothing to shrink to.
fn test_on_the_smallest(judge: &str, script: &str) -> Run {
    let fixtures =
        "echo 1 1 0 1 > inputs/pawn/a.txt; echo 2 1 1 0 0 1 1 0 0 > inputs/acwing1116/a.txt";
    shell(
        &format!("{fixtures}; knight test {judge} --cases 0 --time-limit 30 -- sh mine.sh"),
        script,
    )
}

#[test]
fn a_layout_that_a_judge_refuses_fails() {
    let cases = [
        ("pawn", "echo \"[$(pawn)]\"", "a judge wants exactly"),
        ("pawn", "echo \" $(pawn)\"", "a judge wants exactly"),
        ("pawn", "echo; pawn", "line 1 is \"\""),
        ("pawn", "pawn; echo ,", "nothing after the answer"),
        ("pawn", r"printf '\357\273\277'; pawn", "byte-order mark"),
        ("acwing1116", "acwing1116 | paste -sd' ' -", "a judge wants exactly"),
        ("cses1689", "cses1689 | tr ' ' ,", "only blanks"),
        ("timus1298", "timus1298 | sed 's/$/;/'", "only blanks"),
    ];
    for (judge, script, fault) in cases.into_iter().step_by(sweep(2, 1)) {
        assert_fails(&test_on_the_smallest(judge, script), &[fault]);
    }
}

#[test]
fn a_count_is_held_to_the_rule_of_the_diff() {
    for (after, shown) in [("\x0c", r"\u{c}"), ("\n\t\n", r"\t")] {
        check("pawn", "6 6 3 3", format!("6{after}")).says(0, &format!("{shown}\""));
    }
    let run = test_on_the_smallest("pawn", r"printf '%s\t\n' $(pawn)");
    assert_fails(&run, &["wrong answer", r#"\t", but a judge wants exactly"#]);
    check("acwing1116", "2 1 1 0 0 1 1 0 0", "1\r1\r").says(0, r#"refuse it: line 1 is "1\r1""#);
}

#[test]
fn a_layout_that_a_judge_allows_passes() {
    let cases = [
        ("pawn", r"printf '%s \r\r\n\r\n' $(pawn)"),
        ("pawn", "printf $(pawn)"),
        ("cses1689", r"printf '%3d\t' $(cses1689)"),
        ("cses1689 --loose", "cses1689 | tr ' ' ,"),
        ("tour", "tour | tr ' ' ,"),
    ];
    for (judge, script) in cases {
        test_script(&format!("{judge} --cases 0 --time-limit 30"), script).answer();
    }
}

#[test]
fn loose_forgives_the_text_but_not_the_start() {
    let ignores_the_input = "echo Tour:; echo 1 1 | cses1689";
    assert_fails(
        &test_script("cses1689 --loose", ignores_the_input),
        &["but the start is (x=1,y=2)"],
    );
    let swapped = "read x y; echo $y $x | cses1689";
    let run = test_script("cses1689", swapped);
    assert_fails(&run, &["the start is"]);
    assert!(!run.stdout.contains("--loose"), "{}", run.stdout);
    let swapped_list = "read x y; echo 8 $x $y | knight solve --one-based --format path";
    test_script("cses1689 --loose --cases 6 --time-limit 30", swapped_list).answer();
}

#[test]
fn check_says_what_it_accepts_that_test_would_not() {
    check("pawn", "6 6 3 3", "[6]").says(0, "`knight test` would refuse it: line 1");
    check("tour --loose", "5 2 2", FIVE).says(0, "would refuse it: the tour starts at (0,0)");
    for run in [check("pawn", "6 6 3 3", "6\r\n"), check("tour --loose", "5 0 0", FIVE)] {
        assert!(run.code == Some(0) && !run.stderr.contains("refuse"), "{run:?}");
    }
    assert!(!check("tour", "5 2 2", format!("Tour:\n{FIVE}")).stderr.contains("--loose"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn memory_is_limited_and_the_stack_may_take_all_of_it() {
    let options = "--cases 0 --time-limit 30";
    let run = test_pawn(&format!("{options} --memory-limit 30"), "large-table");
    assert_fails(&run, &["memory limit exceeded: over 30 MiB", "--memory-limit"]);
    let report = test_pawn(options, "large-stack").answer();
    assert!(report.contains("the peak memory was 1") && report.contains("MiB"), "{report}");
}

/// `knight` itself holds far more than this once it has made all the inputs.
#[test]
#[cfg(target_os = "linux")]
fn the_memory_is_the_programs_own() {
    let options = sweep("--cases 4", "--all");
    let run = shell(&format!("knight test pawn {options} --memory-limit 3 -- true"), "");
    assert_fails(&run, &["wrong answer", "a judge reads stdout, not a file"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_program_that_waits_has_three_times_the_limit() {
    let report =
        test_script("tour --size 5 --input {n} --time-limit 0.6", "sleep 0.65; tour").answer();
    assert!(report.contains("of CPU time"), "{report}");
    let slow_from_3 = "read n; [ $n -lt 3 ] || sleep 600; echo $n | timus1298";
    let run = test_script("timus1298 --time-limit 0.3", slow_from_3);
    assert_fails(&run, &["time limit exceeded", "2 smaller inputs were right", "--time-limit"]);
}

#[test]
fn a_missing_temporary_folder_is_our_fault() {
    shell("TMPDIR=gone knight test timus1298 -- timus1298", "").says(2, "temporary folder gone");
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_it_outlives_a_hangup() {
    let hangs_up = "read n; kill -HUP $PPID $(cut -d' ' -f4 /proc/$PPID/stat); echo $n | timus1298";
    let line = "trap '' HUP; knight test timus1298 --time-limit 30 -- sh mine.sh";
    assert!(shell(line, hangs_up).answer().starts_with("passed all 8"));
}

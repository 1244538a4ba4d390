//! Exit code 0 means that no run was seen to be wrong.

use crate::knight::test::assert_fails;
use crate::{shell, test_script};

const TEST: &str = "timus1298 --time-limit 30";

/// A program for `timus1298` that does `slip` on its first run for this `n`.
fn slipping_once(n: usize, slip: &str) -> String {
    format!("read n; [ $n = {n} ] && mkdir src/seen 2>&- && {slip}\necho $n | timus1298")
}

#[test]
fn a_failure_counts_even_if_it_never_comes_back() {
    let has_cores = std::thread::available_parallelism().unwrap().get() > 1;
    let slips = [
        (5, "exec echo IMPOSSIBLE", "wrong answer"),
        (5, "kill -ABRT $$", "SIGABRT"),
        (1, "exit 1", "crash with exit code 1"),
    ];
    for (n, slip, verdict) in slips {
        let run = test_script(TEST, &slipping_once(n, slip));
        assert_fails(&run, &[verdict, &format!("input:    {n}"), "did not repeat", "unset memory"]);
        // The first input runs alone.
        assert_eq!(run.stdout.contains("outside this folder"), has_cores && n > 1, "{run:?}");
    }
}

#[test]
fn a_failing_input_is_run_just_once_more() {
    let script = "read n; echo $n >> src/runs; echo IMPOSSIBLE";
    let report =
        shell(&format!("knight test {TEST} -- sh mine.sh; xargs < src/runs"), script).answer();
    assert!(report.ends_with("\n1 1\n") && !report.contains("note:"), "{report}");
}

#[test]
fn a_program_that_writes_a_file_here_is_run_one_at_a_time() {
    let alone = "read n; mkdir src/lock || exit 1; echo $n | timus1298; rmdir src/lock";
    for writes in ["echo $n > new", "echo $n > old", "echo $n > gone; rm gone"] {
        let line = "echo 1 > old; knight test timus1298 --cases 4 --time-limit 30 -- sh mine.sh";
        let report = shell(line, &alone.replacen(';', &format!("; {writes};"), 1)).answer();
        assert!(report.starts_with("passed 4") && report.contains("one at a time"), "{report}");
    }
}

#[test]
fn the_files_of_knight_itself_are_not_the_programs() {
    let line = "TMPDIR=$PWD knight test timus1298 --cases 2 --time-limit 30 -- timus1298 > report";
    let report = shell(&format!("{line}; cat report"), "").answer();
    assert!(report.starts_with("passed 2") && !report.contains("note:"), "{report}");
}

#[test]
fn a_time_limit_that_does_not_repeat_is_excused_and_hides_no_other_failure() {
    let slow_once = slipping_once(2, "sleep 60");
    let report = test_script("timus1298 --time-limit 0.3", &slow_once).answer();
    assert!(report.starts_with("passed all 8") && report.contains("its input was: 2"), "{report}");
    assert!(!report.contains("memory or"), "{report}");

    let and_wrong_once = slow_once.replacen(';', "; [ $n = 3 ] && mkdir src/too && exit 1;", 1);
    assert_fails(&test_script("timus1298 --time-limit 0.3", &and_wrong_once), &["input:    3"]);
}

#[test]
fn a_time_limit_that_no_busy_machine_explains_fails_even_once() {
    for slip in ["while :; do :; done", "echo IMPOSSIBLE && sleep 60"] {
        let run = test_script("timus1298 --time-limit 0.2", &slipping_once(1, slip));
        assert_fails(&run, &["time limit exceeded", "input:    1\n", "did not repeat"]);
        assert!(!run.stdout.contains("busy"), "{}", run.stdout);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_time_limit_is_excused_if_the_second_run_comes_near_it() {
    // It works until it has had so many hundredths of a second of the CPU.
    let script = r#"ticks=65; mkdir src/seen 2>&- && ticks=999
        while read -r stat < /proc/$$/stat; set -- $stat; [ $((${14} + ${15})) -lt $ticks ]; do :; done
        tour"#;
    let report = test_script("tour --size 5 --input {n}", script).answer();
    assert!(report.starts_with("passed 1 input") && report.contains("busy"), "{report}");
}

//! What a report of `knight test` shows of the output, and what it says of the likely cause.

use crate::common::sweep;
use crate::knight::test::assert_fails;
use crate::{shell, test_script};

/// The lines after `got:` in the report on a script.
fn got(options: &str, script: &str) -> Vec<String> {
    let run = test_script(options, script);
    assert_fails(&run, &["got:"]);
    let lines = run.stdout.lines().skip_while(|line| !line.starts_with("got:"));
    let lines = lines.take_while(|line| line.starts_with("got:") || line.starts_with(' '));
    lines.map(|line| line[10..].to_string()).collect()
}

#[test]
fn the_board_at_fault_is_shown_without_the_text_around_it_or_its_colours() {
    let script = r#"yes menu | head -n 20; tour | sed 's/18 13/13 18/' |
        while read row; do printf '\033[47m%s\033[0m\n' "$row"; done; echo bye"#;
    let board = crate::knight::check::several_tours::spoiled();
    let shown = format!("...\n{board}...");
    assert_eq!(got("tour --size 5 --input '{n}'", script).join("\n"), shown);
}

#[test]
fn a_character_that_would_not_show_is_escaped() {
    let cases = [
        (r"1\0\r\n", r"1\0"),
        (r"\033[1m\a1\033[0m\b", r"\u{7}1\u{8}"),
        (r"1\033\n", r"1\u{1b}"),
        (r"1\342\200\213", r"1\u{200b}"),
        ("１", "１"),
    ];
    for (printed, shown) in cases {
        assert_eq!(got("timus1298", &format!("printf '{printed}'")), [shown]);
    }
}

#[test]
fn of_a_long_answer_the_lines_around_the_fault_are_shown() {
    let lines = got("tour --size 8 --input '{n}'", "timus1298 | sed 40s/.*/a1/");
    assert_eq!([&lines[0], &lines[3], &lines[6], &lines[9]], ["a1", "...", "a1", "..."]);

    let lines = got("timus1298", "timus1298 | sed '30s/.*/oops/'");
    assert_eq!([&lines[0], &lines[3], &lines[6]], ["...", "oops", "..."]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn of_a_wide_board_the_columns_around_the_fault_are_shown() {
    let lines = got("tour --size 90 --input '{n}'", "tour | awk 'NR == 50 { $80 = 99999 } 1'");
    assert!(lines.len() == 7 && lines[3].contains(" 99999 "), "{lines:?}");
}

#[test]
fn freopen_is_named_only_if_the_program_has_it_and_never_printed() {
    for script in ["exit 3", "echo debugging >&2", "kill -FPE $$"] {
        let run = test_script("timus1298", &format!("{script} # freopen"));
        assert_fails(&run, &["calls freopen", "-DONLINE_JUDGE"]);
    }
    for script in [
        "kill -FPE $$",
        "echo bad index >&2; exit 1 # freopen",
        "echo N? # freopen",
        "read n; [ $n = 1 ] && echo a1 # freopen",
    ] {
        let run = test_script("timus1298", script);
        assert!(run.code == Some(1) && !run.stdout.contains("freopen"), "{run:?}");
    }
}

#[test]
fn a_verdict_that_names_the_cause_gets_no_guess_at_another() {
    let cases = [
        ("tour --memory-limit 0.01", "true # freopen", "memory limit"),
        ("tour --loose", r"tour | xargs printf '%2d%2d%2d%2d%2d\n'", "touch"),
        ("tour", r"tour | xargs printf '%2d%2d%2d%2d%2d\n'", "touch"),
        ("tour --loose", "tour | sed 's/18 13/13 18/' | tac", "not a knight's move"),
    ];
    for (options, script, cause) in cases {
        let run = test_script(options, script);
        assert_fails(&run, &[cause]);
        assert!(!run.stdout.contains("freopen") && !run.stdout.contains("describe"), "{run:?}");
    }
}

#[test]
fn java_over_the_memory_limit_is_told_of_its_heap() {
    let line = "ln -s \"$(command -v timus1298)\" java; knight test timus1298 --memory-limit 0.01";
    assert_fails(&shell(&format!("{line} -- ./java"), ""), &["memory limit", "-Xmx"]);
    assert!(!shell(&format!("{line} -- timus1298"), "").stdout.contains("-Xmx"));
}

#[test]
fn a_bare_name_that_does_not_run_the_file_in_this_folder_is_pointed_out() {
    let test = "knight test timus1298 --time-limit 30 -- timus1298";
    let report = shell(&format!("cp mine.sh timus1298; {test}"), "").answer();
    let ours = crate::binary("timus1298");
    assert!(report.contains(&format!("this ran {}", ours.display())), "{report}");
    assert!(report.contains("`-- ./timus1298`"), "{report}");

    let report = shell(&format!("ln -s '{}' .; {test}", ours.display()), "").answer();
    assert!(!report.contains("note:"), "{report}");
}

#[test]
fn a_valid_tour_is_called_that_even_if_the_program_then_fails() {
    let cases = [
        ("tour --size 5", "tour; printf 'Again? '; exit 1"),
        ("cses1689", "cses1689; kill -SEGV $$"),
    ];
    for (options, script) in cases {
        let run = test_script(options, script);
        assert_fails(&run, &["a valid tour, but the program did not end well"]);
        assert_eq!(run.stdout.matches("note:").count(), 1, "{}", run.stdout);
    }
    // It is stopped within the last number of a second tour.
    let script = "it=$(tour); printf '%s\\n\\n%s' \"$it\" \"${it%?}\"; sleep 60";
    let run = test_script("tour --size 6 --time-limit 0.2", script);
    assert_fails(&run, &["a valid tour, but the program did not end in time", "--time-limit"]);
    assert_eq!(run.stdout.matches("note:").count(), 1, "{}", run.stdout);

    let run = test_script("tour --size 5", "tour | sed s/25/24/; exit 1");
    assert!(run.code == Some(1) && !run.stdout.contains("note:"), "{run:?}");
}

#[test]
fn warnsdorffs_rule_is_named_where_a_search_may_have_been_too_slow() {
    let cases = [
        ("tour --size 8", true),
        ("timus1298", false),
        ("cses1689", true),
        ("tour --size 4", false),
        ("pawn --cases 1", false),
    ];
    for &(options, is_named) in &cases[..sweep(1, cases.len())] {
        let run = test_script(&format!("{options} --time-limit 0.02"), "while :; do :; done");
        assert_fails(&run, &["time limit"]);
        for words in ["plain backtracking", "Warnsdorff's rule"] {
            assert_eq!(run.stdout.contains(words), is_named, "{}", run.stdout);
        }
    }
    for options in ["tour --size 8", "tour --size 4"] {
        let run = test_script(&format!("{options} --time-limit 0.1"), "exec sleep 60");
        assert_fails(&run, &["time limit"]);
        assert!(
            !run.stdout.contains("backtracking") && !run.stdout.contains("every path"),
            "{run:?}"
        );
    }
}

#[test]
fn an_output_that_was_not_read_is_not_called_wrong() {
    let offsets = "seq 24 | sed 's/.*/go 2 down and 1 right/'";
    for options in &["tour --size 5", "cses1689 --loose"][..sweep(1, 2)] {
        let run = test_script(options, &format!("{offsets}; {offsets}"));
        assert_fails(&run, &["print the final board"]);
        assert!(run.stdout.starts_with("unreadable output: "), "{}", run.stdout);
    }
    let wrong = [("tour --size 5", "seq 25 | xargs -n 5"), ("tour", "true"), ("cses1689", offsets)];
    for (options, script) in wrong {
        assert!(test_script(options, script).stdout.starts_with("wrong answer: "), "{script}");
    }
}

#[test]
fn a_board_of_zeros_is_a_wrong_answer() {
    for (first, last) in [(0, 0), (1, 25), (1, 0), (0, 25)].into_iter().take(sweep(2, 4)) {
        let script = format!("(echo {first}; yes 0 | head -n 23; echo {last}) | xargs -n 5");
        for line in ["knight test tour --size 5 -- sh mine.sh", "sh mine.sh | knight check tour"] {
            let report = shell(&format!("{line} 2>&1"), &script).stdout;
            assert!(report.starts_with("wrong answer"), "{report}");
            assert!(!report.contains("misread") && !report.contains("final board"), "{report}");
        }
    }
}

#[test]
fn other_words_for_no_tour_need_impossible_or_loose() {
    let run = test_script("timus1298", "timus1298 2>&- | sed 's/IMPOSSIBLE/No solution/'");
    assert_fails(&run, &["expected `IMPOSSIBLE`", "--loose would accept it"]);
    assert!(!run.stdout.contains("final board"), "{}", run.stdout);
    for script in ["true", "echo IMPOSSIBLE"] {
        let run = test_script("cses1689", script);
        assert!(run.code == Some(1) && !run.stdout.contains("`IMPOSSIBLE`"), "{run:?}");
    }
}

#[test]
fn a_time_out_by_the_clock_alone_gives_the_cpu_time() {
    assert_fails(&test_script("timus1298 --time-limit 0.1", "sleep 60"), &["ms of CPU time"]);
}

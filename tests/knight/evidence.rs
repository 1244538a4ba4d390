//! What a report of `knight test` shows of the output, and what it says of the likely cause.

use crate::test::assert_fails;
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
    let board = crate::attempts::spoiled();
    let shown = format!("...\n{board}...");
    assert_eq!(got("tour --size 5 --input '{n}'", script).join("\n"), shown);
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
fn freopen_is_named_only_on_the_very_first_input() {
    for script in ["exit 3", "true"] {
        assert_fails(&test_script("timus1298", script), &["freopen", "-DONLINE_JUDGE"]);
    }
    let run = test_script("timus1298", "read n; [ $n = 1 ] && echo a1");
    assert_fails(&run, &["input:    2"]);
    assert!(!run.stdout.contains("freopen"), "{}", run.stdout);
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

//! What a report of `knight test` shows of the output, and what it says of the likely cause.

use crate::test::assert_fails;
use crate::test_script;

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
fn of_a_wide_board_the_columns_around_the_fault_are_shown() {
    let lines = got("tour --size 90 --input '{n}'", "tour | awk 'NR == 50 { $80 = 99999 } 1'");
    assert!(lines.len() == 7 && lines[3].contains(" 99999 "), "{lines:?}");
}

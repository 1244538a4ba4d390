//! `knight test tour` on programs that take their input in a form of their own.

use crate::knight::test::assert_fails;
use crate::{shell, test_script};

const FROM_ONE: &str = "printf 'size, row, column: '; read n row col
    [ $row -ge 1 ] && [ $col -ge 1 ] && echo $n $((row - 1)) $((col - 1)) | tour";
const READS_NOTHING: &str = "echo took 12 ms; echo 6 4 4 | tour";

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_program_passes_once_its_input_is_described() {
    let cases = [
        ("--one-based --size 4-5", FROM_ONE, "passed 41 inputs: checked 13 tours on 5x5"),
        (
            r"--size 5 --input '{row}\n{col}'",
            "read r; read c && echo 5 $r $c | tour",
            "none for 12 inputs",
        ),
        ("--size 1-12 --input '{n}'", "tour", "8 tours on square boards from 5x5 to 12x12"),
        ("--size 6 --input ''", READS_NOTHING, "passed 1 input: checked 1 tour on 6x6"),
        ("--size 9-30 --cases 5 --input '{n}x{n} ({row},{col})'", "tour", "passed"),
        ("--size 6 --cases 3", r#"xargs sh -c 'echo $0 $1 $2 | tour'"#, "passed"),
    ];
    for (options, script, passed) in cases {
        let report = test_script(&format!("tour --time-limit 30 {options}"), script).answer();
        assert!(report.contains(passed), "{options}: {report}");
    }
}

#[test]
fn a_pass_says_what_was_checked() {
    let twice = "it=$(tour) && echo \"$it\" && echo && echo \"$it\"";
    let report = test_script("tour --size 3-6 --input '{n}' --time-limit 30", twice).answer();
    let checked = "passed 4 inputs: checked 4 tours on square boards from 5x5 to 6x6, \
        and it rightly printed none for 2 inputs;";
    assert!(report.starts_with(checked), "{report}");
    let report = test_script("tour --cases 0 --time-limit 30", "tour").answer();
    assert!(report.starts_with("passed 1 input on 5x5;"), "{report}");
}

#[test]
fn a_report_points_to_the_options_where_the_form_may_be_the_cause() {
    assert_fails(&test_script("tour --loose", FROM_ONE), &["very first input", "--one-based"]);
    let run = test_script("tour --size 8 --input ''", READS_NOTHING);
    assert_fails(&run, &["a tour of 6x6 from (4,4)", "repeat:   echo | sh"]);
    assert!(!run.stdout.contains("describe it"), "{}", run.stdout);
    let run = test_script("tour --one-based", "exit 1");
    assert_fails(&run, &["--input TEMPLATE", "--size N"]);
    assert!(!run.stdout.contains("--one-based"), "{}", run.stdout);
    assert_fails(&test_script("tour --size 6 --one-based", "tour"), &["from 0, so leave out"]);
    let run = test_script("tour --size 6 --one-based", "read n rest; echo $n | tour");
    assert_fails(&run, &["starts at (1,1), but the start is (1,2)", "6 1 2", "right: on 6x6,"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);

    let run = test_script("tour --size 5-6 --input '{n}'", "tour | sed s/36/35/");
    assert_fails(&run, &["step 35 is at both"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);
    // Its first answer is wrong, but shows that it understood the input.
    let run = test_script("tour --size 6", "tour | sed s/36/35/");
    assert_fails(&run, &["input:    6 0 0"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);
    let run = test_script("tour --size 6", "tour | sed 's/3[0-6]/0/g'");
    assert_fails(&run, &["looks unvisited"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);
}

#[test]
fn a_tour_that_ends_on_the_start_may_be_backwards() {
    let run = test_script("tour --size 5", "knight solve --format path | sed '1!G;h;$!d'");
    assert_fails(&run, &["starts at (2,0)", "may be printed backwards"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);
}

#[test]
fn the_ordinary_inputs_come_first_and_are_counted() {
    // 13 starts of 5×5 have a tour.
    let forgets_one = "read n rest; [ $n = 2 ] && exit 1 || echo $n $rest | tour";
    let run = test_script("tour --size 1-5 --time-limit 30", forgets_one);
    assert_fails(&run, &["input:    2 0 0", "all 13 ordinary inputs were right: on 5x5"]);
    assert!(!run.stdout.contains("--input"), "{}", run.stdout);
}

#[test]
fn only_a_strict_test_has_the_board_of_one_square() {
    let forgets_one = "read n; [ $n = 1 ] || echo $n | timus1298";
    test_script("timus1298 --loose --time-limit 30", forgets_one).answer();
    assert_fails(&test_script("timus1298 --time-limit 30", forgets_one), &["input:    1\n"]);
}

#[test]
fn a_start_with_no_tour_gets_the_reason_and_no_more_time() {
    let run = test_script("tour --size 3 --time-limit 0.02", "sleep 60");
    assert_fails(&run, &["time limit", "there is no tour of 3x3 from (0,0): the knight cannot"]);
    assert!(!run.stdout.contains("--time-limit"), "{}", run.stdout);
    assert_fails(&test_script("tour --size 3 --one-based", "exit 3"), &["3x3 from (1,1)"]);
    assert_fails(&test_script("tour --size 5 --time-limit 0.02", "sleep 60"), &["--time-limit"]);
}

#[test]
fn the_repeat_line_and_the_saved_file_hold_what_was_sent() {
    let template = r"-n {n} it'\''s 100%s $(touch gone) `x` \\ \t\ny";
    let line = format!(
        "knight test tour --size 5 --input '{template}' --save saved -- sh mine.sh > report
        mv sent first; sed -n 's/^repeat: *//p' report | sh
        cmp first sent && cmp first saved && [ ! -e gone ] && cat sent"
    );
    let sent =
        shell(&line, "text=$(cat) && [ \"$text\" ] && printf '%s\\n' \"$text\" > sent").answer();
    assert_eq!(sent, "-n 5 it's 100%s $(touch gone) `x` \\\\ \\t\ny\n");
}

#[test]
fn a_list_that_leaves_the_board_gets_its_square_and_no_advice_on_the_input() {
    let script = "echo 6 | knight solve --format path | head -n 25";
    for options in ["tour --size 5", "tour --size 5 --input {n}"] {
        let run = crate::test_script(options, script);
        assert_fails(&run, &["is off the board", "counted from 0"]);
        assert!(!run.stdout.contains("note:"), "{}", run.stdout);
    }
}

#[test]
fn a_description_that_makes_no_sense_is_refused() {
    let cases = [
        ("tour --input '{size}'", "unknown placeholder \"{size}\""),
        ("tour --input '{n'", "unknown placeholder"),
        ("tour --input '{n} {row}'", "both {row} and {col}"),
        ("tour --input '{row} {col}'", "single --size"),
        ("tour --input '' --size 5-6", "single --size"),
        ("tour --size 1", "leaves out 1x1"),
        ("tour --size 251", "from 1 to 250"),
        ("tour --size 0-3", "from 1 to 250"),
        ("tour --size 8-5", "has to come first"),
        ("cses1689 --one-based", "only for `tour`"),
    ];
    for (options, cause) in cases {
        test_script(options, "tour").says(2, cause);
    }
}

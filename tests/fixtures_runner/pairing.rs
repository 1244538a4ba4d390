//! Which files make a case.

use crate::common::sweep;
use crate::{project, Outcomes, CASE};
use itertools::iproduct;

/// An input, its answer, and the name of their test.
const LAYOUTS: &[(&str, &str, &str)] = &[
    ("1.in", "1.out", "1"),
    ("sample/1.in", "sample/1.ans", "sample/1"),
    ("P1002.1.IN", "P1002.1.OUT", "P1002.1"),
    ("1.in.txt", "1.out.txt", "1.in"),
    ("input1.txt", "output1.txt", "input1"),
    ("INPUT.TXT", "output.txt", "INPUT"),
    ("t_in_2.txt", "t_ans_2.txt", "t_in_2"),
    ("sampleInput.txt", "sampleOutput.txt", "sampleInput"),
    ("in/a.txt", "out/a.txt", "in/a"),
    ("in/01", "out/01", "in/01"),
    ("in/1.in", "out/1.out", "in/1"),
    ("in/a.dat", "ans/a.dat", "in/a.dat"),
    ("input/input00.txt", "output/output00.txt", "input/input00"),
    ("in/time-out.txt", "out/time-out.txt", "in/time-out"),
    ("typed-in-a-shell.in", "typed-in-a-shell.out", "typed-in-a-shell"),
    ("horse.in.1", "horse.out.1", "horse.in.1"),
    ("horse.in1", "horse.out1", "horse.in1"),
    ("a.input", "a.output", "a.input"),
    ("in1.dat", "out1.dat", "in1.dat"),
    ("样例 1.in", "样例 1.out", "样例 1"),
    ("01", "01.a", "01"),
    ("example.01", "example.01.a", "example.01"),
    ("1.txt", "1.out", "1"),
    ("Test01/HORSE.INP", "Test01/HORSE.OUT", "Test01/HORSE.INP"),
    ("horse.01.in", "horse.01.sol", "horse.01"),
    ("horse1.in", "horse1.std", "horse1"),
    ("grader-1.in", "grader-1.ok", "grader-1"),
    ("D.1.dat", "D.1.diff", "D.1.dat"),
    ("horse.in1", "horse.ou1", "horse.in1"),
    ("I.1", "O.1", "I.1"),
    ("inputs/1.txt", "outputs/1.txt", "inputs/1"),
    ("in/in01", "out/in01", "in/in01"),
    ("input/1.txt", "output/1.sol", "input/1"),
    ("t.in.1i", "t.out.1i", "t.in.1i"),
    ("t.in.c", "t.out.c", "t.in.c"),
];

#[test]
fn an_answer_lies_beside_its_input_or_under_expected() {
    let tops = ["inputs", "expected"];
    let on_both = iproduct!(LAYOUTS, tops).collect();
    let by_turns = Vec::from_iter(LAYOUTS.iter().zip(tops.into_iter().cycle()));
    for ((input, answer, name), top) in sweep(by_turns, on_both) {
        let (input, answer) = (format!("inputs/pawn/{input}"), format!("{top}/pawn/{answer}"));
        let name = format!("pawn::{name}");
        let with = |text| Outcomes::of(project(&[(&input, "8 6 0 4\r\n"), (&answer, text)]).path());
        with("1617\r\n").are_green(&[&name]);
        with("999").fail_once(&name, &[&input, &answer, "\n-999\n+1617"]);
    }
}

#[test]
fn a_folder_that_is_on_both_sides_runs_once() {
    for &(input, answer, name) in LAYOUTS.iter().step_by(sweep(2, 1)) {
        let name = format!("pawn::dl/{name}");
        let paths = iproduct!(["inputs", "expected"], [input, answer, "README.md"]);
        let paths: Vec<_> = paths.map(|(top, file)| format!("{top}/pawn/dl/{file}")).collect();
        let with = |one, other| {
            let texts = ["8 6 0 4", one, "", "8 6 0 4", other, ""];
            let files = Vec::from_iter(paths.iter().map(String::as_str).zip(texts));
            Outcomes::of(project(&files).path())
        };
        let outcomes = with("1617", "1617\r\n");
        outcomes.are_green(&[&name]);
        assert_eq!(outcomes.ignored, ["pawn::dl/README.md"]);
        with("1617", "999").fail_once(&name, &["differ", &paths[1], &paths[4]]);
    }
}

#[test]
fn namesakes_are_a_case_whatever_words_they_have() {
    let names = ["in/a", "out/a", "1.in", "1.out", "way-in", "way-out", "beyond/day.txt/output"];
    for (input, answer) in iproduct!(["txt", "in"], ["txt", "OUT", "ans"]) {
        let mut files = Vec::new();
        for (n, name) in (1..).zip(names) {
            files.push((format!("inputs/pawn/{name}.{input}"), format!("{n} 1 20 20")));
            files.push((format!("expected/pawn/{name}.{answer}"), format!("{}", n + 1)));
        }
        let files = Vec::from_iter(files.iter().map(|(name, text)| (&name[..], &text[..])));
        let Outcomes { passed, failed, .. } = Outcomes::beside_a_case(&files);
        assert!(failed.is_empty() && passed.len() == names.len(), "{failed:#?}");
        assert!(names.iter().all(|name| passed.contains(&format!("pawn::{name}"))), "{passed:?}");
    }
}

#[test]
fn a_namesake_may_have_any_ending_or_none() {
    for name in ["mine", "mine.dat", "mine.1", "mine.csv"] {
        let [input, answer] = ["inputs", "expected"].map(|top| format!("{top}/pawn/{name}"));
        let with = |text| Outcomes::beside_a_case(&[(&input, "8 6 0 4"), (&answer, text)]);
        with("1617").are_green(&[&format!("pawn::{name}")]);
        with("999").fail_once(&format!("pawn::{name}"), &["\n-999\n+1617"]);
    }
}

#[test]
fn a_word_or_a_letter_that_only_names_a_case_joins_no_two_cases() {
    let names = ["i", "o", "x-in", "x-out"];
    for tops in [&["inputs"][..], &["inputs", "expected"]] {
        let mut files = Vec::new();
        for (top, (n, name)) in iproduct!(tops, (1..).zip(names)) {
            files.push((format!("{top}/pawn/in/{name}.txt"), format!("{n} 1 20 20")));
            files.push((format!("{top}/pawn/out/{name}.txt"), format!("{}", n + 1)));
        }
        let files = Vec::from_iter(files.iter().map(|(name, text)| (&name[..], &text[..])));
        let passed = ["pawn::in/i", "pawn::in/o", "pawn::in/x-in", "pawn::in/x-out"];
        Outcomes::beside_a_case(&files).are_green(&passed);
    }
}

#[test]
fn i_and_o_are_words_only_before_a_number() {
    let files = [("inputs/pawn/i.big", "1 1 9 9"), ("inputs/pawn/o.big", "2")];
    Outcomes::beside_a_case(&files).fail_once("pawn::/", &["i.big", "o.big"]);
}

#[test]
fn an_answer_may_have_the_bytes_of_its_input() {
    let files = [("inputs/tour/plug-in.txt", "1"), ("expected/tour/plug-in.txt", "1")];
    Outcomes::beside_a_case(&[&files[..], &[("src/bin/tour.rs", "")]].concat())
        .are_green(&["tour::plug-in"]);
}

#[test]
fn an_answer_belongs_to_the_nearest_input() {
    let files = [
        ("inputs/pawn/way-in.in", "8 6 0 4"),
        ("inputs/pawn/way-in.out", "1617"),
        ("inputs/pawn/way-out.in", "6 6 3 2"),
        ("inputs/pawn/way-out.out", "17"),
        ("inputs/pawn/case.in", "1 1 9 9"),
        ("inputs/pawn/case.out", "2"),
    ];
    Outcomes::beside_a_case(&files).are_green(&["pawn::case.in", "pawn::way-in", "pawn::way-out"]);
    Outcomes::beside_a_case(&[files[0], files[2], files[3]]).fail_once("pawn::/", &["way-in.in"]);
    Outcomes::beside_a_case(&files[1..4]).fail_once("pawn::/", &["way-in.out"]);
}

#[test]
fn two_answers_that_differ_are_both_named() {
    let other = "expected/pawn/case.ans";
    Outcomes::beside_a_case(&[(other, "7")]).fail_once("pawn::case", &[other, CASE[1].0]);
    Outcomes::beside_a_case(&[(other, "6 \n")]).are_green(&[]);
}

#[test]
fn a_file_without_its_partner_fails() {
    let whole = [("inputs/pawn/dl/b.in.dat", "1 1 9 9"), ("inputs/pawn/dl/b.out.dat", "2")];
    for (input, answer, _) in LAYOUTS.iter().step_by(sweep(3, 1)) {
        for (top, file) in [("inputs", input), ("inputs", answer), ("expected", answer)] {
            let path = format!("{top}/pawn/dl/{file}");
            let folder = &path[format!("{top}/pawn/").len()..=path.rfind('/').unwrap()];
            Outcomes::of(project(&[whole[0], whole[1], (&path, "1 1 9 9")]).path())
                .fail_once(&format!("pawn::{folder}"), &[&path, "no partner", "expected/"]);
        }
    }
}

#[test]
fn arguments_lie_beside_the_input() {
    let args = ("inputs/pawn/in/1.args", "a  b\r\n");
    let root = project(&[("inputs/pawn/in/1.txt", ""), ("inputs/pawn/out/1.txt", ""), args]);
    let found = crate::common::knight::fixtures::inventory(root.path(), "pawn");
    assert_eq!(found.fixtures[0].args().unwrap(), ["a", "b"]);
    assert!(found.strays.is_empty());
}

/// Such a name comes out of an archive that was made on Chinese Windows.
#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let root = project(&CASE);
    for file in CASE.map(|(file, _)| root.path().join(file)) {
        let name = std::ffi::OsStr::from_bytes(b"\xd1\xf9\xc0\xfd.txt");
        std::fs::rename(&file, file.with_file_name(name)).unwrap();
    }
    Outcomes::of(root.path()).are_green(&["pawn::\u{fffd}\u{fffd}\u{fffd}\u{fffd}"]);
}

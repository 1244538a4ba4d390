//! Where the judge takes any valid tour, so does a case.

use crate::common::process::run;
use crate::common::validator::grid;
use crate::runner::verdict::verdict;
use crate::Outcomes;
use itertools::Itertools;

/// The same tour with rows and columns swapped.
fn turned(board: &str) -> String {
    let rows = grid(board);
    (0..rows.len()).map(|col| rows.iter().map(|row| row[col]).join(" ") + "\n").collect()
}

/// Each solution with an input, its own answer, and another valid one.
fn other_tours() -> [(&'static str, &'static str, String, String); 3] {
    let [cses, timus, sgu] = [("cses1689", "3 3"), ("timus1298", "5"), ("sgu468", "6")]
        .map(|(it, n)| run(it, n).answer());
    let (title, board) = sgu.split_once('\n').unwrap();
    [
        ("cses1689", "3 3", cses.clone(), turned(&cses)),
        ("timus1298", "5", timus.clone(), timus.lines().rev().join("\n")),
        ("sgu468", "6", sgu.clone(), format!("{title}\n{}", turned(board))),
    ]
}

fn replay(solution: &str, input: &str, expected: &str) -> Outcomes {
    let [source, input_file, answer_file] =
        ["src/bin/*.rs", "inputs/*/1.in", "inputs/*/1.out"].map(|it| it.replace('*', solution));
    Outcomes::beside_a_case(&[(&source, ""), (&input_file, input), (&answer_file, expected)])
}

#[test]
fn another_valid_tour_passes_however_it_was_saved() {
    for (solution, input, _, other) in other_tours() {
        let saved = format!("\u{feff}{}\x1a", other.replace(' ', "\t").replace('\n', " \r"));
        for expected in [other, saved] {
            replay(solution, input, &expected).are_green(&[&format!("{solution}::1")]);
        }
    }
}

#[test]
fn the_side_that_is_no_valid_answer_is_named() {
    for (solution, input, ours, other) in other_tours() {
        let words = other.split_whitespace().collect_vec();
        let (last, mut swapped) = (words.len() - 1, words.clone());
        swapped.swap(last, last - 1);
        let spoiled = [
            swapped.join(" "),
            words[..last].join(" "),
            format!("{other} {}", words[last]),
            other.replace('1', "0"),
            other.replace('1', "99999999999999999999"),
            "IMPOSSIBLE".to_string(),
            "No solution.".to_string(),
        ];
        let judge = |expected: &str, output: &str| {
            verdict(solution, input.as_bytes(), expected.as_bytes(), output.as_bytes()).unwrap_err()
        };
        for text in &spoiled {
            for (fault, side) in
                [(judge(text, &ours), "expected file"), (judge(&ours, text), "output")]
            {
                let reasons = fault.lines().filter(|line| line.contains("is no valid answer: "));
                assert!(
                    reasons.exactly_one().unwrap().starts_with(&format!("the {side}")),
                    "{fault}"
                );
            }
        }
        for output in [format!("\u{feff}{other}"), format!("{other}\x1a"), format!("{other}\x0c")] {
            assert!(judge(&ours, &output).contains("the output is no valid answer"));
        }
    }
}

#[test]
fn a_tour_has_to_answer_its_input() {
    let swapped = run("cses1689", "7 2").answer();
    replay("cses1689", "2 7", &swapped).fail_once("cses1689::1", &["starts at x = 7, y = 2"]);
    replay("timus1298", "4", "a1").fail_once("timus1298::1", &["has to be `IMPOSSIBLE`"]);
    replay("sgu468", "5", &run("sgu468", "6").answer()).fail_once("sgu468::1", &["36 steps"]);
}

#[test]
fn our_own_two_problems_pin_one_tour() {
    for solution in ["warnsdorff", "tour"] {
        let (name, ours) = (format!("{solution}::1"), run(solution, "5 0 0").answer());
        replay(solution, "5 0 0", &turned(&ours)).fail_once(&name, &["both are valid tours"]);
        let outcomes = replay(solution, "5 2 2", &ours);
        outcomes.fail_once(&name, &["line 1:"]);
        assert!(!outcomes.failed[0].1.contains("valid"));
    }
}

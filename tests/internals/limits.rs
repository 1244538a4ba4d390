//! The judges' limits in `problems/table.rs` are those of the table in `docs/testing.md`.

use crate::problems::{Case, Problem, PROBLEMS};
use itertools::Itertools;

/// The cells of the problem's row, from its name on.
fn documented(problem: &Problem) -> Vec<&'static str> {
    let start = format!("| `{}` |", problem.name);
    let row = include_str!("../../docs/testing.md").lines().find(|line| line.starts_with(&start));
    row.unwrap().split('|').skip(1).map(str::trim).collect()
}

/// Whether a phrase such as `1 ≤ n, m ≤ 20` gives this range to this name.
fn gives(phrase: &str, name: &str, (low, high): (usize, usize)) -> bool {
    let parts = phrase.split(" ≤ ").collect_vec();
    let [from, names, to] = parts[..] else { return false };
    names.split(", ").contains(&name) && (from.parse(), to.parse()) == (Ok(low), Ok(high))
}

#[test]
fn time_and_memory_are_as_documented() {
    for problem in PROBLEMS {
        let row = documented(problem);
        let memory = problem.judge.map_or("no limit".into(), |it| format!("{} MB", it.mebibytes));
        assert_eq!(row[2], format!("{} s", problem.seconds), "{}", problem.name);
        assert_eq!(row[3].split(',').next(), Some(&memory[..]), "{}", problem.name);
    }
}

#[test]
fn the_ranges_are_as_documented() {
    for problem in PROBLEMS {
        let legal = documented(problem)[1];
        let (names, rules) = legal.trim_start_matches('`').split_once("`: ").unwrap();
        let batch = problem.batch.map(|batch| 1..=batch.most);
        for (name, range) in names.split(' ').zip_eq(batch.iter().chain(problem.ranges)) {
            let range = (*range.start(), *range.end());
            assert!(rules.split("; ").any(|it| gives(it, name, range)), "{name} in {legal}");
        }
    }
}

#[test]
fn the_numbers_of_inputs_are_as_documented() {
    let number = |cell: &str| cell.split(' ').next().unwrap().replace(',', "").parse().ok();
    for problem in PROBLEMS {
        let range = |place: usize| problem.ranges.get(place).cloned().unwrap_or(0..=0);
        let cases = itertools::iproduct!(range(0), range(1), range(2), range(3)).map(Case::from);
        let legal = cases.filter(|&case| (problem.allows)(case)).count();
        let row = documented(problem);
        assert_eq!(number(row[5]), Some(legal), "{}", problem.name);
        let by_default = (problem.trials < legal).then_some(problem.trials);
        assert_eq!(number(row[4]), by_default, "{}", problem.name);
    }
}

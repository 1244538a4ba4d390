//! Random mixes of the layouts in one download. No program is run: each file holds its case's
//! number, so a case is right if its input and its answer hold the same one.

use crate::common::{seeded, sweep, write};
use crate::project;
use crate::runner::listing::{tests, Test};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// An input and its answer, with `#` for what tells one case from another.
const LAYOUTS: [(&str, &str); 16] = [
    ("#.in", "#.out"),
    ("#.in", "#.ans"),
    ("#.INP", "#.OUT"),
    ("#.txt", "#.out"),
    ("#.dat", "#.diff"),
    ("#", "#.a"),
    ("example.#", "example.#.a"),
    ("#.in.txt", "#.out.txt"),
    ("input#.txt", "output#.txt"),
    ("input.#", "output.#"),
    ("horse.in#", "horse.ou#"),
    ("I.#", "O.#"),
    ("in/#", "out/#"),
    ("in/#.txt", "out/#.txt"),
    ("inputs/in#", "outputs/in#"),
    ("Test#/horse.inp", "Test#/horse.sol"),
];
const LITTER: [&str; 5] = ["config.yml", "readme.txt", "in/Thumbs.db", "sol/dp2.cpp", "input.tex"];

/// The paths of the two files of case `number`.
fn random_pair(rng: &mut fastrand::Rng, number: usize) -> [String; 2] {
    let folder = ["dl", "dl", "dl/secret"][rng.usize(..3)];
    let (input, mut answer) = LAYOUTS[rng.usize(..LAYOUTS.len())];
    let top = ["inputs", "expected"][rng.usize(..2)];
    if top == "expected" && rng.bool() {
        answer = input;
    }
    [("inputs", input), (top, answer)]
        .map(|(top, file)| format!("{top}/pawn/{folder}/{file}").replace('#', &number.to_string()))
}

/// Whether each test that is not ignored passes, by its name.
fn results(root: &Path) -> BTreeMap<String, bool> {
    let result = |(name, test)| match test {
        Test::Replays(_, case) => {
            let answer = [b"answer ", &case.input().unwrap()[..]].concat();
            Some((name, case.expected() == Ok(answer)))
        }
        Test::Fails(_) => Some((name, false)),
        Test::Ignored(_) => None,
    };
    tests(root).into_iter().filter_map(result).collect()
}

#[test]
fn every_pair_is_one_more_case_and_no_harm_to_it_is_green() {
    let mut rng = seeded();
    for _ in 0..sweep(6, 1_000) {
        let folder = project(&[]);
        let root = folder.path();
        for name in LITTER.iter().filter(|_| rng.bool()) {
            write(root, &format!("inputs/pawn/dl/{name}"), "");
        }
        let pairs = (1..=rng.usize(2..=6)).map(|it| (it, random_pair(&mut rng, it))).collect_vec();
        let mut before = BTreeMap::new();
        for (number, [input, answer]) in &pairs {
            write(root, input, number.to_string());
            write(root, answer, format!("answer {number}"));
            let after = results(root);
            let is_green = after.len() == *number && after.values().all(|&passes| passes);
            assert!(is_green && before.keys().all(|it| after.contains_key(it)), "{pairs:?}");
            before = after;
        }
        for (_, [input, answer]) in &pairs {
            for (file, spoiled) in [(input, None), (answer, None), (answer, Some("spoiled"))] {
                let text = fs::read_to_string(root.join(file)).unwrap();
                match spoiled {
                    Some(spoiled) => write(root, file, spoiled),
                    None => fs::remove_file(root.join(file)).unwrap(),
                }
                let passes = results(root).into_values().counts();
                let is_alone = passes[&true] == pairs.len() - 1;
                assert!(passes.contains_key(&false) && is_alone, "{file} in {pairs:?}");
                write(root, file, &text);
            }
        }
    }
}

//! A bundle prints what its binary prints. A plain one may refuse the input instead.

use crate::common::process::{capture, run, Run, PATIENCE};
use crate::common::{marked, seeded, sweep, utf16, THOROUGH};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

/// A right input, and for each of its numbers the values at its limits and just past them.
fn numbers_of(solution: &str) -> (&'static str, &'static [&'static [usize]]) {
    const HORSE: &[usize] = &[0, 2, 3, 1_000_000_000, 1_000_000_001];
    const START: &[usize] = &[0, 0, 1, 3, 4, 5, 9, 10];
    const SIDE: &[usize] = &[0, 1, 4, 4, 5, 5, 10, 37];
    match solution {
        "pawn" => ("8 6 0 4", &[&[0, 6, 1_000, 1_001], &[0, 7, 20, 1_001], HORSE, HORSE]),
        "warnsdorff" => ("8 3 4", &[&[0, 1, 4, 5, 6, 10, 11], START, START]),
        "cses1689" => ("3 2", &[&[0, 1, 2, 8, 9], &[0, 1, 7, 8, 9]]),
        "timus1298" => ("5", &[&[0, 1, 2, 4, 5, 8, 9]]),
        "sgu468" => ("6", &[&[0, 1, 2, 4, 5, 50, 251]]),
        "acwing1116" => ("2 5 4 0 0 3 4 0 0", &[&[0, 1, 1, 1, 2, 1_001], SIDE, SIDE, START, START]),
        _ => panic!("give the limits of {solution} here"),
    }
}

/// The ways to save a `clean` line that the small reader has to take.
fn everyday_spellings(clean: &str) -> Vec<String> {
    let mut texts = Vec::from([" ", "\t", "\n", "\r\n", "\r"].map(|gap| clean.replace(' ', gap)));
    for (before, after) in [("\u{feff}", "\r\n"), ("\n ", " \n\n"), ("", "\x1a"), ("", "\r\n\x1a")]
    {
        texts.push(format!("{before}{clean}{after}"));
    }
    texts
}

/// Slips and rarer spellings, which it may refuse even where the binary takes them.
fn slips(clean: &str) -> Vec<Vec<u8>> {
    let mut texts = Vec::from([",", "x", ";", ".", "\u{3000}"].map(|gap| clean.replace(' ', gap)));
    for before in ["-", "+", "0", "(", "N=", "\x1a", "\0", "99999999999999999999"] {
        texts.push(format!("{before}{clean}\n"));
    }
    for after in [" 1", "\n1", ".5", "x", " end", "\x1a 1", "\x1a\x1a", &"\n".repeat(70_000)] {
        texts.push(format!("{clean}{after}\n"));
    }
    texts.extend([String::new(), clean[..clean.len() - 1].to_string()]);
    let undecodable = [utf16(clean, u16::to_le_bytes), [clean.as_bytes(), b"\xff"].concat()];
    texts.into_iter().map(String::into_bytes).chain(undecodable).collect()
}

pub fn check(solution: &str, bundle: &Path) {
    let (clean, choices) = numbers_of(solution);
    let run_plain = |input: &[u8]| capture(&mut Command::new(bundle), input, PATIENCE).unwrap();
    let mut rng = seeded();
    let mut random = || choices.iter().map(|values| rng.choice(*values).unwrap()).join(" ");
    let mut codes = Vec::new();
    for input in std::iter::repeat_with(&mut random).take(sweep(12, 400)).unique() {
        let (binary, plain) = (run(solution, &input), run_plain(input.as_bytes()));
        assert_eq!((plain.code, &plain.stdout), (binary.code, &binary.stdout), "{input:?}");
        assert!(plain.code == Some(0) || is_refusal(&plain), "{input:?}: {plain:?}");
        codes.push(plain.code);
    }
    assert!(codes.contains(&Some(0)) && codes.contains(&Some(2)));

    // All six have the same small reader, so a quick run tries its spellings on two of them.
    if !THOROUGH && !["pawn", "acwing1116"].contains(&solution) {
        return;
    }
    let answer = run(solution, clean).answer();
    for input in everyday_spellings(clean) {
        assert_eq!(run_plain(input.as_bytes()).answer(), answer, "{input:?}");
    }
    for input in slips(clean) {
        let plain = run_plain(&input);
        if !is_refusal(&plain) {
            let binary = run(solution, &input);
            let shown = format!("{:.40}", input.escape_ascii().to_string());
            assert_eq!(
                (plain.code, binary.code, plain.stdout),
                (Some(0), Some(0), binary.stdout),
                "{shown}"
            );
        }
    }

    #[cfg(unix)]
    for keys in [format!("{clean}\n"), format!("\n{}\n", clean.replace(' ', "\n"))] {
        use crate::common::{process::command, terminal::type_at};
        assert_eq!(type_at(Command::new(bundle), &keys), type_at(command(solution), &keys));
    }
}

/// A full bundle reads a marked file too. No fixture shows that, since the runner decodes them.
pub fn check_encodings(solution: &str, bundle: &Path) {
    let clean = if solution == "tour" { "6 2 3" } else { numbers_of(solution).0 };
    let answer = run(solution, clean).answer();
    for input in marked(clean) {
        assert_eq!(capture(&mut Command::new(bundle), &input, PATIENCE).unwrap().answer(), answer);
    }
}

fn is_refusal(Run { code, stdout, stderr }: &Run) -> bool {
    let is_one_line = stderr.starts_with("bad input: ") && stderr.lines().count() == 1;
    *code == Some(2) && stdout.is_empty() && is_one_line
}

//! A plain bundle reads like one person's file.

/// What can be read in one sitting.
const MAX_PLAIN_LINES: usize = 189;

pub fn check(solution: &str, source: &str) {
    let (insight, algorithm) = match solution {
        "pawn" => ("from above or from the left", "pawn_paths"),
        "warnsdorff" | "cses1689" | "timus1298" => ("fewest onward moves", "warnsdorff_steps"),
        "acwing1116" => ("one exit left", "tour_counts"),
        "sgu468" => ("starts again with other tie-breaks", "walk"),
        _ => panic!("name the algorithm of {solution} here"),
    };
    let functions = source.lines().filter_map(|line| line.strip_prefix("fn ")?.split_once('('));
    assert!(functions.map(|(name, _)| name).take(2).eq(["main", algorithm]));
    let (before, _) = source.split_once(&format!("\nfn {algorithm}")).unwrap();
    assert!(before.contains(insight) && before.lines().last().unwrap().starts_with("/// "));

    assert!(source.lines().all(|line| line.chars().count() <= 100));
    for word in ["mod ", "pub ", "utf16", "10_000"] {
        assert!(!source.contains(word), "{word}");
    }
    // With no `allow`, a clean build shows that there is no dead code.
    for word in ["allow(", "Display for Square", "OutOfRange"] {
        assert!(!source.contains(word), "{word}");
    }
    assert!(source.lines().count() <= MAX_PLAIN_LINES, "{} lines", source.lines().count());
    let (comments, code): (Vec<&str>, Vec<&str>) = source
        .lines()
        .filter(|it| !it.starts_with("//!"))
        .partition(|it| it.trim().starts_with("//"));
    let quoted = comments.iter().flat_map(|line| line.split('`').skip(1).step_by(2));
    for name in quoted.flat_map(|path| path.split("::")) {
        assert!(code.iter().any(|line| line.contains(name)), "a comment names {name}");
    }
}

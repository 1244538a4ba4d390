//! Whatever is not run is listed, and fails if it was meant to run.

use crate::{project, Outcomes};

#[test]
fn what_is_no_part_of_a_case_is_an_ignored_test() {
    let download = [
        ("inputs/pawn/dl/in/1.txt", "1 1 9 9"),
        ("inputs/pawn/dl/out/1.txt", "2"),
        ("inputs/pawn/dl/2.in", "1 1 9 9"),
        ("inputs/pawn/dl/2.out", "2"),
    ];
    let litter = [
        "case.txt~",
        "dl/#2.in#",
        "dl/2.desc",
        "dl/2.in~",
        "dl/2.out~",
        "dl/LICENSE",
        "dl/config.yml",
        "dl/in/Thumbs.db",
        "dl/input-format.md",
        "dl/out/Thumbs.db",
    ];
    let paths = litter.map(|name| format!("inputs/pawn/{name}"));
    let files = paths.iter().map(|path| (&path[..], "x")).chain(download);
    let outcomes = Outcomes::beside_a_case(&Vec::from_iter(files));
    outcomes.are_green(&["pawn::dl/2", "pawn::dl/in/1"]);
    assert_eq!(outcomes.ignored, litter.map(|name| format!("pawn::{name}")));
    assert_eq!(Outcomes::beside_a_case(&[("inputs/README.md", "")]).ignored, ["README.md::"]);
}

#[test]
fn a_hidden_file_is_not_even_listed() {
    for hidden in ["inputs/.DS_Store", "inputs/pawn/.old/1.in", "inputs/pawn/__MACOSX/._1.out"] {
        let outcomes = Outcomes::beside_a_case(&[(hidden, "7"), ("src/bin/.#pawn.rs", "")]);
        outcomes.are_green(&[]);
        assert!(outcomes.ignored.is_empty());
    }
}

#[test]
fn what_was_meant_to_run_fails() {
    let strays = [
        ("inputs/pawn/tests.zip", "pawn::tests.zip", "unpack it"),
        ("expected/pawn/dl/data.TAR.GZ", "pawn::dl/data.TAR.GZ", "unpack it"),
        ("inputs/tests.7z", "tests.7z::", "unpack it"),
        ("inputs/pawn/case.out", "pawn::case.out", "no input"),
        ("inputs/pawn/other.args", "pawn::other.args", "no input"),
        ("expected/pawn/case.in", "pawn::case.in", "no input"),
        ("expected/pawn/case.args", "pawn::case.args", "no input"),
        ("inputs/pawn.txt", "pawn.txt::", "no solution"),
        ("expected/pawn.out", "pawn.out::", "no solution"),
    ];
    for (file, name, words) in strays {
        Outcomes::beside_a_case(&[(file, "7")]).fail_once(name, &[file, words]);
    }
}

#[test]
fn a_folder_with_files_and_no_case_fails_with_the_names_that_would_pair() {
    let files = [("inputs/pawn/dl/tests/01", "1 1 9 9"), ("inputs/pawn/dl/tests/01.a", "2")];
    Outcomes::beside_a_case(&files).fail_once("pawn::dl", &["inputs/pawn/dl has", "1.in", "1.out"]);
}

#[test]
fn a_solution_is_known_by_its_source() {
    // `tour` is built, but this checkout has no source for it.
    let of_tour = [("inputs/tour/a.txt", "1"), ("expected/tour/a.txt", "1")];
    let with = |source| Outcomes::beside_a_case(&[of_tour[0], of_tour[1], (source, "")]);
    with("src/bin/tour.rs~").fail_once("tour::", &["no solution", "one of pawn"]);
    with("src/bin/tour.rs").are_green(&["tour::a"]);
    with("src/bin/tour/main.rs").are_green(&["tour::a"]);
    Outcomes::beside_a_case(&[("inputs/P1002/1.in", "1 1 9 9"), ("inputs/P1002/1.out", "2")])
        .fail_once("P1002::", &["one of pawn"]);
}

#[test]
#[should_panic(expected = "there is no solution in")]
fn a_run_that_finds_no_solution_fails() {
    Outcomes::of(crate::common::folder_with(&[]).path());
}

#[test]
fn a_solution_without_cases_fails() {
    Outcomes::of(project(&[("inputs/pawn/README.md", "")]).path())
        .fail_once("pawn::", &["no cases"]);
    Outcomes::of(project(&[]).path()).fail_once("pawn::", &["no cases"]);
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_nowhere_or_in_a_circle_is_reported_unless_it_is_hidden() {
    for target in ["gone", "."] {
        let root = project(&crate::CASE);
        let link = |name| std::os::unix::fs::symlink(target, root.path().join(name)).unwrap();
        link("inputs/pawn/.#case.txt");
        Outcomes::of(root.path()).are_green(&["pawn::case"]);
        link("inputs/pawn/case.args");
        Outcomes::of(root.path()).fail_once("pawn::case.args", &["cannot read "]);
    }
}

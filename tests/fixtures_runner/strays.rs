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
        "dl/statement/input.tex",
        "dl/statement/output.tex",
        "gen.py",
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
        ("inputs/pawn/case.out", "pawn::case", "answers differ"),
        ("expected/pawn/case.in", "pawn::case", "answers differ"),
        ("inputs/pawn/other.args", "pawn::/", "no partner"),
        ("expected/pawn/case.args", "pawn::/", "no partner"),
        ("inputs/pawn/mine", "pawn::/", "no partner"),
        ("inputs/mine", "mine::", "no solution"),
        ("inputs/pawn.txt", "pawn.txt::", "no solution"),
        ("expected/pawn.out", "pawn.out::", "no solution"),
    ];
    for (file, name, words) in strays {
        Outcomes::beside_a_case(&[(file, "7")]).fail_once(name, &[file, words]);
    }
}

#[test]
fn in_a_download_a_file_that_is_left_over_fails_only_if_it_may_be_data() {
    let beside_a_download = |path: &str| {
        let download = [("inputs/pawn/dl/a.txt", "1 1 9 9"), ("inputs/pawn/dl/a.out", "2")];
        Outcomes::beside_a_case(&[download[0], download[1], (path, "")])
    };
    let data = [
        ("expected/pawn/dl/info", "dl/"),
        ("inputs/pawn/dl/2.quest", "dl/"),
        ("inputs/pawn/dl/myInput", "dl/"),
        ("inputs/pawn/dl/b.txt", "dl/"),
        ("inputs/pawn/dl/more/outputa.txt", "dl/more/"),
        ("inputs/pawn/dl/in/large/b", "dl/in/large/"),
        ("inputs/pawn/dl/large/b.sol", "dl/large/"),
    ];
    for (path, folder) in data {
        beside_a_download(path).fail_once(&format!("pawn::{folder}"), &[path]);
    }
    for name in ["info", "readme.txt", "notes/list.txt", "input_validators/run", "good/dp2.cpp"] {
        let outcomes = beside_a_download(&format!("inputs/pawn/dl/{name}"));
        outcomes.are_green(&["pawn::dl/a"]);
        assert_eq!(outcomes.ignored, [format!("pawn::dl/{name}")]);
    }
}

#[test]
fn a_download_with_no_case_fails() {
    let files = [("inputs/pawn/dl/sol/correct.cpp", ""), ("inputs/pawn/dl/task.md", "")];
    Outcomes::beside_a_case(&files).fail_once("pawn::dl/", &[files[0].0, files[1].0, "1.out"]);
}

#[test]
fn a_folder_fails_once_and_names_its_first_files_on_both_sides() {
    for answers in ["inputs/pawn/dl/", "inputs/pawn/dl/replies/", "expected/pawn/dl/"] {
        let pair = |n| [format!("inputs/pawn/dl/{n}.in"), format!("{answers}{n}.reply")];
        let paths = Vec::from_iter((1..=40).flat_map(pair));
        let outcomes =
            Outcomes::beside_a_case(&Vec::from_iter(paths.iter().map(|it| (&it[..], ""))));
        outcomes.fail_once("pawn::dl/", &[&paths[0], &paths[1], " more\n", "under expected/"]);
        assert!(outcomes.ignored.is_empty() && outcomes.failed[0].1.lines().count() < 15);
    }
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

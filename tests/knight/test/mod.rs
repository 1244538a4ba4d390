#[cfg(unix)]
mod input_forms;
#[cfg(unix)]
mod judges_rules;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod reruns;
#[cfg(unix)]
mod save;

use crate::common::judges::judges_cases;
use crate::common::process::{binary, capture, Run, PATIENCE};
use crate::common::rustc::compile;
use crate::common::{sweep, OURS};
use crate::{checkout_with, knight_in};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

/// A solution of `pawn` with the fault that its argument names.
pub static FAULTY: LazyLock<PathBuf> = LazyLock::new(|| {
    compile(include_str!("../../programs/faulty-pawn.rs"), &["--edition", "2021"]).0
});

pub fn test(options: &str, command: &[&str]) -> Run {
    let args = ["test"].into_iter().chain(options.split_whitespace()).chain(["--"]);
    knight_in(checkout_with(&[]).path(), &args.chain(command.iter().copied()).collect_vec(), b"")
}

pub fn test_pawn(options: &str, fault: &str) -> Run {
    test(&format!("pawn {options}"), &[FAULTY.to_str().unwrap(), fault])
}

#[track_caller]
pub fn assert_fails(run: &Run, words: &[&str]) {
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(words.iter().all(|word| run.stdout.contains(word)), "{}", run.stdout);
}

/// `knight` gets the pawn's answers from `pawn_paths`, so that program is a separate one.
#[test]
fn a_right_program_passes_for_each_judge() {
    for judge in OURS {
        // The first input that is made for `sgu468` is its largest, so it gets just its fixture.
        let cases = sweep(if judge == "sgu468" { 0 } else { 3 }, 40);
        let options = format!("{judge} --cases {cases} --time-limit 30");
        let report = match judge {
            "pawn" => test(&options, &[FAULTY.to_str().unwrap(), "none"]).answer(),
            _ => test(&options, &[binary(judge).to_str().unwrap()]).answer(),
        };
        assert!(report.starts_with("passed") && report.contains("the slowest took"), "{report}");
    }
    assert!(test("timus1298 --all", &[binary("timus1298").to_str().unwrap()])
        .answer()
        .contains("all 8"));
}

/// The inputs are the smallest of all, as `--all` finds them.
#[test]
fn each_known_fault_gets_its_verdict_and_its_smallest_input() {
    let cases = [
        ("first-row", "wrong answer", "1 2 0 1"),
        ("open-horse", "wrong answer", "1 1 0 1"),
        ("off-board", "wrong answer", "1 1 0 2"),
        ("swapped", "wrong answer", "1 2 0 2"),
        ("crash", "crash with exit code 101", "3 4 0 1"),
    ];
    for (fault, verdict, input) in cases.into_iter().step_by(sweep(2, 1)) {
        let run = test_pawn(&format!("--time-limit 30 --cases {}", sweep(25, 1_000)), fault);
        assert_fails(&run, &[verdict, &format!("input:    {input}\n")]);
        assert_eq!(run.stdout.contains("too large for me"), fault == "crash");
        assert_eq!(run.stdout.contains(&format!("echo {input} | ")), cfg!(unix));
    }
    assert_fails(
        &test_pawn("--time-limit 0.02 --cases 9", "hang"),
        &["time limit exceeded", "1 1 0 1"],
    );
    let (options, overflow) = sweep(("--cases 4", "8-bits"), ("--cases 20", "32-bits"));
    assert_fails(&test_pawn(options, overflow), &["wrong answer", "got:      -"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_flood_is_over_the_output_limit() {
    let run = test_pawn("--time-limit 30", "flood");
    assert_fails(&run, &["output limit exceeded", "input:    1 1 0 1\n"]);
    assert_eq!(run.stdout.contains("echo 1 1 0 1 | "), cfg!(unix));
}

#[test]
fn the_pawn_fixtures_alone_catch_the_classic_faults() {
    let cases = judges_cases("pawn");
    let first_failure = |fault: &str| {
        let failure = cases.iter().find(|case| {
            let mut program = std::process::Command::new(&*FAULTY);
            let run = capture(program.arg(fault), &case.input().unwrap(), PATIENCE);
            run.unwrap().stdout != case.clean_answer()
        });
        failure.map(|case| &case.name)
    };
    assert_eq!(first_failure("none"), None);
    for fault in ["32-bits", "first-row", "open-horse", "off-board"] {
        assert!(first_failure(fault).is_some(), "{fault}");
    }
}

/// The program is also wrong wherever the judge's promises are broken.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn only_legal_inputs_are_given() {
    let cases = 900;
    let report = test_pawn(&format!("--cases {cases}"), "none").answer();
    assert!(report.starts_with(&format!("passed {cases} inputs")), "{report}");
}

#[test]
fn a_solution_without_a_judge_is_diffed_against_its_fixtures() {
    let checkout = checkout_with(&[
        ("inputs/mine/a.txt", b"10 10 4 4"),
        ("expected/mine/a.txt", b"6802\r\n"),
        ("inputs/mine/luogu/day1/b.in", b"6 6 2 3"),
        ("expected/mine/luogu/day1/b.out", b"17"),
        ("inputs/mine/beyond/deeper/c.txt", b"40 40 7 9"),
    ]);
    let test = |fault| {
        let args = ["test", "mine", "--save", "bad.txt", "--", FAULTY.to_str().unwrap(), fault];
        knight_in(checkout.path(), &args, b"")
    };
    assert!(test("none").answer().starts_with("passed 2 fixtures"));
    assert_fails(&test("first-row"), &["-17\n+19", "fixture:  luogu/day1/b"]);
    assert_eq!(fs::read(checkout.path().join("bad.txt")).unwrap(), b"6 6 2 3");
}

#[test]
fn warnsdorff_takes_any_valid_tour_on_boards_up_to_10() {
    let knight = binary("knight");
    let another = [knight.to_str().unwrap(), "solve", "--method=greedy"];
    test("warnsdorff --cases 4 --time-limit 30", &another).answer();
    let too_few = [knight.to_str().unwrap(), "solve", "--method=warnsdorff", "--limit=99"];
    assert_fails(&test("warnsdorff --size 10 --cases 1", &too_few), &["input:    10 "]);
}

#[test]
fn what_cannot_be_tested_is_exit_2() {
    test("tour", &["./gone"]).says(2, "cannot start ./gone");
    test("rook", &["x"]).says(2, "unknown solution `rook`");
    test("pawn", &[]).says(2, "<COMMAND>");
    test("pawn --cases 0 --loose", &["x"]).says(2, "--loose");
    for seconds in ["0", "nan", "1e99", "soon"] {
        test(&format!("pawn --time-limit {seconds}"), &["x"]).says(2, "positive number");
    }
    for mebibytes in ["0", "nan", "inf", "64M"] {
        test(&format!("pawn --memory-limit {mebibytes}"), &["x"]).says(2, "positive number");
    }
}

#[test]
#[cfg(unix)]
fn a_command_that_cannot_start_gets_the_likely_cause() {
    let files = ["mine", "mine.cpp", "mine.py"].map(|name| (name, &b"text"[..]));
    let cases = [
        ("mine", "write `-- ./mine`"),
        ("./mine", "has to be executable"),
        ("./mine.cpp", "compile it"),
        ("mine.py", "write `-- python3 mine.py`"),
        ("java Main", "\"java Main\" is two words"),
    ];
    for (command, cause) in cases {
        crate::knight(&["test", "timus1298", "--", command], &files, b"").says(2, cause);
    }
}

#[cfg(unix)]
mod with_a_shell {
    use super::*;
    use crate::folder_with;
    use std::path::Path;

    /// The inputs that a run in `place` gives to `pawn`, a line each.
    fn given(place: &Path, options: &str) -> Vec<String> {
        let (folder, program) = (folder_with(&[]), binary("pawn"));
        let log = folder.path().join("log");
        let script = r#"input=$(cat); echo $input >> "$1"; echo "$input" | "$0""#;
        let line = format!("test pawn --time-limit 30 {options} -- sh -c");
        let command = [script, program.to_str().unwrap(), log.to_str().unwrap()];
        knight_in(place, &line.split(' ').chain(command).collect_vec(), b"").answer();
        fs::read_to_string(log).unwrap().lines().map(String::from).sorted().collect()
    }

    #[test]
    fn a_fixture_is_compared_by_its_bytes() {
        let files: [(&str, &[u8]); 2] =
            [("inputs/mine/a.txt", b"1"), ("expected/mine/a.txt", b"\xca\xc7")];
        let checkout = checkout_with(&files);
        let test =
            |bytes| knight_in(checkout.path(), &["test", "mine", "--", "printf", bytes], b"");
        assert!(test(r"\312\307").answer().starts_with("passed 1 fixture"));
        assert_fails(&test(r"\267\361"), &[r"-\xca\xc7", r"+\xb7\xf1"]);
    }

    #[test]
    fn only_the_fixtures_that_the_judge_could_give_are_tried() {
        let checkout = checkout_with(&[
            ("inputs/pawn/luogu/day1/downloaded.in", b"8 6\r\n0 4\r\n"),
            ("inputs/pawn/typed.txt", b"(9,9) (1,1)"),
            ("inputs/pawn/beyond/deeper/left-out.txt", b"7 7 3 3"),
            ("inputs/pawn/horse-on-start.txt", b"6 6 0 0"),
            ("inputs/pawn/too-large.txt", b"40 40 5 5"),
        ]);
        assert_eq!(given(checkout.path(), "--cases 0"), ["6 6 3 3", "8 6 0 4", "9 9 1 1"]);
    }

    #[test]
    fn outside_a_checkout_the_examples_stand_in_for_the_fixtures() {
        let nowhere = folder_with(&[]);
        let inputs = given(nowhere.path(), "--cases 0");
        assert!(inputs.len() == 11 && inputs.contains(&"6 6 3 3".to_string()), "{inputs:?}");
        let line = ["test", "acwing1116", "--cases", "0", "--time-limit", "30", "--"];
        let program = binary("acwing1116");
        let args = [&line[..], &[program.to_str().unwrap()]].concat();
        assert!(knight_in(nowhere.path(), &args, b"").answer().starts_with("passed 6 inputs"));
    }

    #[test]
    fn a_download_is_paired_as_cargo_test_pairs_it() {
        let input = crate::common::utf16("6 6 3 3\r\n", u16::to_le_bytes);
        let checkout = checkout_with(&[
            ("inputs/mine/dl/input1.txt", &input),
            ("inputs/mine/dl/output1.txt", b"6 6 3 3"),
            ("inputs/mine/dl/config.yaml", b""),
            ("inputs/pawn/in/a.txt", b"9 9 1 1"),
            ("inputs/pawn/out/a.txt", b"8 8 1 1"),
        ]);
        assert_eq!(given(checkout.path(), "--cases 0"), ["6 6 3 3", "9 9 1 1"]);
        let test = |program| knight_in(checkout.path(), &["test", "mine", "--", program], b"");
        let run = test("cat");
        assert!(run.stdout.starts_with("passed 1 fixture"), "{run:?}");
        assert_eq!(run.stderr, "no part of a case: dl/config.yaml\n");
        assert_fails(&test("true"), &["fixture:  dl/input1", "repeat:   iconv -f UTF-16"]);

        for solution in ["mine", "pawn"] {
            fs::write(checkout.path().join("inputs").join(solution).join("more.zip"), "").unwrap();
        }
        test("cat").says(2, "unpack it");
        let run = knight_in(checkout.path(), &["test", "pawn", "--", "true"], b"");
        assert!(
            run.stderr.starts_with("not tried: ") && run.stderr.contains("more.zip"),
            "{run:?}"
        );
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "slow")]
    fn the_seed_decides_the_inputs() {
        let checkout = checkout_with(&[]);
        let [one, again, other] =
            [1, 1, 2].map(|seed| given(checkout.path(), &format!("--cases 17 --seed {seed}")));
        assert!(one.len() == 17 && one == again && one != other);
    }

    #[test]
    fn any_valid_tour_passes_and_loose_finds_it_in_any_text() {
        let [knight, tour] =
            ["knight", "tour"].map(|name| binary(name).to_str().unwrap().to_string());
        test("tour --cases 4 --time-limit 30", &[&knight, "solve", "--method", "greedy"]).answer();
        let chatty = ["sh", "-c", "echo Tour 1:; \"$0\" | sed s/IMPOSSIBLE/none/", &tour];
        assert_fails(&test("tour --cases 4", &chatty), &["\"Tour\"", "--loose", "5 0 0"]);
        test("tour --cases 4 --loose", &chatty).answer();
    }

    #[test]
    fn a_count_that_is_not_reset_is_found_with_two_cases() {
        let script = "\"$0\" | awk '{ print sum += $1 }'";
        let run = test(
            "acwing1116 --cases 0",
            &["sh", "-c", script, binary("acwing1116").to_str().unwrap()],
        );
        assert_fails(&run, &["in case 2", r"printf '%s\n' 2 '"]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn nothing_is_left_running_even_after_ctrl_c_or_a_hangup() {
        // Even under `nohup`, a child of a process that catches a hangup does not ignore one.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
        // The program's parent is the launcher, and that one's parent is the `knight` we started.
        let endings = [
            ("kill -SEGV $$", 1),
            ("kill -INT $PPID; sleep 600", 130),
            ("kill -HUP $PPID $(cut -d' ' -f4 /proc/$PPID/stat); sleep 600", 130),
            ("kill -TERM $(cut -d' ' -f4 /proc/$PPID/stat); sleep 600", 130),
        ];
        for (last, code) in endings {
            let folder = folder_with(&[]);
            let script = format!(
                "read n; sleep 600 & echo $! >> ids; setsid sleep 600 & echo $! >> ids; {last}"
            );
            let run =
                knight_in(folder.path(), &["test", "timus1298", "--", "sh", "-c", &script], b"");
            assert_eq!(
                (run.code, run.stdout.contains("SIGSEGV")),
                (Some(code), code == 1),
                "{run:?}"
            );
            for id in fs::read_to_string(folder.path().join("ids")).unwrap().lines() {
                assert!(!PathBuf::from("/proc").join(id).exists(), "{id} is still running");
            }
        }
    }
}

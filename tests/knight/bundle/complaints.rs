//! What `knight bundle` says of a file that a judge would not build as it stands.

use crate::common::fixture::root;
use crate::common::process::{capture, command, PATIENCE};
use crate::common::sweep;
use crate::knight;
use crate::knight::bundle::{bundle, bundle_with, compile_and_run, programs};
use std::fs;

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_file_that_cannot_be_bundled_gets_the_cause() {
    let remedies = [
        "mod name { ... }",
        "another crate",
        "if this file builds with cargo",
        "line 2: error[E0308]",
    ];
    for (file, remedy) in itertools::zip_eq(programs("refused"), remedies) {
        bundle(&fs::read_to_string(file).unwrap()).says(2, remedy);
    }
    let elsewhere = format!("fn main() {{ include_str!({:?}); }}", root().join("LICENSE"));
    let cases = [
        (elsewhere.as_str(), "cannot read another file"),
        ("\nuse rand::rand; fn main() { rand() }", "line 2: error[E0432]"),
        ("extern crate num; fn main() { num::one() }", "another crate"),
        ("fn main() {\n\n proconio::input!(a: Vec<u8>);\n}", "line 3: "),
        ("\nmacro_rules! again { () => { again!() } } fn main() { again!() }", "line 2: error"),
        ("pub(crate) mod helper;", "cannot read another file"),
        ("const T: &str = include_str!(\"t.txt\");", "cannot read another file"),
        ("fn main() {", "line 1: error: this file contains an unclosed delimiter"),
        ("fn main() {\n let a = (1;\n let b = 2;\n}", "line 2: error: mismatched closing"),
        ("fn main() {\n let x = ;\n}", "mine.rs:2:"),
        ("", "`main` function not found"),
        ("use itertools::Either; fn main() { Either::Left(1); }", "part of itertools 0.14; if"),
        ("use proconio::input_once; fn main() { input_once!(n: u8); }", "proconio 0.5; if"),
        ("use {itertools::*, proconio::*}; fn main() { (0..2).newer(); }", "0.5 and itertools"),
        ("#[proconio::derive_readable] struct A; fn main() {}", "part of proconio 0.5; if"),
    ];
    for (source, cause) in cases {
        bundle(source).says(2, cause);
    }
    let run = bundle(
        "use knight_oj::{io, solver::Rook, solver::search::Search};\nfn main() { io::shout() }",
    );
    for cause in ["no `Rook`", "could not find `search`", "cannot find function `shout`"] {
        run.says(2, cause);
    }
    bundle(&" ".repeat(200_000)).says(2, "128 KiB");
    knight(&["bundle", "pwan"], &[], b"").says(2, "unknown solution `pwan`");
    knight(&["bundle", "gone.rs"], &[], b"").says(2, "cannot read gone.rs");
}

#[test]
fn an_error_that_comes_after_the_type_check_is_found_too() {
    let sources = [
        "fn main() {\n let far = 1 << 60; print!(\"{far}\") }",
        "fn main() { proconio::input!(n: u8);\n print!(\"{}\", [n; 2][2]) }",
        "fn go(f: impl Fn()) {\n go(|| f()) }\nfn main() { go(|| ()) }",
    ];
    for (source, flag) in
        itertools::iproduct!(&sources[..sweep(1, 3)], &["--plain", ""][..sweep(1, 2)])
    {
        let run = bundle_with(flag, source);
        run.says(2, "line 2: error");
        run.says(2, "mine.rs:2:");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_large_static_array_is_no_obstacle() {
    let source = "static mut SUMS: [[u64; 5000]; 5000] = [[0; 5000]; 5000];
        fn main() { unsafe { SUMS[1][2] = 3 } }";
    assert!(bundle(source).answer().starts_with(source));
}

#[test]
fn a_debug_only_module_of_the_library_is_left_out() {
    let checkout = crate::folder_with(&[
        ("Cargo.toml", b"name = \"knight-oj\""),
        ("src/lib.rs", b"#[cfg(debug_assertions)]\nmod local;\npub fn answer() {}\n"),
        ("mine.rs", b"fn main() { knight_oj::answer() }"),
    ]);
    let run = crate::knight_in(checkout.path(), &["bundle", "--keep-crates", "mine.rs"], b"");
    assert!(run.answer().contains("fn answer"));
}

#[test]
fn our_remedy_comes_straight_after_the_error() {
    let cases = [
        ("fn main() { (0..2).minmax(); } use itertools::Itertools;", "if this file builds"),
        ("use itertools::Unique; fn main() { None::<Unique<std::ops::Range<u8>>>; }", "if this"),
        ("use {knight_oj::io::run, proconio::*}; fn main() { run() }", "CHANGELOG.md"),
        (
            "use itertools::*; fn main() { let _: structs::Powerset<std::ops::Range<u8>> = (0..2).powerset(); }",
            "impl Iter",
        ),
        ("#[proconio::fastout] fn main() { std::thread::spawn(move || println!()); }", "a thread"),
    ];
    for (source, remedy) in &cases[..sweep(1, cases.len())] {
        let run = bundle(source);
        run.says(2, "line 1: error[E0");
        let help = run.stderr.lines().nth(2).unwrap();
        assert!(help.starts_with("help: ") && help.contains(remedy), "{}", run.stderr);
    }
}

#[test]
fn what_std_has_not_made_stable_is_blamed_on_the_compiler_unless_itertools_has_it() {
    let with_itertools = |code| bundle(&format!("use itertools::*; fn main() {{ {code}; }}"));
    let run = with_itertools("std::intrinsics::likely(true)");
    run.says(2, "too old");
    assert!(!run.stderr.contains("stand-in"), "{}", run.stderr);
    with_itertools("(0..2).intersperse(7)").says(2, "the stand-in lacks");
}

#[test]
#[cfg(unix)]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn an_old_compiler_is_blamed_for_a_name_that_is_of_neither_crate() {
    let old_rustc =
        "#!/bin/sh\ncase \"$*\" in *2024*) exit 1;; esac\nPATH=${PATH#*:} exec rustc \"$@\"";
    let cases = [
        ("9u32.of_next_year()", true),
        ("std::iter::of_next_year(1)", true),
        ("(0..2).minmax()", false),
        ("proconio::input_once!(n: u8)", false),
    ];
    for (code, is_too_new) in cases {
        let line = format!(
            "echo 'use itertools::Itertools; fn main() {{ {code}; }}' > mine.rs
            rm Cargo.toml; install mine.sh rustc; PATH=$PWD:$PATH knight bundle mine.rs"
        );
        let run = crate::shell(&line, old_rustc);
        run.says(2, if is_too_new { "too old" } else { "the stand-in lacks" });
        assert_eq!(run.stderr.contains("stand-in"), !is_too_new, "{}", run.stderr);
    }
}

/// Each would build, and print something else than it does with the real crate.
#[test]
fn a_name_that_the_stand_in_lacks_never_finds_another_item() {
    let files = programs("namesakes").into_iter().take(sweep(1, usize::MAX));
    for (file, flag) in itertools::iproduct!(files, sweep(&["--plain"][..], &["", "--plain"])) {
        bundle_with(flag, &fs::read_to_string(&file).unwrap()).says(2, "the stand-in lacks it");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_slip_that_no_crate_explains_gets_no_remedy() {
    let sources = [
        "fn main() { [1].iter().sorted(); prinln!(); solev(); io::stdin(); }",
        "use itertools::Itertools; fn main() { let a: u8 = (0..2).join(\"\"); }",
        "use itertools::Itertools; fn main() { let a = 1 a; }",
        "use num::Integer; fn main() { let a: u8 = \"\"; }",
        "use std::colections::HashMap; fn main() {}",
    ];
    for source in sources {
        let run = bundle(source);
        assert!(run.code == Some(2) && !run.stderr.contains("\n\nhelp:"), "{}", run.stderr);
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_slip_beside_a_crate_keeps_rustcs_advice_and_is_not_blamed_on_the_stand_in() {
    let run = bundle("use itertools::Itertools; use proconio::input; fn main() { max(1, 2); }");
    run.says(2, "use std::cmp::max;");
    assert!(!run.stderr.contains("`max` is part of"), "{}", run.stderr);
    // The versions that it names are the ones that the stand-ins are tested against.
    for name in ["itertools", "proconio"] {
        let manifest = include_str!("../../../Cargo.toml");
        let (_, rest) = manifest.split_once(&format!("\n{name} = \"")).unwrap();
        run.says(2, &format!("{name} {}", rest.split('"').next().unwrap()));
    }
}

#[test]
fn needless_imports_of_other_crates_are_dropped_with_a_note() {
    let source = "#[macro_use]\nextern crate maplit;\n#[cfg(all())]\n/** Why. */\nuse num::*;\n\
        use {rand::{seq::index, Rng}, std::cmp::max};\nuse petgraph::algo::dijkstra;\n\
        enum Side { Left }\nuse Side::*;\n\
        fn main() { let (index, dijkstra, _) = (1, 2, Left); print!(\"{}\", max(index, dijkstra)) }";
    let run = bundle(source);
    let note =
        "dropped the imports of maplit, num, petgraph, rand, which the program does not need\n";
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), note));
    assert_eq!(compile_and_run(&run.stdout, b""), "2");
}

#[test]
fn what_is_used_of_another_crate_is_refused_with_the_remedy() {
    let sources = [
        "use num::integer::gcd; fn main() { gcd(1, 2); }",
        "use num::Integer; fn main() { 4u8.gcd(&6); }",
        "use num::*; fn main() { BigInt::from(1); }",
        "fn main() { num::pow(2, 3); }",
        // Without its import, this would quietly mean something else.
        "use std::collections::*; use indexmap::IndexMap as HashMap; fn main() { HashMap::<u8, u8>::new(); }",
    ];
    for source in &sources[..sweep(1, 5)] {
        bundle(source).says(2, "paste in what you use of another crate");
    }
}

#[test]
fn it_warns_at_the_users_own_line_if_luogu_would_not_compile_it() {
    let sources = [
        "// Edition 2024 has one more keyword.\n\nfn main() {\n\n    let gen = 1;\n}",
        "use proconio::input;\n\nfn main() {\n    input! { gen: u32 }\n    print!(\"{}\", gen);\n}",
    ];
    for (source, flag) in itertools::iproduct!(sources, ["", "--plain"]).take(sweep(1, 4)) {
        let run = bundle_with(flag, source);
        assert!(run.code == Some(0) && run.stdout.contains("fn main"), "{run:?}");
        assert!(run.stderr.contains("Luogu") && run.stderr.contains("mine.rs:5:"), "{run:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn any_edition_will_do() {
    let run = bundle("fn main() { let async = 1; }");
    assert!(run.code == Some(0) && run.stderr.contains("edition 2015"), "{run:?}");
}

#[test]
#[cfg(unix)]
fn rustc_starts_in_the_users_folder_but_finds_and_leaves_no_file_there() {
    // As rustup's does, this one chooses a compiler by the folder.
    let proxy = "#!/bin/sh\n[ -f pinned ] && PATH=${PATH#*:} exec rustc \"$@\"";
    let line = "rm Cargo.toml; install mine.sh rustc; touch pinned helper.rs
        echo 'mod helper; fn main() {}' > a.rs; echo 'fn main() {}' > b.rs; before=$(ls -A)
        for file in a.rs b.rs; do PATH=$PWD:$PATH knight bundle $file; done
        [ \"$(ls -A)\" = \"$before\" ]";
    let run = crate::shell(line, proxy);
    assert!(run.code == Some(0) && run.stdout.starts_with("fn main() {}\n//"), "{run:?}");
    assert!(
        run.stderr.contains("a.rs: line 1: ") && run.stderr.contains("another file"),
        "{run:?}"
    );
}

#[test]
fn a_panic_unwinds_as_it_does_on_a_judge() {
    bundle("#[cfg(panic = \"abort\")] fn main() {}").says(2, "`main` function not found");
}

#[test]
fn with_no_rustc_only_a_bundle_that_keeps_its_crates_is_made() {
    let with_no_rustc = |line| capture(command(line).env("PATH", ""), b"", PATIENCE).unwrap();
    with_no_rustc("knight bundle pawn").says(2, "no working rustc");
    with_no_rustc("knight bundle --plain pawn").says(2, "no working rustc");
    assert!(with_no_rustc("knight bundle --keep-crates pawn").answer().contains("fn main"));
}

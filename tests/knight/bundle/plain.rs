//! `knight bundle --plain` on a user's own file. Ours are in `tests/submissions`.

use crate::common::rustc::compile;
use crate::knight;
use crate::knight::bundle::{bundle_to_run, bundle_with, compile_and_run, converse};

fn plain(source: &str) -> String {
    bundle_with("--plain", source).answer()
}

#[test]
fn the_small_reader_answers_on_the_enter_that_completes_its_input() {
    let source = r#"
        use knight_oj::io::{print_board, Reader};
        use proconio::input;
        fn main() {
            let mut reader = Reader::expecting("a b c", "such as `1 2 3`");
            input!(from &mut reader, a: usize, b: usize);
            print_board(&[vec![a], vec![b]]);
            input!(from &mut reader, c: usize);
            reader.finish();
            println!("{c}");
        }"#;
    let bundled = bundle_to_run("--plain", source);
    assert!(!bundled.contains("mod "), "{bundled}");
    let (program, _) = compile(&bundled, &["--edition", "2021"]);
    converse(&program, &[("8\n6\n", "8\n6\n"), ("\n7\n", "7\n")]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_users_file_gets_no_modules_and_no_long_lines() {
    let source =
        "//! Mine.\n\nuse itertools::Itertools;\nuse proconio::{fastout, input, marker::*};\n\
        use std::collections::*;\n\n#[fastout]\nfn main() {\n    input! { a: [Usize1; 3] }\n    \
        println!(\"{}\", BTreeSet::from_iter(a).iter().join(\" \"));\n}\n";
    let bundled = plain(source);
    assert!(bundled.starts_with("//! Mine.\n") && !bundled.contains("mod "), "{bundled}");
    assert!(bundled.lines().all(|line| line.len() <= 100), "{bundled}");
    assert_eq!(compile_and_run(&bundled, b"3 1 3"), "0 2\n");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn the_librarys_imports_go_to_the_top_level() {
    let source = "fn main() {\nuse knight_oj::io::print_line;\nprint_line(7);\n}";
    assert_eq!(compile_and_run(&plain(source), b""), "7\n");
}

/// In one scope with the library, each of these would fail to build or print something else.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_name_that_the_library_has_too_keeps_its_meaning() {
    let cases = [
        "trait Shade { fn colour(self) -> usize; }
        impl Shade for Square { fn colour(self) -> usize { 7 } }
        fn main() { let _ = knight_oj::solver::find_tour; print!(\"{}\", Square::new(0, 0).colour()) }",
        "mod mine { pub const BASE: u8 = 7; }
        use mine::*;
        fn main() { pawn_paths(Square::new(0, 0), Square::new(5, 5)); print!(\"{}\", BASE) }",
        "struct Count(u8);
        fn main() { let _ = pawn_paths; print!(\"{}\", Count(7).0) }",
        "\n\n\n\n\nfn main() { let _ = pawn_paths; print!(\"{}\", line!()) }",
    ];
    for case in cases {
        let bundled = plain(&format!("use knight_oj::solver::{{pawn_paths, Square}};\n{case}"));
        assert_eq!(compile_and_run(&bundled, b""), "7", "{case}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn it_falls_back_on_more_where_the_small_stand_ins_would_not_do() {
    let reads_a_list =
        "fn main() { let mut reader = knight_oj::io::Reader::expecting(\"a b\", \"\");
        proconio::input!(from &mut reader, a: [usize; 2]); }";
    let run = bundle_with("--plain", reads_a_list);
    assert!(run.code == Some(0) && run.stderr.contains("nothing is left out"), "{run:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn tour_takes_the_full_bundle() {
    let plain = knight(&["bundle", "--plain", "tour"], &[], b"");
    assert_eq!(plain.stdout, knight(&["bundle", "tour"], &[], b"").answer());
    assert!(plain.stderr.contains("nothing is left out"), "{}", plain.stderr);
}

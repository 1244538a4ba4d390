use crate::common::process::{capture, Run, PATIENCE};
use crate::common::rustc::compile;
use crate::knight;
use std::process::Command;
use tempfile::TempDir;

fn bundle(source: &str) -> Run {
    knight(&["bundle", "mine.rs"], &[("mine.rs", source.as_bytes())], b"")
}

fn bundle_and_run(source: &str, input: &str) -> String {
    let folder = TempDir::new().unwrap();
    let program = compile(&bundle(source).answer(), &["--edition", "2021"], folder.path());
    capture(&mut Command::new(program), input.as_bytes(), PATIENCE).unwrap().answer()
}

#[test]
fn it_holds_the_solution_first_and_only_the_modules_reached() {
    let [pawn, tour] = ["pawn", "tour"].map(|name| knight(&["bundle", name], &[], b"").answer());
    assert!(
        pawn.starts_with("//! Luogu P1002") && pawn.find("fn main") < pawn.find("mod knight_oj")
    );
    assert!(
        pawn.contains("mod count") && !pawn.contains("mod search") && !pawn.contains("mod marker")
    );
    assert!(
        tour.contains("mod search") && !tour.contains("mod count") && !tour.contains("#[test]")
    );
    assert_eq!(bundle("fn main() {}\n").answer(), "fn main() {}\n");
}

#[test]
fn a_users_file_may_use_the_everyday_input_forms() {
    let source = r#"
        use knight_oj::solver::{count_paths, Square};
        use proconio::{input, marker::Usize1};
        fn main() {
            input! { n: usize, mut horses: [(Usize1, usize); n], }
            input!((rows, cols): (usize, usize), grid: [[i64; 2]; 1]);
            horses.reverse(); // 过河卒: this comment survives
            for (row, col) in horses {
                println!("{}", count_paths(Square::new(rows, cols), Square { row, col }).unwrap());
            }
            println!("{grid:?}");
        }"#;
    let saved_on_windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert!(bundle(&saved_on_windows).answer().contains("过河卒: this comment survives"));
    assert_eq!(bundle_and_run(&saved_on_windows, "2\r\n4 3\n4 2\n6 6 -1 5"), "17\n6\n[[-1, 5]]\n");
}

#[test]
fn a_users_file_may_name_the_library_in_any_way() {
    let source = r#"
        use std::*;
        use {knight_oj as library, knight_oj::solver::{self, *}};
        mod inner {
            pub fn side() -> usize { ::knight_oj::solver::MAX_PAWN_TARGET }
        }
        macro_rules! show { ($value:expr) => { knight_oj::io::print_line($value).unwrap() }; }
        fn main() {
            let board = library::solver::Board::new(cmp::min(5, inner::side()), 5).unwrap();
            show!(solver::tour_exists(board, Square::new(0, 0), Kind::Open).is_ok());
            show!([1, 2].iter().sum::<u64>().min(u64::MAX));
        }"#;
    assert_eq!(bundle_and_run(source, ""), "true\n3\n");
}

#[test]
fn a_file_that_cannot_be_bundled_gets_the_cause() {
    let cases = [
        ("\nuse itertools::Itertools;", "line 2: `itertools` is another crate"),
        ("use rand::rand;", "`rand` is another crate"),
        ("fn main() { println!(\"{}\", rand::random::<u8>()); }", "`rand` is another crate"),
        ("extern crate num;", "`num` is another crate"),
        ("#[macro_use] extern crate proconio;", "import with `use proconio::"),
        ("use proconio;", "import with `use proconio::"),
        ("use knight_oj::solver::Rook;", "unknown name `Rook`"),
        ("use knight_oj::solver::search::Search;", "unknown name `search`"),
        ("use knight_oj::io; fn main() { io::shout() }", "unknown name `shout`"),
        ("use proconio::fastout;", "unknown name `fastout`"),
        ("mod helper;", "`mod helper;` is in another file"),
        ("const T: &str = include_str!(\"t.txt\");", "`include_str!` needs another file"),
        ("fn main() {\n let x = ;\n}", "line 2: syntax error"),
        ("fn main() {", "line 1: syntax error"),
        ("", "no `fn main`"),
    ];
    for (source, cause) in cases {
        bundle(source).says(2, cause);
    }
    bundle(&" ".repeat(200_000)).says(2, "128 KiB");
    for (open, close) in [("(", ")"), ("&", ""), ("V<", ">"), ("a::", "")] {
        bundle(&format!("type X = {}u8{};", open.repeat(40_000), close.repeat(40_000)))
            .says(2, "nested too deeply");
    }
    knight(&["bundle", "pwan"], &[], b"").says(2, "unknown solution `pwan`");
    knight(&["bundle", "gone.rs"], &[], b"").says(2, "cannot read gone.rs");
}

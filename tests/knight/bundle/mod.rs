mod complaints;
mod plain;
mod switches;

use crate::common::fixture::root;
use crate::common::judges::judges_cases;
use crate::common::process::{capture, finish, run, text, Run, PATIENCE};
use crate::common::rustc::{compile, compile_cleanly, knows_edition};
use crate::common::{sweep, utf16, OURS, THOROUGH};
use crate::runner::{listing::built_by_cargo, replay::Program};
use crate::{folder_with, knight, knight_in};
use itertools::{iproduct, Itertools};
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub fn bundle(source: &str) -> Run {
    bundle_with("", source)
}

pub fn bundle_with(flag: &str, source: &str) -> Run {
    let args = ["bundle", "mine.rs", flag];
    knight(&args[..2 + flag.len().min(1)], &[("mine.rs", source.as_bytes())], b"")
}

/// For a test that compiles the bundle itself. In a quick run, a `rustc` that finds no fault saves
/// the bundler's own compilation.
pub fn bundle_to_run(flag: &str, source: &str) -> String {
    #[cfg(unix)]
    if !THOROUGH {
        let folder = folder_with(&[("mine.rs", source.as_bytes())]);
        std::os::unix::fs::symlink(which::which("true").unwrap(), folder.path().join("rustc"))
            .unwrap();
        let mut knight = crate::common::process::command(&format!("knight bundle mine.rs {flag}"));
        knight.current_dir(&folder).env("PATH", folder.path());
        return capture(&mut knight, b"", PATIENCE).unwrap().answer();
    }
    bundle_with(flag, source).answer()
}

fn without_mark(bundle: &str) -> &str {
    bundle.rsplit_once("\n// Bundled by knight-oj").unwrap().0
}

pub fn compile_and_run(bundle: &str, input: &[u8]) -> String {
    let (program, _) = compile(bundle, &["--edition", "2021"]);
    capture(&mut Command::new(program), input, PATIENCE).unwrap().answer()
}

/// Types each text through a pipe that stays open, and waits for its reply before the next.
pub fn converse(program: &Path, turns: &[(&str, &str)]) {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let watchdog = std::thread::spawn(move || finish(&mut child, PATIENCE));
    for (keys, reply) in turns {
        keyboard.write_all(keys.as_bytes()).unwrap();
        assert_eq!(text((&mut screen).take(reply.len() as u64)), *reply, "after {keys:?}");
    }
    assert_eq!(watchdog.join().unwrap(), Ok(Some(0)));
}

pub fn programs(folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(root().join("tests/programs").join(folder)).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    let programs = files.filter(|file| file.extension().unwrap() == "rs").sorted().collect_vec();
    assert!(!programs.is_empty());
    programs
}

/// The `.in` and the `.out` of a program.
fn input_and_output(file: &Path) -> (Vec<u8>, String) {
    let input = fs::read(file.with_extension("in")).unwrap_or_default();
    (input, fs::read_to_string(file.with_extension("out")).unwrap())
}

#[test]
fn a_bundle_prints_what_its_source_prints() {
    let is_run = |file: &PathBuf| THOROUGH || file.ends_with("fastout-in-a-cfg-attr.rs");
    let files = programs("works").into_iter().filter(is_run);
    for (file, flag) in iproduct!(files, sweep(&[""][..], &["", "--plain"])) {
        let bundled = bundle_to_run(flag, &fs::read_to_string(&file).unwrap());
        let (input, expected) = input_and_output(&file);
        assert_eq!(compile_and_run(&bundled, &input), expected, "{file:?} {flag}");
    }
}

/// Builds each file with cargo and the real crates, and gives the folder of the programs.
fn build_with_real_crates(name: &str, files: &[PathBuf], more_dependencies: &str) -> PathBuf {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let package = scratch.join(name);
    let mut manifest = format!(
        "package = {{ name = '{name}', edition = '2021' }}\n[workspace]\n[dependencies]\n\
         itertools = '*'\nproconio = {{ version = '*', features = ['derive'] }}\n{more_dependencies}\n"
    );
    for file in files {
        manifest += &format!("[[bin]]\nname = {:?}\npath = {file:?}\n", file.file_stem().unwrap());
    }
    fs::create_dir_all(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&package).args(["build", "--offline", "--target-dir", "../real-crates"]);
    let build = capture(&mut cargo, b"", PATIENCE * 10).unwrap();
    assert_eq!(build.code, Some(0), "{}", build.stderr);
    scratch.join("real-crates/debug")
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn each_out_file_is_what_the_real_crates_print() {
    let ours = format!("knight-oj = {{ path = {:?}, default-features = false }}", root());
    let built = build_with_real_crates("as-written", &programs("works"), &ours);
    for file in programs("works") {
        let program = built.join(file.file_stem().unwrap());
        let (input, expected) = input_and_output(&file);
        let printed = capture(&mut Command::new(program), &input, PATIENCE).unwrap().answer();
        assert_eq!(printed, expected, "{file:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_bundle_that_keeps_its_crates_builds_with_the_real_ones() {
    let folder = TempDir::new().unwrap();
    let bundles = iproduct!(OURS, ["", "--plain"]).collect_vec();
    let name = |(solution, flag): &(&str, &str)| format!("kept-{solution}{flag}");
    let files = bundles.iter().map(|bundle @ (solution, flag)| {
        let file = folder.path().join(name(bundle) + ".rs");
        let text = run(&format!("knight bundle --keep-crates {solution} {flag}"), "");
        assert_eq!(text.code, Some(0), "{}", text.stderr);
        fs::write(&file, text.stdout).unwrap();
        file
    });
    let built = build_with_real_crates("kept", &files.collect_vec(), "");
    for bundle in &bundles {
        for case in judges_cases(bundle.0) {
            let program = Program { file: built.join(name(bundle)), ..built_by_cargo(bundle.0) };
            assert_eq!(program.replay(&case), Ok(()), "{bundle:?}");
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn every_stand_in_builds_cleanly_under_every_edition() {
    let files = [
        "benches/speed/programs/adaptors.rs",
        "tests/programs/works/format.rs",
        "tests/programs/works/more-of-itertools.rs",
    ];
    for (file, flag) in iproduct!(files, ["", "--plain"]) {
        let bundled = bundle_with(flag, &fs::read_to_string(root().join(file)).unwrap()).answer();
        for edition in ["2015", "2018", "2021", "2024"].into_iter().filter(|it| knows_edition(it)) {
            let flags = ["--edition", edition, "--emit=metadata", "-Funsafe_code"];
            compile_cleanly(&bundled, &flags);
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn it_holds_the_solution_first_and_only_what_is_used() {
    let pawn = knight(&["bundle", "pawn"], &[], b"").answer();
    let tour = knight(&["bundle", "tour"], &[], b"").answer();
    assert!(pawn.starts_with("//! Luogu P1002"));
    assert!(pawn.find("fn main").unwrap() < pawn.find("mod knight_oj").unwrap());
    assert!(pawn.contains("struct Count") && !pawn.contains("Search") && !pawn.contains("Usize1"));
    assert!(tour.contains("struct Search") && !tour.contains("Count") && !tour.contains("#[test]"));
    assert!(!pawn.contains("fn colour") && !tour.contains("proconio"));
    assert_eq!(without_mark(&bundle("fn main() {}\n").answer()), "fn main() {}");

    let template =
        "use itertools::{chain, iproduct, zip, Itertools};\nuse proconio::{fastout, input, marker::*};\n";
    assert!(bundle(&format!("{template}fn main() {{}}")).answer().len() < 500);
    let joins = bundle(&format!("{template}fn main() {{ (0..2).join(\"\"); }}")).answer();
    assert_eq!(joins.matches("fn ").count(), 2, "{joins}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_users_file_may_use_the_everyday_input_forms() {
    let source = r#"
        use knight_oj::solver::{pawn_paths, Square};
        use proconio::{input, marker::Usize1};
        fn main() {
            input! { n: usize, mut horses: [(Usize1, usize); n], }
            input!((rows, cols): (usize, usize), grid: [[i64; 2]; 1]);
            horses.reverse(); // 过河卒: this comment survives
            for (row, col) in horses {
                println!("{}", pawn_paths(Square::new(rows, cols), Square { row, col }));
            }
            println!("{grid:?}");
        }"#;
    let saved_on_windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let bundled = bundle_with("--plain", &saved_on_windows).answer();
    assert!(bundled.contains("过河卒: this comment survives"));
    assert_eq!(compile_and_run(&bundled, b"2\r\n4 3\n4 2\n6 6 -1 5"), "17\n6\n[[-1, 5]]\n");
}

#[test]
fn a_reader_gives_out_the_digits_as_they_were_typed() {
    let source = r#"fn main() {
        let mut reader = knight_oj::io::Reader::expecting("N bits code", "");
        proconio::input!(from &mut reader, n: usize, bits: proconio::marker::Chars, code: String);
        print!("{n} {bits:?} {code}");
    }"#;
    let printed = compile_and_run(&bundle_to_run("", source), b"08x8 010 000");
    assert_eq!(printed, "8 ['0', '1', '0'] 000");
}

/// Under edition 2015, the one least like ours, and through a pipe that stays open.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn it_answers_line_by_line_and_fastout_buffers_until_it_returns() {
    let source = r#"
        use itertools::{iproduct, izip, Itertools};
        use proconio::{input_interactive, source::once::OnceSource};
        macro_rules! show { ($value:expr) => { knight_oj::io::print_line($value) }; }
        #[proconio::fastout]
        fn prompt() -> Option<u8> {
            print!("second ");
            show!("first");
            None?
        }
        fn main() {
            prompt();
            input_interactive!(n: u8);
            let pairs = || iproduct!(0..n, 0..n).unique().dedup().tuple_windows::<(_, _)>();
            show!(izip!(pairs().permutations(2), pairs().tuple_combinations::<(_, _)>()).count());
            show!(proconio::read_value!(u8) + proconio::read_value!(from OnceSource::from("1"), u8));
        }"#;
    let program = compile_cleanly(&bundle(source).answer(), &[]);
    converse(&program, &[("", "first\nsecond "), ("2\n", "3\n"), ("7\n", "8\n")]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn no_nesting_or_length_is_too_much_for_the_bundler_itself() {
    for (open, close) in [("(", ")"), ("&", ""), ("V<", ">"), ("a::", ""), ("999", "")] {
        let depth = 40_000;
        let source = format!("type X = {}u8{};", open.repeat(depth), close.repeat(depth));
        assert!(without_mark(&bundle_with("--keep-crates", &source).answer()) == source);
    }
    bundle(&format!("type X = {}u8{};", "(".repeat(40_000), ")".repeat(40_000)))
        .says(2, "nested too deeply");
}

#[test]
fn keep_crates_inlines_only_our_own() {
    let source =
        "use itertools::Itertools;\n#[proconio::fastout]\nfn main() { knight_oj::io::print_line(1); }";
    let bundled = bundle_with("--keep-crates", source).answer();
    assert!(bundled.starts_with("use itertools::Itertools;\n#[proconio::fastout]\n"));
    assert!(bundled.contains("mod knight_oj") && !bundled.contains("mod proconio"));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn inside_a_checkout_it_reads_the_working_tree() {
    let checkout = folder_with(&[
        ("Cargo.toml", b"[package]\nname = \"knight-oj\"\n"),
        ("src/lib.rs", b"mod new;\npub use new::answer;\n"),
        ("src/new.rs", b"pub fn answer() -> &'static str {\n    \"4\n    2\"\n}\n"),
        ("src/knight/bundle/standins/proconio/mod.rs", b""),
        ("src/bin/pawn.rs", b"fn main() { print!(\"{}\", knight_oj::answer()) }"),
    ]);
    let inside = checkout.path().join("src/bin");
    assert_eq!(
        compile_and_run(&knight_in(&inside, &["bundle", "pawn"], b"").answer(), b""),
        "4\n    2"
    );
    for source in ["pawn.rs", "../new.rs"] {
        knight_in(&inside, &["bundle", "pawn", "-o", source], b"").says(2, "left alone");
    }
}

#[test]
#[cfg(all(unix, debug_assertions))]
fn away_from_any_checkout_a_debug_build_reads_the_one_that_it_was_copied_with() {
    let line = r#"mkdir src/bin; echo '// The copy.' > src/bin/pawn.rs; cp "$(command -v knight)" .
        copy=$PWD; cd /; "$copy/knight" bundle --keep-crates pawn"#;
    assert_eq!(without_mark(&crate::shell(line, "").answer()), "// The copy.");
}

#[test]
fn a_solution_is_a_file_or_a_folder_as_it_is_for_cargo() {
    let checkout = crate::checkout_with(&[
        ("src/bin/alone.rs", b""),
        ("src/bin/.hidden.rs", b""),
        ("src/bin/housed/main.rs", b"fn main() {}"),
        ("src/bin/housed/helper.rs", b""),
        ("src/bin/notes/draft.rs", b""),
    ]);
    let bundle = |name| knight_in(checkout.path(), &["bundle", "--keep-crates", name], b"");
    assert_eq!(without_mark(&bundle("housed").answer()), "fn main() {}");
    bundle("helper").says(2, "give one of alone, housed, or");
}

#[test]
fn the_output_file_changes_only_on_success() {
    let folder = folder_with(&[("good.rs", b"fn main() {}"), ("bad.rs", b"fn (")]);
    let bundle = |source, target| {
        knight_in(folder.path(), &["bundle", "--keep-crates", source, "-o", target], b"")
    };
    let written = || fs::read_to_string(folder.path().join("main.rs")).unwrap();
    assert_eq!(bundle("good.rs", "main.rs").answer(), "");
    bundle("bad.rs", "main.rs").says(2, "cannot bundle");
    assert_eq!(without_mark(&written()), "fn main() {}");
    bundle("good.rs", "gone/main.rs").says(1, "cannot write");
}

#[test]
fn only_an_empty_file_or_an_unedited_bundle_is_replaced() {
    let earlier = bundle_with("--keep-crates", "// 马\r\nfn main() { 1; }").answer();
    let with_cr = bundle_with("--keep-crates", "fn main()\r{\r\r\n}").answer();
    let edited = |from, to| earlier.replace(from, to).into_bytes();
    let cases = [
        (Vec::new(), true),
        (earlier.clone().into_bytes(), true),
        (edited("\n", "\r"), true),
        (format!("\u{feff}{}", earlier.trim_end()).into_bytes(), true),
        (utf16(&earlier.replace('\n', "\r\n"), u16::to_le_bytes), true),
        (b"fn main() {} // mine".to_vec(), false),
        (format!("// my name\n{earlier}").into_bytes(), false),
        (format!("{earlier}fn mine() {{}}\n").into_bytes(), false),
        (edited("1;", "2;"), false),
        (edited("马", "卒"), false),
        (edited(".\n", ". And by me.\n"), false),
        (edited(", checksum", ", which may overwrite a file"), false),
        (b"\xd1\xf9\0".to_vec(), false),
        // Only its start is read, and that is blank.
        (format!("{}mine", " ".repeat(2 << 20)).into_bytes(), false),
        (with_cr.clone().into_bytes(), true),
        (with_cr.replace('\n', "\r\n").into_bytes(), true),
        (with_cr.replace("\r\n", "\n").replace('\r', "\n").into_bytes(), true),
        (with_cr.replace('\r', "").into_bytes(), false),
    ];
    for (old, is_replaced) in cases {
        let folder = folder_with(&[("new.rs", b"fn main() {}"), ("main.rs", &old)]);
        let args = ["bundle", "new.rs", "--keep-crates", "-o", "main.rs"];
        let run = knight_in(folder.path(), &args, b"");
        let written = fs::read(folder.path().join("main.rs")).unwrap();
        if is_replaced {
            assert!(run.code == Some(0) && written.starts_with(b"fn main() {}\n"), "{run:?}");
        } else {
            run.says(2, "give another name, or delete it");
            assert_eq!(written, old);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_written_while_the_bundle_is_checked_is_left_alone() {
    let rustc = "#!/bin/sh\necho mine > \"$HERE/main.rs\"";
    let line = "echo 'fn main() {}' > a.rs; install mine.sh rustc
        HERE=$PWD PATH=$PWD:$PATH knight bundle a.rs -o main.rs; cat main.rs";
    let run = crate::shell(line, rustc);
    assert!(run.stdout == "mine\n" && run.stderr.contains("left alone"), "{run:?}");
}

#[test]
#[cfg(unix)]
fn rustc_compiles_once_and_is_asked_nothing_twice() {
    let rustc = r#"#!/bin/sh
        case "$*" in *emit=obj*) echo compiled >> "$HERE/log";; esac
        code=$(cksum < "$1"); shift 4; echo "$code $*" >> "$HERE/log""#;
    for bundle in ["--plain mine.rs", "mine.rs"] {
        let line = format!(
            "echo 'use itertools::Itertools; fn main() {{ (0..1).format(\"\"); }}' > mine.rs
            rm Cargo.toml; install mine.sh rustc
            HERE=$PWD PATH=$PWD:$PATH knight bundle {bundle} -o main.rs; cat log"
        );
        let log = crate::shell(&line, rustc).answer();
        assert!(log.contains("compiled") && log.lines().all_unique(), "{log}");
    }
}

/// The value is Python's `zlib.crc32`. A later version has to know the bundles of this one.
#[test]
fn the_checksum_is_crc_32_and_a_dash_is_stdout() {
    let folder = folder_with(&[("mine.rs", b"fn main() {}")]);
    let run = knight_in(folder.path(), &["bundle", "mine.rs", "--keep-crates", "-o", "-"], b"");
    assert_eq!(run.answer(), "fn main() {}\n// Bundled by knight-oj, checksum 9a417f8e.\n");
    assert!(!folder.path().join("-").exists());
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = folder_with(&[("mine.rs", b"fn main() {}"), ("kept", b"")]);
    let kept = folder.path().join("kept");
    let mut permissions = kept.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&kept, permissions).unwrap();
    knight_in(folder.path(), &["bundle", "mine.rs", "-o", "kept"], b"").says(2, "read-only");
    assert_eq!(fs::read(kept).unwrap(), b"");
}

#[test]
#[cfg(unix)]
fn the_output_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with(&[("good.rs", b"fn main() {}"), ("old.rs", b"")]);
    let mode = |name| folder.path().join(name).metadata().unwrap().permissions().mode() & 0o777;
    fs::set_permissions(folder.path().join("old.rs"), PermissionsExt::from_mode(0o620)).unwrap();
    for target in ["old.rs", "new.rs"] {
        knight_in(folder.path(), &["bundle", "good.rs", "--keep-crates", "-o", target], b"")
            .answer();
    }
    assert_eq!((mode("old.rs"), mode("new.rs")), (0o620, mode("good.rs")));
}

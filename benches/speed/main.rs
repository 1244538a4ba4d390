//! Times the real binaries against a yardstick, side by side. Needs Linux, `sh` and coreutils.

#[path = "../../tests/common/mod.rs"]
mod common;
mod timing;

/// Each is built twice: here with the real crates, and as a bundle with the stand-ins.
mod programs {
    pub mod adaptors;
    pub mod sum;
}

use common::fixture::root;
use common::naive::count_tours;
use common::process::{binary, capture, command, PATIENCE};
use common::rustc::compile;
use itertools::iproduct;
use knight_oj::solver::{Board, Kind, Outcome, Search, Square, Strategy};
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use timing::{compare, discard, drain, peak_mib, start, wait};

/// Warnsdorff's rule finishes from the corner of this board, as on many large ones it does not.
const SEARCHED_SIDE: &str = "800";

fn main() {
    let has_flag = |flag: &str| std::env::args().any(|arg| arg == flag);
    if has_flag("--sum") {
        programs::sum::main();
    } else if has_flag("--adaptors") {
        programs::adaptors::main();
    } else if has_flag("--bench") {
        // `cargo test --all-targets` comes here too, without this flag.
        let folder = TempDir::new().unwrap();
        println!(
            "{:<52}{:>10}{:>12}{:>8}",
            "medians of alternating runs", "ms", "against ms", "ratio"
        );
        printing(folder.path());
        counting();
        testing();
        reading(folder.path());
        adaptors();
    }
}

/// Bundles a solution or a file of the checkout, and builds it as a judge does.
fn bundled(solution: &str) -> PathBuf {
    let mut knight = command(&format!("knight bundle {solution}"));
    let source = capture(knight.current_dir(root()), b"", PATIENCE).unwrap().answer();
    // Whatever cargo gave the real crates, the bundle gets too.
    let mut flags = vec!["-O", "--edition", "2021"];
    flags.extend(option_env!("RUSTFLAGS").unwrap_or_default().split_whitespace());
    compile(&source, &flags).0
}

fn printing(folder: &Path) {
    let tour = binary("tour");
    let bundled = bundled("tour");
    let board = folder.join("board.txt");
    wait(start(&tour, &[], "5000", File::create(&board).unwrap()));

    let seq = || discard("seq", &["25000000"], "");
    let solve = |method| discard(binary("knight"), &["solve", "--method", method], SEARCHED_SIDE);
    compare("tour 5000 / seq 25000000", 1.0, || discard(&tour, &[], "5000"), seq);
    compare("bundled tour 5000 / seq 25000000", 1.0, || discard(&bundled, &[], "5000"), seq);
    compare(
        "pawn 1000 1000 499 502 / seq 25000000",
        1.0,
        || discard(binary("pawn"), &[], "1000 1000 499 502"),
        seq,
    );
    compare(
        "tour 20000 / tour 2000, per square",
        100.0,
        || discard(&tour, &[], "20000"),
        || discard(&tour, &[], "2000"),
    );
    compare(
        "tour 5000 / cat of the same bytes, through a pipe",
        1.0,
        || drain(&tour, &[], "5000"),
        || drain("cat", &[board.to_str().unwrap()], ""),
    );
    compare(
        &format!("tiles / warnsdorff at N = {SEARCHED_SIDE}"),
        1.0,
        || solve("tiles"),
        || solve("warnsdorff"),
    );
    let peak = peak_mib(start(&tour, &[], "20000", Stdio::null()));
    println!("peak memory of tour 20000: {peak:.2} MiB");
}

fn counting() {
    let acwing = binary("acwing1116");
    for (rows, cols) in [(6, 6), (5, 7), (4, 9)] {
        let board = Board::new(rows, cols).unwrap();
        let search_all = || {
            let corner = Square::new(0, 0);
            let mut search = Search::new(board, corner, Kind::Open, Strategy::default()).unwrap();
            while search.run(u64::MAX) == Outcome::Found {}
        };
        let count = || discard(&acwing, &[], &format!("1 {rows} {cols} 0 0"));
        compare(&format!("acwing1116, {board} from the corner / Search"), 1.0, count, search_all);
    }
    compare(
        "acwing1116, 4x7 from the corner / a naive search",
        1.0,
        || discard(&acwing, &[], "1 4 7 0 0"),
        || assert!(count_tours(black_box((4, 7)), (0, 0)) > 0),
    );
}

fn testing() {
    let pawn = binary("pawn");
    let pawn = pawn.to_str().unwrap();
    let starts = "for i in $(seq 2000); do \"$0\" 2>&-; done; true";
    compare(
        "knight test, 2000 cases / a loop of 2000 starts",
        1.0,
        || discard(binary("knight"), &["test", "pawn", "--cases", "2000", "--", pawn], ""),
        || discard("sh", &["-c", starts, pawn], ""),
    );
}

fn reading(folder: &Path) {
    let stand_in = bundled("benches/speed/programs/sum.rs");
    let real = std::env::current_exe().unwrap();
    let input = folder.join("numbers.txt");
    let read = |program: &Path| {
        let mut command = Command::new(program);
        command.arg("--sum").stdin(File::open(&input).unwrap()).stdout(Stdio::null());
        wait(command.spawn().unwrap());
    };
    for (layout, gap) in [("on one line", ' '), ("one a line", '\n')] {
        let mut rng = fastrand::Rng::with_seed(1002);
        let numbers =
            (0..3_000_000).map(|_| format!("{}{gap}", rng.i32(-1_000_000_000..1_000_000_000)));
        fs::write(&input, format!("3000000\n{}", numbers.collect::<String>())).unwrap();
        let name = format!("bundled input! / proconio, 3000000 {layout}");
        compare(&name, 1.0, || read(&stand_in), || read(&real));
    }
}

fn adaptors() {
    let stand_in = bundled("benches/speed/programs/adaptors.rs");
    let real = std::env::current_exe().unwrap();
    for (job, how) in iproduct!(programs::adaptors::JOBS, ["for", "fold"]) {
        let run = |program: &Path| discard(program, &["--adaptors"], &format!("{job} {how}"));
        compare(
            &format!("bundled / itertools, {job}, {how}"),
            1.0,
            || run(&stand_in),
            || run(&real),
        );
    }
}

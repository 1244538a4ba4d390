//! Times the real binaries against a yardstick, side by side. Needs Linux, `sh` and coreutils.

#[path = "../tests/common/mod.rs"]
mod common;

use common::naive::count_tours;
use common::process::{binary, run};
use common::rustc::compile;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const ROUNDS: usize = 21;
/// Warnsdorff's rule finishes from the corner of this board, as on many large ones it does not.
const SEARCHED_SIDE: &str = "800";

/// Defines a function, and a constant with the same code as a program to bundle.
macro_rules! program {
    ($text:ident, fn $name:ident() $body:block) => {
        fn $name() $body
        const $text: &str = concat!("fn main() ", stringify!($body));
    };
}

program!(
    SUM,
    fn sum() {
        proconio::input! { n: usize, values: [i64; n] }
        println!("{}", values.iter().sum::<i64>());
    }
);

fn main() {
    if std::env::args().any(|arg| arg == "--sum") {
        return sum();
    }
    // `cargo test --all-targets` comes here too, without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let (pawn, tour, knight) = (binary("pawn"), binary("tour"), binary("knight"));
    let bundled = compile(&run("knight bundle tour", "").answer(), &["-O"], folder.path()).0;
    let board = folder.path().join("board.txt");
    wait(start(&tour, &[], "5000", File::create(&board).unwrap()));

    let seq = || discard("seq", &["25000000"], "");
    let solve = |method| discard(&knight, &["solve", "--method", method], SEARCHED_SIDE);
    println!("{:<52}{:>10}{:>12}{:>8}", "medians of alternating runs", "ms", "against ms", "ratio");
    compare("tour 5000 / seq 25000000", 1.0, || discard(&tour, &[], "5000"), seq);
    compare("bundled tour 5000 / seq 25000000", 1.0, || discard(&bundled, &[], "5000"), seq);
    compare(
        "pawn 1000 1000 499 502 / seq 25000000",
        1.0,
        || discard(&pawn, &[], "1000 1000 499 502"),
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
    compare_input(folder.path());
    let nine = format!("9{}", " 4 7 0 0".repeat(9));
    compare(
        "acwing1116, nine of 4 7 0 0 / a naive search",
        1.0,
        || discard(binary("acwing1116"), &[], &nine),
        || (0..9).for_each(|_| assert!(count_tours(black_box((4, 7)), (0, 0)) > 0)),
    );
    let (pawn, starts) =
        (pawn.to_str().unwrap(), "for i in $(seq 2000); do \"$0\" 2>&-; done; true");
    compare(
        "knight test, 2000 cases / a loop of 2000 starts",
        1.0,
        || discard(&knight, &["test", "pawn", "--cases", "2000", "--", pawn], ""),
        || discard("sh", &["-c", starts, pawn], ""),
    );
    let peak = peak_mib(start(&tour, &[], "20000", Stdio::null()));
    println!("peak memory of tour 20000: {peak:.2} MiB");
}

fn compare_input(folder: &Path) {
    let (source, input) = (folder.join("sum.rs"), folder.join("numbers.txt"));
    fs::write(&source, SUM).unwrap();
    let bundle = run(&format!("knight bundle {}", source.display()), "").answer();
    let (stand_in, real) = (compile(&bundle, &["-O"], folder).0, std::env::current_exe().unwrap());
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

/// `work` is how many times more the first job does than the second.
fn compare(name: &str, work: f64, job: impl Fn(), yardstick: impl Fn()) {
    let time = |job: &dyn Fn()| {
        let began = Instant::now();
        job();
        began.elapsed()
    };
    let (jobs, yardsticks) = (0..ROUNDS).map(|_| (time(&job), time(&yardstick))).unzip();
    let [job, yardstick] = [jobs, yardsticks].map(|mut times: Vec<Duration>| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64() * 1e3
    });
    println!("{name:<52}{job:>10.1}{yardstick:>12.1}{:>8.3}", job / work / yardstick);
}

fn start(program: impl AsRef<OsStr>, args: &[&str], input: &str, out: impl Into<Stdio>) -> Child {
    let mut child =
        Command::new(program).args(args).stdin(Stdio::piped()).stdout(out).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn wait(mut child: Child) {
    assert!(child.wait().unwrap().success());
}

fn discard(program: impl AsRef<OsStr>, args: &[&str], input: &str) {
    wait(start(program, args, input, Stdio::null()));
}

/// Sends the output through a pipe to `cat`, which discards it.
fn drain(program: impl AsRef<OsStr>, args: &[&str], input: &str) {
    let mut child = start(program, args, input, Stdio::piped());
    let pipe = child.stdout.take().unwrap();
    wait(Command::new("cat").stdin(pipe).stdout(Stdio::null()).spawn().unwrap());
    wait(child);
}

/// The kernel's high-water mark of resident memory, as last seen before the child ends.
fn peak_mib(child: Child) -> f64 {
    let kib = || -> Option<f64> {
        sleep(Duration::from_millis(1));
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    let peak = std::iter::from_fn(kib).last().expect("/proc gives no VmHWM");
    wait(child);
    peak / 1024.0
}

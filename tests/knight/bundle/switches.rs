//! A file that names `debug_assertions` or `ONLINE_JUDGE` is two programs.

use crate::common::rustc::compile;
use crate::common::{fixture::root, sweep};
use crate::knight::bundle::{bundle, bundle_with};
use itertools::iproduct;

/// Each name, with who sets it and how.
const SWITCHES: [(&str, &str, &str); 2] = [
    ("debug_assertions", "rustc without -O", "-Cdebug-assertions=on"),
    ("ONLINE_JUDGE", "Codeforces", "--cfg=ONLINE_JUDGE"),
];

#[test]
fn a_bundle_keeps_what_only_one_of_its_builds_uses() {
    let sources = [
        "fn main() { let _at = knight_oj::solver::Square::new(6, 6); #[cfg(NAME)] print!(\"{_at}\"); }",
        // The small reader has no `String`.
        "fn main() { let mut _from = knight_oj::io::Reader::expecting(\"a\", \"\");
            #[cfg(NAME)] proconio::input!(from &mut _from, _a: String); }",
        "#[cfg(NAME)] use rand::Rng; fn main() {}",
    ];
    for (source, (name, _, flag)) in iproduct!(sources, SWITCHES).take(sweep(1, usize::MAX)) {
        let run = bundle_with("--plain", &source.replace("NAME", name));
        assert!(run.code == Some(0) && !run.stderr.contains("warning"), "{run:?}");
        compile(&run.stdout, &["--edition=2021", "--emit=metadata", flag]);
    }
}

#[test]
fn a_bundle_that_fails_only_with_a_switch_is_written_with_a_warning() {
    let absolute = format!("const _: &str = include_str!({:?});", root().join("LICENSE"));
    let cases = [
        ("mod local;", "mine.rs:2:"),
        (&absolute, "cannot read another file"),
        ("fn far() -> u32 { 1 << 60 } #[cfg(NAME)] pub static F: fn() -> u32 = far;", "overflow"),
        // Only Luogu's edition refuses this.
        ("extern \"C\" {}", "unsafe"),
    ];
    for ((item, cause), (name, who, _)) in iproduct!(cases, SWITCHES).take(sweep(2, usize::MAX)) {
        let source = format!("fn main() {{}}\n#[cfg(NAME)] {item}").replace("NAME", name);
        let run = bundle(&source);
        assert!(run.code == Some(0) && run.stdout.starts_with(&source), "{run:?}");
        assert!(run.stderr.starts_with("warning: ") && run.stderr.contains(cause), "{run:?}");
        assert!(run.stderr.contains(&format!("{who} sets {name}")), "{run:?}");
    }
}

#[test]
fn a_bundle_that_builds_only_with_a_switch_is_refused_for_that() {
    let source =
        "#[cfg(NAME)] macro_rules! show { () => {} }\nfn main() { show!(); } use proconio::*;";
    for (flag, (name, ..)) in iproduct!(["", "--plain"], SWITCHES).take(sweep(1, usize::MAX)) {
        let run = bundle_with(flag, &source.replace("NAME", name));
        run.says(2, "line 2: error: cannot find macro `show`");
        run.says(2, &format!("help: it builds only with {name}"));
        assert!(!run.stderr.contains("stand-in"), "{}", run.stderr);
    }
}

#[test]
fn a_bundle_that_builds_both_ways_is_written_in_silence() {
    let source = "#[cfg(ONLINE_JUDGE)] fn log() {}
        #[cfg(not(ONLINE_JUDGE))] fn log() {}
        fn main() { log() }";
    bundle(source).answer();
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow")]
fn a_switch_hides_no_name_that_the_stand_in_lacks() {
    let source = "use itertools::Itertools;
        trait Own { fn minmax(&self) {} }
        impl<T> Own for T {}
        fn main() { #[cfg(ONLINE_JUDGE)] (0..2).minmax(); }";
    bundle(source).says(2, "the stand-in lacks it");
}

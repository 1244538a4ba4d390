//! `--save` loses nothing.

use crate::common::utf16;
use crate::knight::test::assert_fails;
use crate::{checkout_with, knight_in, shell};

#[test]
fn it_replaces_only_what_it_can_quote_whole() {
    let utf16 = |text| utf16(text, u16::to_le_bytes);
    let long_line = "8".repeat(200);
    let cases = [
        (Vec::new(), Some("saved:    the input is now in old")),
        (b"6 6, 3 3\r\n".to_vec(), Some("old held:\n          6 6, 3 3\nsaved:")),
        (utf16("6 6\r\n3 3"), Some("6 6\n          3 3\n")),
        (b"7\x007".to_vec(), Some(r"7\07")),
        (("7\n".repeat(9) + &long_line).into(), Some(&long_line)),
        ("7\n".repeat(11).into(), None),
        ("7\r".repeat(11).into(), None),
        ("8".repeat(201).into(), None),
        (b"int main() {}".to_vec(), None),
        ("6 马".into(), None),
        (utf16("6 mine"), None),
        (b"6 \xc2\xed".to_vec(), None),
    ];
    for (old, words) in cases {
        let folder = checkout_with(&[("old", &old)]);
        let args = ["test", "timus1298", "--save", "old", "--", "touch", "started"];
        let run = knight_in(folder.path(), &args, b"");
        let now = std::fs::read(folder.path().join("old")).unwrap();
        if let Some(words) = words {
            assert_fails(&run, &[words]);
            assert_eq!(now, b"1\n");
        } else {
            run.says(2, "old is left alone");
            assert!(now == old && !folder.path().join("started").exists());
        }
    }
    shell("knight test pawn --save src -- true", "").says(2, "cannot replace src");
}

#[test]
fn it_replaces_no_fixture_by_any_path() {
    let lines = [
        "file=inputs/pawn/sample.txt",
        "mkdir expected; file=expected/a; touch $file",
        "cd inputs/pawn; file=sample.txt",
        "file=$PWD/src/../inputs/pawn/sample.txt; cd /",
        "file=link; ln -s inputs/pawn/sample.txt link",
        "mv inputs/pawn data; ln -s ../data inputs/pawn; file=inputs/pawn/sample.txt",
    ];
    for line in lines {
        shell(&format!("{line}; knight test pawn --save $file -- true"), "").says(2, "no fixture");
    }
    let new = "knight test timus1298 --save inputs/timus1298/new.txt -- true";
    assert_fails(&shell(new, ""), &["is now in inputs/timus1298/new.txt"]);
}

#[test]
fn it_looks_again_just_before_it_writes() {
    let run = shell("knight test timus1298 --save old -- sh mine.sh; cat old", "echo mine > old");
    assert!(run.stdout.starts_with("wrong answer") && run.stdout.ends_with("\nmine\n"), "{run:?}");
    assert!(run.stderr.contains("old is left alone"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_text_that_could_not_be_quoted_stays() {
    let run =
        shell("echo 77 > old; knight test timus1298 --save old -- true > /dev/full; cat old", "");
    assert_eq!(run.stdout, "77\n");
}

//! Writes `copies.rs`, the list of the sources that `knight` holds a copy of.
//!
//! A release build may be installed, and so it holds them all. Any other build reads them from the
//! checkout where it was made, so that editing a solution does not rebuild `knight`.
//!
//! Such a build and the tests hold the checkout's path, so they have to be built again when it is
//! renamed or copied. Cargo notices that only because the path that it is told to watch is absolute.

fn main() -> std::io::Result<()> {
    let root = std::env::current_dir()?;
    println!("cargo::rerun-if-changed={}", root.join("src/build.rs").display());
    #[cfg(feature = "knight")]
    write_copies()?;
    Ok(())
}

#[cfg(feature = "knight")]
fn write_copies() -> std::io::Result<()> {
    use std::{env, fs, path::Path};
    use walkdir::{DirEntry, WalkDir};

    let mut copies = String::new();
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=src");
        let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        // What cannot be read, such as an editor's lock, is no source.
        let entries = WalkDir::new("src").follow_links(true).sort_by_file_name().into_iter();
        let files = entries.filter_entry(is_visible).flatten().filter(|it| it.path().is_file());
        for file in files {
            if let Some(path) = file.path().to_str().filter(|path| path.ends_with(".rs")) {
                let full_path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?})");
                copies += &format!("({path:?}, include_bytes!({full_path})),\n");
            }
        }
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("copies.rs"), format!("&[{copies}]"))
}

//! `knight` embeds `src` and `inputs`, and cargo would not notice a new file there by itself.
//!
//! Inside a checkout `knight` reads the working tree, so only a build that may be installed has to
//! notice. The others are spared a rebuild of everything for each new solution.

fn main() {
    let is_release = std::env::var("PROFILE").is_ok_and(|profile| profile == "release");
    for path in if is_release { &["src", "inputs"][..] } else { &["src/build.rs"] } {
        println!("cargo:rerun-if-changed={path}");
    }
}

//! Decides whether `knight` holds a copy of `src` and `inputs`.
//!
//! A release build may be installed, and so it does. Any other build reads them from the checkout
//! where it was made, so that editing a solution or a fixture does not rebuild `knight`.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(embedded)");
    println!("cargo::rerun-if-changed=src/build.rs");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rustc-cfg=embedded");
        println!("cargo::rerun-if-changed=src");
        println!("cargo::rerun-if-changed=inputs");
    }
}

//! `knight bundle` embeds `src`, and cargo would not notice a new solution there by itself.

fn main() {
    println!("cargo:rerun-if-changed=src");
}

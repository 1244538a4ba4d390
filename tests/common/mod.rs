//! What the test programs share. Each of them uses only a part.
#![allow(dead_code)]

pub mod fixture;
pub mod naive;
pub mod process;
pub mod rustc;
pub mod validator;

/// Settings for a quick property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1002);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// `text` as UTF-16 with a byte-order mark.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

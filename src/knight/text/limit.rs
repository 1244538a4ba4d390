//! An output may be endless, so only its start is kept or searched.

use std::io::{self, Read};

pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// The first `MAX_OUTPUT_BYTES`.
pub fn head(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut head)?;
    Ok(head)
}

//! Takes off a byte-order mark, and turns what that marks as UTF-16 into UTF-8.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

/// Decodes as it is read. Bytes with no mark before them are left alone.
pub fn stream_decoder(reader: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader)
}

/// The same for a file that is already in memory.
pub fn decode(file: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    stream_decoder(file).read_to_end(&mut text).expect("reading from memory cannot fail");
    text
}

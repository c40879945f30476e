//! The bytes of an answer file, as its parsers want them.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::AnswerError;
use super::row::MAX_ROW_BYTES;

/// Bytes with no byte-order mark, UTF-16 or pauses, in which every line ends in `\n`.
pub(super) struct Source<'a> {
    bytes: Box<dyn Read + Send + 'a>,
    after_carriage_return: bool,
    row_bytes: usize,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + Send + 'a) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self { bytes: Box::new(decoded.chain(&b"\n"[..])), after_carriage_return: false, row_bytes: 0 }
    }

    /// Reading fails once too much has been read since this was last called.
    pub(super) fn begin_row(&mut self) {
        self.row_bytes = 0;
    }

    /// What a failure to read means for the row.
    pub(super) fn fault(&self, error: &dyn std::error::Error) -> AnswerError {
        if self.row_bytes > MAX_ROW_BYTES { AnswerError::TooLong } else { AnswerError::Io(error.to_string()) }
    }

    /// Returns how many bytes are left.
    fn unify_line_endings(&mut self, bytes: &mut [u8]) -> usize {
        let mut kept = 0;
        for place in 0..bytes.len() {
            let byte = bytes[place];
            let follows_return = std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(follows_return && byte == b'\n'));
        }
        kept
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.row_bytes <= MAX_ROW_BYTES {
            let count = match self.bytes.read(buffer) {
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    continue;
                }
                read => read?,
            };
            self.row_bytes += count;
            let kept = self.unify_line_endings(&mut buffer[..count]);
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
        Err(ErrorKind::FileTooLarge.into())
    }
}

/// The text of a row or a cell.
pub(super) fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

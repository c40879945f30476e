//! The lines of an answer file, as bytes.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::AnswerError;
use super::row::MAX_ROW_BYTES;
use crate::notation::decode_line;

/// A line's number, from 1, and its bytes with `\n` for any line ending.
pub(super) type Line = (usize, Result<Vec<u8>, AnswerError>);

/// Lines with no byte-order mark, UTF-16 or pauses. They end after the first that cannot be read.
pub(super) struct Source<'a> {
    bytes: Option<BufReader<Box<dyn Read + Send + 'a>>>,
    after_carriage_return: bool,
    number: usize,
    unread: VecDeque<Line>,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + Send + 'a) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let bytes = Some(BufReader::new(Box::new(decoded) as _));
        Self { bytes, after_carriage_return: false, number: 0, unread: VecDeque::new() }
    }

    /// Gives back the last lines that were taken.
    pub(super) fn unread(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.unread.push_front(line));
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, AnswerError> {
        let Some(bytes) = &mut self.bytes else { return Ok(None) };
        let mut line = Vec::new();
        while line.len() <= MAX_ROW_BYTES {
            let chunk = match bytes.fill_buf() {
                Ok([]) => {
                    self.bytes = None;
                    return Ok((!line.is_empty()).then(|| [&line, &b"\n"[..]].concat()));
                }
                Ok(chunk) => chunk,
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    continue;
                }
                Err(error) => return Err(AnswerError::Io(error.to_string())),
            };
            let start = usize::from(std::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n');
            let end = (start..chunk.len()).find(|&place| matches!(chunk[place], b'\n' | b'\r'));
            line.extend_from_slice(&chunk[start..end.unwrap_or(chunk.len())]);
            self.after_carriage_return = end.is_some_and(|end| chunk[end] == b'\r');
            let used = end.map_or(chunk.len(), |end| end + 1);
            bytes.consume(used);
            if end.is_some() {
                line.push(b'\n');
                return Ok(Some(line));
            }
        }
        Err(AnswerError::TooLong)
    }
}

impl Iterator for Source<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.unread.pop_front().or_else(|| {
            self.number += 1;
            Some((self.number, self.read_line().inspect_err(|_| self.bytes = None).transpose()?))
        })
    }
}

/// The text of a row or a cell.
pub(super) fn text(bytes: &[u8]) -> String {
    decode_line(bytes)
}

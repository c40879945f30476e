//! Bytes to lines, in any of the encodings and line endings that editors save.

use std::io::{self, BufRead, BufReader, Chain, ErrorKind, Read};
use std::mem;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::encoding::decode_line;

/// A line this many times over the limit is taken to be endless.
const MAX_OVERRUN: usize = 8;

/// What a source yields next.
pub(super) enum Event {
    Line(String),
    /// A line with control characters in it.
    Binary,
    /// A line past the limit. The rest of it is skipped.
    Overlong,
    /// The source has nothing for now, but may have later.
    Pause,
    End,
}

/// The source without UTF-16, and a line ending to close its last line.
type Bytes<R> = Chain<DecodeReaderBytes<Unbroken<R>, Vec<u8>>, &'static [u8]>;

pub(super) struct Lines<R> {
    source: BufReader<Bytes<R>>,
    limit: usize,
    line: Vec<u8>,
    /// That of the line so far, with what was skipped.
    length: usize,
    after_carriage_return: bool,
    /// That of the last line, from 1.
    pub(super) number: usize,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R, limit: usize) -> Self {
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(Unbroken(source, 4));
        let source = BufReader::new(source.chain(&b"\n"[..]));
        Self { source, limit, line: Vec::new(), length: 0, after_carriage_return: false, number: 0 }
    }

    /// Whether the next line can be had without waiting.
    pub(super) fn is_ready(&self) -> bool {
        self.length == 0 && self.source.buffer().iter().skip(1).any(is_ending)
    }

    pub(super) fn next(&mut self) -> io::Result<Event> {
        while self.length / MAX_OVERRUN <= self.limit {
            let chunk = match self.source.fill_buf() {
                Ok([]) => break,
                Err(error) if error.kind() == ErrorKind::TimedOut => return Ok(Event::Pause),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            let start = usize::from(self.after_carriage_return && chunk[0] == b'\n');
            let end = (start..chunk.len()).find(|&at| is_ending(&chunk[at]));
            let (part, is_skipped) = (&chunk[start..end.unwrap_or(chunk.len())], self.length > self.limit);
            self.line.extend_from_slice(if is_skipped { &[] } else { part });
            self.length = if end.is_some() { 0 } else { self.length + part.len() };
            self.after_carriage_return = end.is_some_and(|end| chunk[end] == b'\r');
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(used);
            if !is_skipped && (end.is_some() || self.length > self.limit) {
                return Ok(self.end_line());
            }
        }
        Ok(Event::End)
    }

    fn end_line(&mut self) -> Event {
        self.number += 1;
        match mem::take(&mut self.line) {
            // Tab, form feed, the end-of-file mark of DOS and escape do turn up in text.
            line if line.iter().any(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)) => {
                Event::Binary
            }
            line if line.len() > self.limit => Event::Overlong,
            line => Event::Line(decode_line(&line)),
        }
    }
}

fn is_ending(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A source that does not pause for so many more bytes: the decoder would lose those that might be a mark.
struct Unbroken<R>(R, usize);

impl<R: Read> Read for Unbroken<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error)
                    if self.1 > 0 && matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                }
                result => return result.inspect(|count| self.1 = self.1.saturating_sub(*count)),
            }
        }
    }
}

//! Text to lines, within a limit.

use std::io::{BufRead, ErrorKind, Read};

use super::ReadErrorKind;
use super::decode::{MISFIT, Text};

/// What a source yields next.
pub(crate) enum Event {
    Line(String),
    /// A line that does not fit the encoding; or, last of all, one that is too long or the failure of the source.
    Fault(ReadErrorKind),
    /// The source has nothing for now, but may have later.
    Pause,
    End,
}

pub(crate) struct Lines<R> {
    pub(super) text: Text<R>,
    limit: usize,
    line: Vec<u8>,
    /// Whether a line has passed the limit. It may have no end.
    is_overrun: bool,
    /// That of the last line, from 1.
    pub(crate) number: usize,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(text: Text<R>, limit: usize) -> Self {
        Self { text, limit, line: Vec::new(), is_overrun: false, number: 0 }
    }

    /// Whether the next line can be had without waiting.
    pub(super) fn is_ready(&self) -> bool {
        self.text.buffer().contains(&b'\n')
    }

    pub(crate) fn next(&mut self) -> Event {
        let room = if self.is_overrun { 0 } else { self.limit + 1 - self.line.len() };
        let result = self.text.by_ref().take(room as u64).read_until(b'\n', &mut self.line);
        let mut line = match &result {
            Err(error) if error.kind() == ErrorKind::TimedOut => return Event::Pause,
            Ok(_) if self.line.is_empty() => return Event::End,
            _ => std::mem::take(&mut self.line),
        };
        line.pop_if(|last| *last == b'\n');
        (self.number, self.is_overrun) = (self.number + 1, line.len() > self.limit);
        match (result, String::from_utf8(line)) {
            (Err(error), _) => Event::Fault(ReadErrorKind::Io(error.to_string())),
            (_, Ok(line)) if !self.is_overrun && !line.contains(MISFIT) => Event::Line(line),
            (_, Ok(line)) if is_binary(&line) => Event::Fault(ReadErrorKind::NotText),
            _ if self.is_overrun => Event::Fault(ReadErrorKind::TooLong),
            _ => Event::Fault(ReadErrorKind::MixedEncodings),
        }
    }
}

/// Tab, form feed, the end-of-file mark of DOS and escape do turn up in text.
pub(super) fn is_binary(line: &str) -> bool {
    line.bytes().any(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F))
}

//! Text to lines, within a limit.

use std::io::{BufRead, ErrorKind, Read};
use std::mem;

use super::ReadErrorKind;
use super::decode::{MISFIT, Text};

/// A line this many times over the limit is taken to be endless.
const MAX_OVERRUN: usize = 8;

/// What a source yields next.
pub(crate) enum Event {
    Line(String),
    /// A line that is too long or does not fit the encoding, or the failure of the source.
    Fault(ReadErrorKind),
    /// The source has nothing for now, but may have later.
    Pause,
    End,
}

pub(crate) struct Lines<R> {
    pub(super) text: Text<R>,
    limit: usize,
    line: Vec<u8>,
    /// How many times the line in hand has passed the limit.
    overrun: usize,
    /// That of the last line, from 1.
    pub(crate) number: usize,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(text: Text<R>, limit: usize) -> Self {
        Self { text, limit, line: Vec::new(), overrun: 0, number: 0 }
    }

    /// Whether the next line can be had without waiting.
    pub(super) fn is_ready(&self) -> bool {
        self.overrun == 0 && self.text.buffer().contains(&b'\n')
    }

    pub(crate) fn next(&mut self) -> Event {
        while self.overrun < MAX_OVERRUN {
            let room = self.limit + 1 - self.line.len();
            match self.text.by_ref().take(room as u64).read_until(b'\n', &mut self.line) {
                Err(error) if error.kind() == ErrorKind::TimedOut => return Event::Pause,
                Err(error) => {
                    self.line.clear();
                    return Event::Fault(ReadErrorKind::Io(error.to_string()));
                }
                Ok(_) if self.line.is_empty() => break,
                Ok(_) => {}
            }
            let (mut line, is_rest) = (mem::take(&mut self.line), self.overrun > 0);
            line.pop_if(|last| *last == b'\n');
            self.overrun = if line.len() > self.limit { self.overrun + 1 } else { 0 };
            if !is_rest {
                self.number += 1;
                return match String::from_utf8(line) {
                    Ok(line) if self.overrun == 0 && !line.contains(MISFIT) => Event::Line(line),
                    Ok(line) if is_binary(&line) => Event::Fault(ReadErrorKind::NotText),
                    _ if self.overrun > 0 => Event::Fault(ReadErrorKind::TooLong),
                    _ => Event::Fault(ReadErrorKind::MixedEncodings),
                };
            }
        }
        Event::End
    }
}

/// Tab, form feed, the end-of-file mark of DOS and escape do turn up in text.
pub(super) fn is_binary(line: &str) -> bool {
    line.bytes().any(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F))
}

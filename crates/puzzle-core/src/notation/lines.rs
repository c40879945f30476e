//! Bytes to lines, in any of the encodings and line endings that editors save.

use std::io::{self, ErrorKind, Read};

const CHUNK: usize = 32 << 10;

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

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Lines<R> {
    source: R,
    limit: usize,
    encoding: Option<Encoding>,
    /// Bytes that wait for the rest of their byte-order mark or code unit.
    raw: Vec<u8>,
    /// UTF-8, of which `..start` is used up and `start..scanned` holds no line ending.
    text: Vec<u8>,
    start: usize,
    scanned: usize,
    after_carriage_return: bool,
    /// How many times the current line has passed the limit.
    overruns: usize,
    ended: bool,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// A line this many times over the limit is taken to be endless.
    const MAX_OVERRUNS: usize = 8;

    pub(super) fn new(source: R, limit: usize) -> Self {
        Self {
            source,
            limit,
            encoding: None,
            raw: Vec::new(),
            text: Vec::new(),
            start: 0,
            scanned: 0,
            after_carriage_return: false,
            overruns: 0,
            ended: false,
            number: 0,
        }
    }

    /// The number of the last line, from 1.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    pub(super) fn next(&mut self) -> io::Result<Event> {
        loop {
            if let Some(event) = self.buffered_line() {
                return Ok(event);
            }
            if self.ended || self.overruns >= Self::MAX_OVERRUNS {
                return Ok(Event::End);
            }
            match self.fill() {
                Err(error) if error.kind() == ErrorKind::TimedOut => return Ok(Event::Pause),
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
        }
    }

    fn buffered_line(&mut self) -> Option<Event> {
        loop {
            if self.start < self.text.len() && std::mem::take(&mut self.after_carriage_return) {
                self.start += usize::from(self.text[self.start] == b'\n');
                self.scanned = self.start;
            }
            let ending = self.text[self.scanned..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
            self.scanned = ending.map_or(self.text.len(), |offset| self.scanned + offset);
            let line: &[u8] = &self.text[self.start..self.scanned];
            if ending.is_none() && line.len() <= self.limit {
                return None;
            }
            let event: Option<Event> = (self.overruns == 0).then(|| decode(line, self.limit));
            if ending.is_some() {
                self.after_carriage_return = self.text[self.scanned] == b'\r';
                self.scanned += 1;
                self.overruns = 0;
            } else {
                self.overruns += 1;
            }
            self.start = self.scanned;
            if event.is_some() {
                self.number += 1;
                return event;
            }
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        self.text.drain(..self.start);
        self.scanned -= std::mem::take(&mut self.start);
        let mut chunk: [u8; CHUNK] = [0; CHUNK];
        let count: usize = self.source.read(&mut chunk)?;
        self.raw.extend_from_slice(&chunk[..count]);
        self.ended = count == 0;
        if self.raw.len() >= 2 || self.ended || self.encoding.is_some() {
            self.transcode();
        }
        if self.ended && !self.text.is_empty() {
            self.text.push(b'\n');
        }
        Ok(())
    }

    /// The byte-order mark stays in the text, where it counts as a space of no width.
    fn transcode(&mut self) {
        let encoding = *self.encoding.get_or_insert(match self.raw[..] {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        });
        match encoding {
            Encoding::Utf8 => self.text.append(&mut self.raw),
            Encoding::Utf16(unit) => {
                let (pairs, rest) = self.raw.as_chunks::<2>();
                let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
                self.text.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
                self.raw = rest.to_vec();
            }
        }
    }
}

/// What is not UTF-8 is read as Latin-1, so that a title or a hard space in an old code page does no harm.
fn decode(line: &[u8], limit: usize) -> Event {
    // Tab, form feed, the end-of-file mark of DOS and escape do turn up in text.
    let is_binary = |byte: &u8| matches!(byte, 0..=0x08 | 0x0E..=0x19 | 0x1C..=0x1F);
    if line.iter().any(is_binary) {
        Event::Binary
    } else if line.len() > limit {
        Event::Overlong
    } else {
        Event::Line(
            str::from_utf8(line)
                .map_or_else(|_| line.iter().copied().map(char::from).collect(), str::to_owned),
        )
    }
}

/// A whole file as UTF-8 with `\n` after each line.
#[cfg(feature = "files")]
pub(crate) fn decode_text(bytes: &[u8]) -> Result<String, super::ReadError> {
    let (mut lines, mut text) = (Lines::new(bytes, usize::MAX), String::new());
    loop {
        match lines.next() {
            Ok(Event::Line(line)) => text.extend([&line, "\n"]),
            Ok(Event::End) => return Ok(text),
            _ => return Err(super::ReadErrorKind::NotText.at(lines.number())),
        }
    }
}

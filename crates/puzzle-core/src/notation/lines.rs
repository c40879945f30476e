//! Bytes to lines, in any of the encodings and line endings that editors save.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::encoding::decode_line;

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

pub(super) struct Lines<R> {
    source: R,
    limit: usize,
    /// The first bytes, until there are enough to hold a byte-order mark.
    head: Option<Vec<u8>>,
    utf16: Option<Decoder>,
    /// Bytes, of which `..start` is used up and `start..scanned` holds no line ending.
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
            head: Some(Vec::new()),
            utf16: None,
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
            let event = (self.overruns == 0).then(|| event(line, self.limit));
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
        let mut chunk = self.head.clone().unwrap_or_default();
        let mut buffer = [0; CHUNK];
        let count = self.source.read(&mut buffer)?;
        chunk.extend_from_slice(&buffer[..count]);
        self.ended = count == 0;
        if self.head.take().is_some() {
            if chunk.len() < 2 && !self.ended {
                self.head = Some(chunk);
                return Ok(());
            }
            let marked = Encoding::for_bom(&chunk).filter(|&(encoding, _)| encoding != UTF_8);
            self.utf16 = marked.map(|(encoding, _)| encoding.new_decoder());
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(2 * chunk.len() + 16);
            let _always_fits = decoder.decode_to_string(&chunk, &mut text, self.ended);
            chunk = text.into_bytes();
        }
        self.text.append(&mut chunk);
        if self.ended && !self.text.is_empty() {
            self.text.push(b'\n');
        }
        Ok(())
    }
}

fn event(line: &[u8], limit: usize) -> Event {
    // Tab, form feed, the end-of-file mark of DOS and escape do turn up in text.
    if line.iter().any(|byte| matches!(byte, 0..=0x08 | 0x0E..=0x19 | 0x1C..=0x1F)) {
        Event::Binary
    } else if line.len() > limit {
        Event::Overlong
    } else {
        Event::Line(decode_line(line))
    }
}

//! Takes lines from the source to the sorter, within the limits.

use std::io::Read;

use super::lines::{Event, Lines};
use super::sort::{Kind, Sorter};
use super::{MAX_BOARD_BYTES, ReadErrorKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Open,
    Paused,
    Ended,
}

pub(super) struct Feed<R> {
    lines: Lines<R>,
    pub(super) sorter: Sorter,
    pub(super) flow: Flow,
    /// The bytes read since the last good board.
    pub(super) spent: usize,
}

impl<R: Read> Feed<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source, MAX_BOARD_BYTES),
            sorter: Sorter::default(),
            flow: Flow::Open,
            spent: 0,
        }
    }

    /// Waits for one line, and takes all that came with it.
    pub(super) fn read_on(&mut self) {
        self.flow = self.pull();
        while self.flow == Flow::Open && self.lines.is_ready() {
            self.flow = self.pull();
        }
    }

    fn pull(&mut self) -> Flow {
        let event = self.lines.next();
        self.sorter.number = self.lines.number;
        let (cause, flow) = match event {
            Ok(Event::Line(line)) if self.spent + line.len() <= MAX_BOARD_BYTES => {
                self.spent += line.len() + 1;
                self.sorter.sort(&line);
                return Flow::Open;
            }
            Ok(Event::Pause) => return Flow::Paused,
            Ok(Event::End) => {
                self.sorter.close_brackets(false);
                return Flow::Ended;
            }
            Ok(Event::Line(_)) => (ReadErrorKind::TooLong, Flow::Ended),
            Ok(Event::Binary) => (ReadErrorKind::NotText, Flow::Open),
            Ok(Event::Overlong) => (ReadErrorKind::TooLong, Flow::Open),
            Err(error) => (ReadErrorKind::Io(error.to_string()), Flow::Ended),
        };
        self.sorter.push(Kind::Fault(cause.at(Some(self.lines.number).filter(|&line| line > 0))));
        flow
    }
}

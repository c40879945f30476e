//! Answer files: JSON Lines, a JSON array, or CSV under a header row, with the fields `board`, `moves`, `goal`,
//! `notation`, `metric`, `name` and `id`.
//!
//! Only `board` is needed. Other fields are ignored, and so is the case of a field's name.
//!
//! ```
//! use puzzle_core::answers::AnswerFile;
//! use puzzle_core::notation::{GoalChoice, Notation, Order};
//!
//! let sheet = "Name;Board;Moves\nAda;1 2/0 3;L\n";
//! let row = AnswerFile::open(sheet.as_bytes()).ok().and_then(|mut rows| rows.next()).unwrap();
//! let puzzle = row.puzzle(&GoalChoice::default(), None, Order::Rows)?;
//! let moves = Notation::Tile.read(row.moves().unwrap_or_default(), puzzle.start())?;
//! assert_eq!((row.name(), puzzle.verify(&moves)), (Some("Ada"), Ok(())));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod json;
mod row;
mod sheet;

use std::fmt;
use std::io::Read;

pub use self::row::{AnswerError, AnswerRow};
use self::sheet::{Header, Sheet};
use crate::notation::ReadErrorKind;
use crate::notation::decode::Text;
use crate::notation::lines::{Event, Lines};

/// Room for the longest solution of the largest board.
const MAX_ROW_BYTES: usize = 64 << 20;
/// How far into a source its kind is looked for.
const HEAD_BYTES: usize = 64 << 10;
/// A header may stand below a title, and a first object below a damaged one.
const HEAD_LINES: usize = 10;

/// The rows of an answer file, read one at a time. A bad row spoils no other.
pub struct AnswerFile<'a>(Box<dyn Iterator<Item = AnswerRow> + Send + 'a>);

impl<'a> AnswerFile<'a> {
    /// Tells from its first lines whether a source is an answer file.
    ///
    /// # Errors
    /// If it is not, the source is given back whole, as UTF-8, for a [`Reader`](crate::notation::Reader).
    pub fn open(source: impl Read + Send + 'a) -> Result<Self, Box<dyn Read + Send + 'a>> {
        let mut text = Text::new(source);
        let head = read_head(&mut text);
        if json::is_document(&head) {
            Ok(Self(Box::new(json::document(text))))
        } else if json::are_lines(&head) {
            Ok(Self(Box::new(json::lines(numbered_lines(text)))))
        } else if let Some(header) = Header::find(&head) {
            Ok(Self(Box::new(Sheet::new(numbered_lines(text), header))))
        } else {
            // The byte-order mark spares the next reader a second guess at the encoding.
            Err(Box::new("\u{FEFF}".as_bytes().chain(text)))
        }
    }
}

/// The start of a text, which stays unread. It waits for no line that it can do without, since the writer of a pipe
/// may be waiting for an answer.
fn read_head(text: &mut Text<impl Read>) -> String {
    loop {
        let head = String::from_utf8_lossy(text.buffer()).into_owned();
        let whole = &head[..head.rfind('\n').unwrap_or(0)];
        let last = first_lines(whole).last().map(|(_, line)| line);
        let is_enough =
            last.is_some_and(|line| Header::read(line, 0).is_none()) && !json::is_unfinished(&head);
        if is_enough || head.len() >= HEAD_BYTES || !text.read_on() {
            return head;
        }
    }
}

/// The first lines that are not empty, each with its number.
fn first_lines(head: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(head.lines()).filter(|(_, line)| !line.trim().is_empty()).take(HEAD_LINES)
}

/// A line's number, from 1, and its text.
type Line = (usize, Result<String, AnswerError>);

/// The lines, up to the first that is too long.
fn numbered_lines(text: Text<impl Read>) -> impl Iterator<Item = Line> {
    let mut lines = Lines::new(text, MAX_ROW_BYTES);
    std::iter::from_fn(move || {
        loop {
            let line = match lines.next() {
                Event::Pause => continue,
                Event::End => return None,
                Event::Line(line) => Ok(line),
                Event::Fault(ReadErrorKind::TooLong) => Err(AnswerError::TooLong),
                Event::Fault(ReadErrorKind::Io(message)) => Err(AnswerError::Io(message)),
                Event::Fault(cause) => Err(AnswerError::Board(cause.at(None))),
            };
            return Some((lines.number, line));
        }
    })
}

impl Iterator for AnswerFile<'_> {
    type Item = AnswerRow;

    fn next(&mut self) -> Option<AnswerRow> {
        self.0.next()
    }
}

impl fmt::Debug for AnswerFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnswerFile").finish_non_exhaustive()
    }
}

//! Answer files: JSON Lines, or CSV under a header row, with the fields `board`, `moves`, `goal` and `name`.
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

mod json_lines;
mod layout;
mod row;
mod sheet;
mod source;

use std::fmt;
use std::io::{Cursor, Read};

use self::layout::Layout;
pub use self::row::{AnswerError, AnswerRow};
use self::sheet::Sheet;
use self::source::Source;

/// The rows of an answer file, read one at a time. A bad row spoils no other.
pub struct AnswerFile<'a>(Box<dyn Iterator<Item = AnswerRow> + Send + 'a>);

impl<'a> AnswerFile<'a> {
    /// Tells from its first lines whether a source is an answer file.
    ///
    /// # Errors
    /// If it is not, the source is given back whole, for a [`Reader`](crate::notation::Reader).
    pub fn open(mut source: impl Read + Send + 'a) -> Result<Self, Box<dyn Read + Send + 'a>> {
        let (head, layout) = Layout::read(&mut source);
        let whole = Box::new(Cursor::new(head).chain(source));
        match layout {
            Some(Layout::JsonLines) => Ok(Self(Box::new(json_lines::rows(Source::new(whole))))),
            Some(Layout::Sheet(header)) => Ok(Self(Box::new(Sheet::new(Source::new(whole), header)))),
            None => Err(whole),
        }
    }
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

//! The one form that boards are printed in, read strictly.

use super::error::excerpt;
use super::{ReadError, ReadErrorKind};
use crate::{Board, Size, Tile};

impl Board {
    /// Reads exactly what a board displays as, such as `4 1 3/7 2 5/0 8 6`. It suits text that a program
    /// stored, where any other form is damage; [`str::parse`] suits what people write.
    ///
    /// # Errors
    /// If the text is in any other form.
    pub fn from_printed(text: &str) -> Result<Self, ReadError> {
        printed(text).map_err(|kind| kind.at(None))
    }
}

fn printed(text: &str) -> Result<Board, ReadErrorKind> {
    let widths = || text.split('/').map(|row| row.split(' ').count());
    let size = Size::new(widths().next().unwrap_or(0), widths().count())?;
    if let Some((row, found)) = (1..).zip(widths()).find(|&(_, width)| width != size.width()) {
        return Err(ReadErrorKind::UnevenRow { row, found, expected: size.width() });
    }
    let tile = |word: &str| {
        let tile = word.parse().ok().filter(|tile: &Tile| tile.to_string() == word);
        tile.ok_or_else(|| ReadErrorKind::StrayWord(excerpt(word)))
    };
    Ok(Board::new(size, text.split([' ', '/']).map(tile).collect::<Result<Vec<_>, _>>()?)?)
}

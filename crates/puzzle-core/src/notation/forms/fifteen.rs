//! A game id of Simon Tatham's Fifteen: `4x3:1,2,3,4,5,0,7,8,9,6,10,11`.

use super::list;
use crate::notation::row::Row;
use crate::notation::text::is_digits;
use crate::notation::{ReadError, ReadErrorKind};
use crate::{Board, Size};

/// `None` if the line is of another form.
pub(in crate::notation) fn read(text: &str, line: usize) -> Option<Result<Board, ReadError>> {
    let (label, tiles) = text.split_once(':')?;
    let size: &str = label.split([' ', '\t', ',', ';']).rfind(|word| !word.is_empty())?;
    let (width, height) = size.split_once(['x', 'X'])?;
    let tiles = Row::parse(tiles, line);
    let is_id: bool =
        is_digits(width) && is_digits(height) && tiles.numbers().count() > 1 && !text.contains(['/', '[']);
    is_id.then(|| {
        let size: Size = size.parse().map_err(|error| ReadErrorKind::Size(error).at(line))?;
        list::read(&tiles, Some(size))
    })
}

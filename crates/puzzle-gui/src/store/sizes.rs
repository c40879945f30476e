//! The sizes that the window plays, and so the ones that its files may hold.

use puzzle_core::Size;
use puzzle_guide::MAX_SIDE;

use crate::i18n::Phrase;

pub fn playable(size: Size) -> Result<Size, Phrase> {
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(Phrase::unplayable(size.width(), size.height()));
    }
    Ok(size)
}

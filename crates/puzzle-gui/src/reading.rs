//! Boards and pictures that the player types, pastes or opens.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use puzzle_core::notation::{ReadError, ReadErrorKind, Reader};
use puzzle_core::picture::{Picture, PictureError};
use puzzle_core::{Board, Size};

use crate::sizes;

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    Board(Board),
    Picture(Arc<Picture>),
}

/// One playable board. A flat list that is not a square takes the size in use, if it fits.
pub fn board_from_text(text: &str, size_in_use: Size) -> Result<Board, String> {
    board(|| Ok(text.as_bytes()), size_in_use)
}

pub fn picture(path: &Path) -> Result<Arc<Picture>, PictureError> {
    Picture::read(open(path)?).map(Arc::new)
}

pub fn board_or_picture(path: &Path, size_in_use: Size) -> Result<Content, String> {
    match picture(path) {
        Err(PictureError::UnknownFormat) if image::ImageFormat::from_path(path).is_err() => {
            board(|| open(path), size_in_use).map(Content::Board)
        }
        other => other.map(Content::Picture).map_err(|error| error.to_string()),
    }
}

fn board<R: Read>(source: impl Fn() -> io::Result<R>, size_in_use: Size) -> Result<Board, String> {
    let read = |size: Option<Size>| -> Result<Result<Board, ReadError>, String> {
        Ok(Reader::new(source().map_err(|error| error.to_string())?).with_size(size).single())
    };
    let board: Board = match read(None)? {
        Ok(board) => board,
        Err(error) => read(Some(size_in_use))?.map_err(|_| match error.kind() {
            ReadErrorKind::UnknownShape(cells) => {
                format!("{cells} cells are not a square: put / between the rows")
            }
            _ => error.to_string(),
        })?,
    };
    sizes::playable(board.size())?;
    Ok(board)
}

/// Opening a named pipe would wait for ever.
fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("it is not a file")) }
}

//! Boards, pictures, paths and numbers that the player types, pastes or opens.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzle_core::notation::Reader;
use puzzle_core::picture::{Picture, PictureError};
use puzzle_core::{BLANK, Board, Size, Tile};
use url::Url;

use crate::i18n::{Key, Phrase};
use crate::store::playable;

/// A board, and its goal if the text labels one.
#[derive(Clone, Debug)]
pub struct Stated {
    pub board: Board,
    pub goal: Option<Board>,
}

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    Board(Stated),
    Picture(Arc<Picture>),
}

/// One playable board. A flat list that is not a square takes the size in use, if it fits.
pub fn board_from_text(text: &str, size_in_use: Size) -> Result<Stated, Phrase> {
    stated(|| Ok(text.as_bytes()), size_in_use)
}

/// A board that is still being typed: its tiles so far, and a board that begins with them.
///
/// It has the size in use while that fits, and otherwise the least square that does. `None` if no more
/// typing can make a board of it.
pub fn unfinished(text: &str, size_in_use: Size) -> Option<(Vec<Tile>, Board)> {
    let words = |row: &str| -> Option<Vec<Tile>> {
        let words = row.split(|sign: char| sign.is_whitespace() || ",，、[]".contains(sign));
        let tile = |word: &str| {
            if word == "_" {
                Some(BLANK)
            } else {
                word.chars().all(char::is_numeric).then(|| digits(word, 6).parse().ok())?
            }
        };
        words.filter(|word| !word.is_empty()).map(tile).collect()
    };
    let rows: Vec<Vec<Tile>> = text.split(['/', ';', '；']).map(words).collect::<Option<_>>()?;
    let mut tiles: Vec<Tile> = rows.concat();
    let cells = tiles.iter().map(|&tile| usize::from(tile) + 1).max().unwrap_or(0).max(tiles.len());
    let size = match &rows[..] {
        [first, .., last] => {
            let width = Some(first.len()).filter(|&width| width > 0 && last.len() <= width)?;
            let height = if width == size_in_use.width() { size_in_use.height() } else { width };
            let is_even = rows[..rows.len() - 1].iter().all(|row| row.len() == width);
            Size::new(width, height.max(cells.div_ceil(width))).ok().filter(|_| is_even)?
        }
        _ if cells <= size_in_use.cells() => size_in_use,
        _ => Size::new((cells - 1).isqrt() + 1, (cells - 1).isqrt() + 1).ok()?,
    };
    let typed: HashSet<Tile> = tiles.iter().copied().collect();
    let rest = (1..playable(size).ok()?.cells() as Tile).chain([BLANK]).filter(|tile| !typed.contains(tile));
    // A repeated number may be the beginning of a longer one.
    if typed.len() < tiles.len() && text.ends_with(char::is_numeric) {
        let begun = tiles.pop()?.to_string();
        rest.clone().find(|tile| tile.to_string().starts_with(&begun))?;
    }
    let board = Board::new(size, tiles.iter().copied().chain(rest).collect::<Vec<_>>()).ok()?;
    (tiles.len() < size.cells()).then_some((tiles, board))
}

pub fn picture(path: &Path) -> Result<Arc<Picture>, Phrase> {
    Ok(Arc::new(Picture::read(open(path)?)?))
}

/// By the file's first bytes.
pub fn is_image(path: &Path) -> bool {
    let mut start = Vec::new();
    open(path).is_ok_and(|file| file.take(32).read_to_end(&mut start).is_ok())
        && image::guess_format(&start).is_ok_and(|format| format.reading_enabled())
}

pub fn board_or_picture(path: &Path, size_in_use: Size) -> Result<Content, Phrase> {
    match Picture::read(open(path)?) {
        Err(PictureError::UnknownFormat) if image::ImageFormat::from_path(path).is_err() => {
            stated(|| open(path), size_in_use).map(Content::Board)
        }
        picture => Ok(Content::Picture(Arc::new(picture?))),
    }
}

/// Allows for what file managers and shells put around a path.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'', '“', '”']);
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "file");
    let path = url.and_then(|url| url.to_file_path().ok()).unwrap_or_else(|| text.into());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// The first so many digits of some typing. An input method may give them in full width.
pub fn digits(text: &str, most: usize) -> String {
    let digit = |typed: char| match typed {
        '0'..='9' => Some(typed),
        '０'..='９' => char::from_digit(u32::from(typed) - u32::from('０'), 10),
        _ => None,
    };
    text.chars().filter_map(digit).take(most).collect()
}

fn stated<R: Read>(source: impl Fn() -> Result<R, Phrase>, size_in_use: Size) -> Result<Stated, Phrase> {
    let entry = match Reader::new(source()?).entries().single() {
        Ok(entry) => entry,
        Err(error) => Reader::new(source()?)
            .with_size(size_in_use)
            .entries()
            .single()
            .map_err(|_| Phrase::from(&error))?,
    };
    playable(entry.start.size())?;
    let goal = entry.goal.map(|goal| goal.board(entry.start.size())).transpose()?;
    Ok(Stated { board: entry.start, goal })
}

/// Opening a named pipe would wait for ever.
fn open(path: &Path) -> Result<File, Phrase> {
    if path.metadata()?.is_file() { Ok(File::open(path)?) } else { Err(Key::NotAFile.into()) }
}

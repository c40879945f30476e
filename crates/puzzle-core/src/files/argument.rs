//! Arguments that are a board, or the name of a file of boards.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use super::{FileError, FileErrorKind};
use crate::notation::{Entry, GoalChoice, Order, ReadError, ReadErrorKind, Reader};
use crate::{AnyGoal, Board, Goal, Size};

/// The bytes that an argument stands for, ready for a [`Reader`]: the file of that name, or else its own text.
///
/// # Errors
/// If the file cannot be opened, or there is none and the argument looks more like a path than a board.
pub fn open_boards(argument: impl AsRef<OsStr>) -> Result<Box<dyn Read + Send>, FileError> {
    let path = Path::new(&argument);
    match path.to_str() {
        Some(text) if !path.exists() && looks_like_board(text) => Ok(Box::new(Cursor::new(text.to_owned()))),
        _ if path.is_dir() => Err(FileError::new(path, FileErrorKind::Folder)),
        _ if path.try_exists().is_ok_and(|exists| !exists) => {
            Err(FileError::new(path, FileErrorKind::NoSuchBoard))
        }
        _ => Ok(Box::new(File::open(path).map_err(|error| FileError::new(path, error))?)),
    }
}

/// Whether an argument that names no file was meant as a board: it is unlike a path, and the reader finds one in it,
/// good or bad.
fn looks_like_board(argument: &str) -> bool {
    let has_extension = argument.rsplit_once('.').is_some_and(|(_, end)| {
        end.starts_with(char::is_alphabetic) && end.chars().all(char::is_alphanumeric)
    });
    // A board may begin with a dot for its blank.
    let is_hidden =
        argument.strip_prefix('.').is_some_and(|rest| !rest.starts_with(|c| "123456789 ,".contains(c)));
    let is_path = has_extension || is_hidden || argument.starts_with(['/', '~']);
    let has_no_board =
        || argument.parse::<Board>().is_err_and(|error| *error.kind() == ReadErrorKind::NoBoard);
    argument.is_empty() || argument.contains(['\n', '\r']) || !(is_path || has_no_board())
}

/// The one board that an argument holds or names. `size` shapes a flat list.
///
/// # Errors
/// As [`open_boards`] and [`Reader::single`].
pub fn read_board(argument: impl AsRef<OsStr>, size: Option<Size>) -> Result<Board, FileError> {
    read(Path::new(&argument), |reader| reader.with_size(size).single())
}

/// As [`read_board`], but with the goal that the text labels as the board's own.
///
/// # Errors
/// As [`read_board`].
pub fn read_entry(argument: impl AsRef<OsStr>, size: Option<Size>) -> Result<Entry, FileError> {
    read(Path::new(&argument), |reader| reader.with_size(size).entries().single())
}

fn read<T>(
    path: &Path,
    take: impl FnOnce(Reader<Box<dyn Read + Send>>) -> Result<T, ReadError>,
) -> Result<T, FileError> {
    take(Reader::new(open_boards(path)?))
        .map_err(|error| FileError::new(path.exists().then_some(path), error))
}

/// The goal that an argument stands for: a goal's name, a board or a file.
///
/// # Errors
/// As [`read_board`].
pub fn read_goal(argument: impl AsRef<OsStr>, size: Option<Size>) -> Result<GoalChoice, FileError> {
    let path = Path::new(&argument);
    let text = path.to_string_lossy();
    match Goal::from_name(&text) {
        Some(goal) => Ok(GoalChoice::Named(goal)),
        None if path.exists() || looks_like_board(&text) => read_board(path, size).map(GoalChoice::Board),
        None => Err(FileError::new(path, FileErrorKind::NoSuchGoal)),
    }
}

/// As [`read_goal`], but it may have faces and free cells, and a flat list runs in this order.
///
/// # Errors
/// As [`read_board`].
pub fn read_any_goal(
    argument: impl AsRef<OsStr>,
    size: Option<Size>,
    order: Order,
) -> Result<AnyGoal, FileError> {
    let path = Path::new(&argument);
    match path.to_str().and_then(Goal::from_name) {
        Some(goal) => Ok(AnyGoal::Plain(GoalChoice::Named(goal))),
        None if path.exists() || looks_like_board(&path.to_string_lossy()) => {
            read(path, |reader| reader.with_size(size).with_order(order).goal())
        }
        None => Err(FileError::new(path, FileErrorKind::NoSuchGoal)),
    }
}

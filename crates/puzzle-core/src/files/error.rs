//! Why a file or an argument cannot be used.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::notation::{MAX_BOARD_BYTES, ReadError, printable};
use crate::{Goal, LevelError};

/// Why a file or an argument cannot be used. It displays on one line, with the file's name if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: Option<PathBuf>,
    kind: FileErrorKind,
}

/// The cause of a [`FileError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The system refused, in these words.
    #[error("{1}")]
    Io(io::ErrorKind, String),
    /// The argument names no file, and is no board.
    #[error("no such file, and not a board")]
    NoSuchBoard,
    /// The argument names no file, and is no goal.
    #[error("no such file, and not a board or one of {}", goal_names())]
    NoSuchGoal,
    /// No level has this id.
    #[error("there is no level {0:?}; `puzzle levels` lists them")]
    NoSuchLevel(String),
    /// A folder stands where a file should.
    #[error("this is a folder; name a file in it")]
    Folder,
    /// It is not a plain file.
    #[error("this is not a file")]
    NotAFile,
    /// It is over [`MAX_BOARD_BYTES`].
    #[error("the file is over {} MiB", MAX_BOARD_BYTES >> 20)]
    TooLarge,
    /// An earlier level has the id that this file's name gives.
    #[error("another level has this id; rename the file")]
    IdTaken,
    /// A warning: the file is not Unicode, and was read in this encoding.
    #[error("the file is not UTF-8, so its name was read as {0} and may be wrong; save it as UTF-8")]
    GuessedEncoding(&'static str),
    /// The content is not a board, or not text.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The content is not a level.
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl FileError {
    pub(super) fn new<'a>(path: impl Into<Option<&'a Path>>, kind: impl Into<FileErrorKind>) -> Self {
        Self { path: path.into().map(Path::to_owned), kind: kind.into() }
    }

    /// The file at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The cause.
    pub fn kind(&self) -> &FileErrorKind {
        &self.kind
    }
}

impl From<io::Error> for FileErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind(), error.to_string())
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        f.write_str(&printable(&self.kind.to_string()))
    }
}

impl std::error::Error for FileError {}

fn goal_names() -> String {
    Goal::ALL.iter().map(|goal| goal.name()).collect::<Vec<_>>().join(", ")
}

//! Why faces make no board, goal or puzzle.

use super::Face;
use crate::{SizeError, SizeMismatch};

/// Why some words are no [`Face`], [`FaceBoard`](super::FaceBoard), [`Pattern`](super::Pattern) or
/// [`PatternPuzzle`](super::PatternPuzzle).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// A word, of which this is the start, has too many characters.
    #[error("{0:?} is too long for a tile, which shows at most {most} characters", most = Face::MAX_CHARS)]
    LongFace(String),
    /// A word is empty, is `?`, or has a space, a control character or `/`.
    #[error("a tile cannot show {0:?}")]
    NoFace(String),
    /// The rows have different lengths, or the cells do not fill the size.
    #[error("{found} cells are given where {expected} are needed")]
    WrongCount {
        /// The cells of a row, or of the board.
        expected: usize,
        /// The cells given.
        found: usize,
    },
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A board has no blank.
    #[error("the board has no blank; write 0 for it")]
    NoBlank,
    /// A board or a goal has so many blanks.
    #[error("there are {0} blanks, but a puzzle has only one")]
    Blanks(usize),
    /// The board and the goal differ in size.
    #[error(transparent)]
    Sizes(#[from] SizeMismatch),
    /// The goal wants a face more often than the board has it.
    #[error("the goal wants {face} in {}, but the board has it in {}", cells(*wanted), cells(*found))]
    Lacks {
        /// The first such face.
        face: Face,
        /// How often the goal has it.
        wanted: usize,
        /// How often the board has it.
        found: usize,
    },
}

fn cells(count: usize) -> String {
    match count {
        0 => "none".to_owned(),
        1 => "1 cell".to_owned(),
        _ => format!("{count} cells"),
    }
}

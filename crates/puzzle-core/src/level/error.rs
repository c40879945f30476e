//! Why a text is not a level.

use std::fmt;

use super::VERSION;
use crate::notation::{ReadErrorKind, printable};
use crate::{SizeMismatch, Tile};

/// Why a text is not a [`Level`](super::Level). It displays on one line, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    line: usize,
    kind: LevelErrorKind,
}

/// The cause of a [`LevelError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelErrorKind {
    /// The TOML is faulty, or has a key too few or too many, as its parser says here.
    #[error("{0}")]
    Toml(String),
    /// The file holds far more keys or values than any level.
    #[error("there are more keys or values than a level can have")]
    TooManyValues,
    /// The file is of this version, which this release does not read.
    #[error("this release reads version {VERSION}, not {0}")]
    Version(i64),
    /// The `board` is not one.
    #[error("board: {}", advice(.0))]
    Board(ReadErrorKind),
    /// The `goal` is neither a name nor a board.
    #[error("goal: {}", goal_advice(.0))]
    Goal(ReadErrorKind),
    /// The board and the goal differ in size.
    #[error(transparent)]
    Sizes(SizeMismatch),
    /// The board cannot reach the goal, unless these tiles are exchanged.
    #[error("the board cannot reach the goal; exchanging tiles {} and {} mends it", .0[0], .0[1])]
    Unsolvable([Tile; 2]),
    /// Par is below this Manhattan distance.
    #[error("par is too low: the board needs at least {0} moves")]
    ParBelow(usize),
}

impl LevelError {
    pub(super) fn at(text: &str, offset: usize, kind: LevelErrorKind) -> Self {
        Self { line: 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), kind }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &LevelErrorKind {
        &self.kind
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {:.300}", self.line, printable(&self.kind.to_string()))
    }
}

impl std::error::Error for LevelError {}

/// A level file has no way to give a size.
fn advice(kind: &ReadErrorKind) -> String {
    match kind {
        ReadErrorKind::UnknownShape(cells) => {
            format!("{cells} cells are not a square: put / between the rows")
        }
        _ => kind.to_string(),
    }
}

fn goal_advice(kind: &ReadErrorKind) -> String {
    match kind {
        ReadErrorKind::NoBoard => "write standard, blank-first, snail or a board".to_owned(),
        _ => advice(kind),
    }
}

//! Why text is not a board.

use super::MAX_BOARD_BYTES;
use crate::units::counted;
use crate::{BLANK, BoardError, PatternError, Size, SizeError};

/// Why some text is not a board, and where. It displays on one line, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    kind: ReadErrorKind,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text is empty, or holds only comments and titles.
    #[error("no board found; write one like 4 1 3/7 2 5/0 8 6")]
    NoBoard,
    /// One board was asked for, and more text follows it.
    #[error("there are several boards, but only one is expected")]
    SeveralBoards,
    /// The bytes are not text.
    #[error("this is not text; save it as plain text, in UTF-8")]
    NotText,
    /// A line does not fit the encoding of the text before it.
    #[error("this line is damaged, or in another encoding than those above; save the file as UTF-8")]
    MixedEncodings,
    /// The text is not Unicode, and makes no sense in the encoding that was guessed.
    #[error("the text is not UTF-8, and read as {0} it is no board; save it as UTF-8")]
    GuessedEncoding(&'static str),
    /// The text passes [`MAX_BOARD_BYTES`] without completing a board.
    #[error("more than {} MiB of text without a complete board", MAX_BOARD_BYTES >> 20)]
    TooLong,
    /// So many entries in a row were bad that the rest was not read.
    #[error("stopped after {0} bad boards in a row")]
    TooManyErrors(usize),
    /// The source failed, with this message.
    #[error("cannot read: {0}")]
    Io(String),
    /// This word stands where a tile should.
    #[error("{0:?} is not a tile: write whole numbers, with 0 for the blank")]
    StrayWord(String),
    /// This number is too high for any board.
    #[error("tile {0} is too high for any board")]
    HugeNumber(String),
    /// A row is shorter or longer than the others.
    #[error("row {row} has {}, but should have {expected}", counted(*found, "cell"))]
    #[non_exhaustive]
    UnevenRow {
        /// Which row, from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells of the other rows.
        expected: usize,
    },
    /// A flat list of this many cells is not a square, and no size was given.
    #[error("a list of {} is not a square board: {}", counted(*.0, "cell"), shapes(*.0))]
    UnknownShape(usize),
    /// A flat list of this many tiles has no blank, and is not a square.
    #[error("a list of {} is not a square board, and the blank may be missing: write 0 in its place", counted(*.0, "cell"))]
    NoBlank(usize),
    /// The board differs from the size that was asked for.
    #[error("the board is {found}, but --size is {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The size asked for.
        expected: Size,
        /// The size of the board.
        found: Size,
    },
    /// The board differs from its header.
    #[error("the header says {header}, but the board has {} rows of {}", found.height(), found.width())]
    #[non_exhaustive]
    WrongHeader {
        /// What the header says.
        header: String,
        /// The size of the board.
        found: Size,
    },
    /// The boards are fewer or more than the count above them.
    #[error("the count says {expected} boards, but {found} follow")]
    #[non_exhaustive]
    WrongCount {
        /// The count.
        expected: usize,
        /// The boards that follow it.
        found: usize,
    },
    /// The brackets do not pair up around the rows.
    #[error("the brackets do not pair up around the rows")]
    Brackets,
    /// A goal has no start, or among pairs a start has no goal.
    #[error("this board has no partner: give each start one goal")]
    Unpaired,
    /// This word stands where a goal should.
    #[error("{0:?} is not a goal: write standard, blank-first, snail or a board")]
    UnknownGoal(String),
    /// This word marks a cell that no tile can enter.
    #[error("{0:?} looks like a wall, but every cell must hold a tile that slides, or the one blank")]
    Wall(String),
    /// The cells are no ordinary board, for this cause, but they may be faces.
    #[error("{0}; if that is no typo, say where the tiles belong with --goal")]
    NeedsGoal(Box<ReadErrorKind>),
    /// The faces make no board or goal, or the two do not suit each other.
    #[error(transparent)]
    Pattern(PatternError),
    /// A side is too short or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The tiles do not form a board.
    #[error("{0}{rule}", rule = if matches!(.0, BoardError::Repeated { tile: BLANK, .. }) { "; a board has one blank only" } else { "" })]
    Tiles(#[from] BoardError),
}

impl ReadError {
    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl ReadErrorKind {
    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError { line: line.into(), kind: self }
    }
}

/// What to do about a list that is no square: the two squarest sizes that hold it, if any do.
fn shapes(count: usize) -> String {
    let mut heights = (Size::MIN_SIDE..=count.isqrt().min(Size::MAX_SIDE)).rev();
    let height = heights.find(|&height| count.is_multiple_of(height));
    let Some(size) = height.and_then(|height| Size::new(count / height, height).ok()) else {
        return "no --size fits it either, so look for a missing or extra tile".to_owned();
    };
    let sizes = format!("give --size {size} or --size {}, or put / between the rows", size.transposed());
    // A square that lost its highest tile is a valid board of another shape.
    match Size::square(count + 1) {
        Some(square) => format!("a {square} board lacks a tile; only if another shape is meant, {sizes}"),
        None => sizes,
    }
}

/// The start of a user's word, short enough for a message.
pub(super) fn excerpt(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

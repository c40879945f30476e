//! A goal as someone states it: by name, or as a board.

use std::fmt;
use std::str::FromStr;

use super::ReadError;
use crate::{Board, Goal, Puzzle, Size, SizeMismatch};

/// A named goal, which suits any size, or one particular board.
///
/// ```
/// use puzzle_core::notation::GoalChoice;
///
/// let goal: GoalChoice = "snail".parse()?;
/// let puzzle = goal.puzzle("1 2 3/8 4 0/7 6 5".parse()?)?;
/// assert_eq!(puzzle.goal().to_string(), "1 2 3/8 0 4/7 6 5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalChoice {
    /// A goal with a name.
    Named(Goal),
    /// Any board.
    Board(Board),
}

impl GoalChoice {
    /// The one size that it suits, if it is a board.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Named(_) => None,
            Self::Board(board) => Some(board.size()),
        }
    }

    /// The goal for boards of this size.
    ///
    /// # Errors
    /// If it is a board of another size.
    pub fn board(&self, size: Size) -> Result<Board, SizeMismatch> {
        match self {
            Self::Named(goal) => Ok(goal.board(size)),
            Self::Board(board) if board.size() == size => Ok(board.clone()),
            Self::Board(board) => Err(SizeMismatch { start: size, goal: board.size() }),
        }
    }

    /// The puzzle of getting from `start` to this goal.
    ///
    /// # Errors
    /// If it is a board of another size.
    pub fn puzzle(&self, start: Board) -> Result<Puzzle, SizeMismatch> {
        let goal: Board = self.board(start.size())?;
        Puzzle::new(start, goal)
    }
}

/// The standard goal.
impl Default for GoalChoice {
    fn default() -> Self {
        Self::Named(Goal::default())
    }
}

/// Goes by the board's name if it has one.
impl From<&Board> for GoalChoice {
    fn from(board: &Board) -> Self {
        Goal::identify(board).map_or_else(|| Self::Board(board.clone()), Self::Named)
    }
}

/// Writes the name or the board.
impl fmt::Display for GoalChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(goal) => goal.fmt(f),
            Self::Board(board) => board.fmt(f),
        }
    }
}

/// Reads a name or a board.
impl FromStr for GoalChoice {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Goal::from_name(text.trim())
            .map_or_else(|| text.parse().map(Self::Board), |goal| Ok(Self::Named(goal)))
    }
}

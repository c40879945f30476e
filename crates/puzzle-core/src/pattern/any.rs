//! A goal or a puzzle of either kind, for a program that takes what people write.

use std::fmt;

use super::{Face, Pattern, PatternPuzzle};
use crate::notation::GoalChoice;
use crate::{Board, Direction, Puzzle, Size, Tile, VerifyError};

/// A goal as someone states it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGoal {
    /// A name, or one board of numbered tiles.
    Plain(GoalChoice),
    /// Faces, or free cells.
    Pattern(Pattern),
}

/// A start and an [`AnyGoal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPuzzle {
    /// Numbered tiles, and one board to reach.
    Plain(Puzzle),
    /// Faces, or free cells.
    Pattern(PatternPuzzle),
}

impl AnyGoal {
    /// The pattern, if it is one.
    pub fn pattern(&self) -> Option<&Pattern> {
        if let Self::Pattern(pattern) = self { Some(pattern) } else { None }
    }
}

/// The standard goal.
impl Default for AnyGoal {
    fn default() -> Self {
        Self::Plain(GoalChoice::default())
    }
}

impl AnyPuzzle {
    /// The board to begin from, by the numbers of its tiles.
    pub fn start(&self) -> &Board {
        match self {
            Self::Plain(puzzle) => puzzle.start(),
            Self::Pattern(puzzle) => puzzle.start(),
        }
    }

    /// The ordinary puzzle, if it is one.
    pub fn plain(&self) -> Option<&Puzzle> {
        if let Self::Plain(puzzle) = self { Some(puzzle) } else { None }
    }

    /// Whether any moves meet the goal.
    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Plain(puzzle) => puzzle.is_solvable(),
            Self::Pattern(puzzle) => puzzle.is_solvable(),
        }
    }

    /// The size of the start and the goal.
    pub fn size(&self) -> Size {
        self.start().size()
    }

    /// The goal on one line, as it is read back.
    pub fn goal(&self) -> &dyn fmt::Display {
        match self {
            Self::Plain(puzzle) => puzzle.goal(),
            Self::Pattern(puzzle) => puzzle.goal(),
        }
    }

    /// What one of this puzzle's tiles shows.
    ///
    /// # Panics
    /// If a pattern's puzzle has no such tile.
    pub fn face(&self, tile: Tile) -> Face {
        match self {
            Self::Plain(_) => tile.into(),
            Self::Pattern(puzzle) => puzzle.faces_by_tile()[usize::from(tile)].clone(),
        }
    }

    /// An arrangement of this puzzle's tiles on one line, in their faces.
    pub fn show(&self, board: &Board) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Plain(_) => write!(f, "{board}"),
            Self::Pattern(puzzle) => write!(f, "{}", puzzle.faces_on(board)),
        })
    }

    /// Replays the moves from the start.
    ///
    /// # Errors
    /// If one is illegal, or they end on a board that does not meet the goal.
    pub fn verify(&self, moves: &[Direction]) -> Result<(), VerifyError> {
        match self {
            Self::Plain(puzzle) => puzzle.verify(moves),
            Self::Pattern(puzzle) => puzzle.verify(moves),
        }
    }
}

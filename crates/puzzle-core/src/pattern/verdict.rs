//! Why a pattern can be met, or cannot.

use std::fmt;

use super::{Face, PatternPuzzle};

/// Whether a [`PatternPuzzle`] can be solved. It displays as the reason, in words for a student.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternVerdict {
    /// Two tiles are alike or free, so they can make up for the wrong parity.
    Interchangeable,
    /// No two tiles are, but a board that meets the goal has the start's parity.
    RightParity,
    /// Every board that meets the goal has the wrong parity. Exchanging the tiles with these faces mends it.
    WrongParity([Face; 2]),
}

impl PatternVerdict {
    pub(super) fn of(puzzle: &PatternPuzzle) -> Self {
        let swap = puzzle.to_one_board().solvability().swap();
        let swap = swap.map(|tiles| tiles.map(|tile| puzzle.faces_by_tile()[usize::from(tile)].clone()));
        match swap {
            Some(faces) => Self::WrongParity(faces),
            None if puzzle.classes().len() < puzzle.size().cells() => Self::Interchangeable,
            None => Self::RightParity,
        }
    }

    /// Whether the start reaches a board that meets the goal.
    pub fn is_solvable(&self) -> bool {
        self.swap().is_none()
    }

    /// For an unsolvable puzzle, the faces of two tiles whose exchange makes it solvable.
    pub fn swap(&self) -> Option<&[Face; 2]> {
        match self {
            Self::WrongParity(faces) => Some(faces),
            Self::Interchangeable | Self::RightParity => None,
        }
    }
}

impl fmt::Display for PatternVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Interchangeable => {
                "The goal cannot tell two of the tiles apart. Exchanging them changes the parity and nothing else, \
                 so parity forbids nothing."
            }
            Self::RightParity => "A board that meets the goal has the same parity as this one.",
            Self::WrongParity(_) => {
                "The goal tells all the tiles apart, and no board that meets it has the same parity as this one."
            }
        })?;
        self.swap().map_or(Ok(()), |[a, b]| write!(f, " Exchanging tiles {a} and {b} mends it."))
    }
}

//! The two ways to count moves.

use std::fmt;

use crate::Direction;

/// What counts as one move. Lists of moves have a [`Direction`] for each tile under both.
///
/// ```
/// use puzzle_core::Direction::{Down, Left};
/// use puzzle_core::Metric;
///
/// let moves = [Left, Left, Down];
/// assert_eq!((Metric::Single.length(&moves), Metric::Multi.length(&moves)), (3, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Metric {
    /// Each tile that slides is a move.
    #[default]
    Single,
    /// Tiles of a line that slide the same way, one after another, are one move: a *slide*.
    Multi,
}

impl Metric {
    /// Both metrics.
    pub const ALL: &'static [Self] = &[Self::Single, Self::Multi];

    /// `single` or `multi`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Multi => "multi",
        }
    }

    /// How many moves these are.
    pub fn length(self, moves: &[Direction]) -> usize {
        match self {
            Self::Single => moves.len(),
            Self::Multi => self.split(moves).count(),
        }
    }

    /// The parts of a list that count as one move each.
    pub fn split(self, moves: &[Direction]) -> impl DoubleEndedIterator<Item = &[Direction]> {
        moves.chunk_by(move |one, next| self == Self::Multi && one == next)
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

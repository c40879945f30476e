//! The ways that speed solvers vary a game of random boards.

use crate::{Board, Pattern, PatternPuzzle, Puzzle, Scrambler, Size};

/// A variation on the game. Each has records of its own, and the standard goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// So many boards under one clock.
    Marathon(u16),
    /// Boards under one clock, each a row and a column smaller, down to 2×2.
    Relay,
    /// The tiles are hidden from the first move.
    Blindfold,
    /// Only the top row has to be solved.
    FirstRow,
    /// Only the top row and the left column have to be solved.
    Fringe,
}

impl Variant {
    /// The name that files know it by, such as `relay` or `marathon-10`.
    pub fn id(self) -> String {
        match self {
            Self::Marathon(boards) => format!("marathon-{boards}"),
            Self::Relay => "relay".to_owned(),
            Self::Blindfold => "blindfold".to_owned(),
            Self::FirstRow => "first-row".to_owned(),
            Self::Fringe => "fringe".to_owned(),
        }
    }

    /// The variant of this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        let marathon =
            id.strip_prefix("marathon-").and_then(|boards| boards.parse().ok()).map(Self::Marathon);
        let others = [Self::Relay, Self::Blindfold, Self::FirstRow, Self::Fringe];
        marathon.into_iter().chain(others).find(|variant| variant.id() == id)
    }

    /// The number of boards, if the first has this size.
    pub fn boards(self, first: Size) -> usize {
        match self {
            Self::Marathon(boards) => usize::from(boards).max(1),
            Self::Relay => first.width().max(first.height()) - 1,
            _ => 1,
        }
    }

    /// The part of a puzzle that is to be solved, unless that is all of it.
    pub fn part_of(self, puzzle: &Puzzle) -> Option<PatternPuzzle> {
        let has_column = match self {
            Self::FirstRow => false,
            Self::Fringe => true,
            _ => return None,
        };
        let is_wanted =
            |cell: usize| matches!((puzzle.size().position(cell), has_column), ((_, 0), _) | ((0, _), true));
        let part = PatternPuzzle::new(puzzle.start().into(), Pattern::part_of(puzzle.goal(), is_wanted));
        Some(part.expect("a start has the tiles of its goal"))
    }

    /// The board that a seed gives at this place in the series.
    pub(super) fn puzzle(self, first: Size, seed: u64, place: usize) -> Puzzle {
        let smaller = |side: usize| side.saturating_sub(place).max(Size::MIN_SIDE);
        let (size, earlier) = match self {
            Self::Relay => (Size::new(smaller(first.width()), smaller(first.height())).unwrap_or(first), 0),
            _ => (first, place),
        };
        let mut scrambler = Scrambler::new(Board::standard(size), seed);
        let needs_moves =
            |puzzle: &Puzzle| self.part_of(puzzle).is_none_or(|part| !part.is_met_by(part.start()));
        let mut puzzles = std::iter::repeat_with(|| scrambler.shuffle()).filter(needs_moves);
        puzzles.nth(earlier).expect("the shuffles never end")
    }
}

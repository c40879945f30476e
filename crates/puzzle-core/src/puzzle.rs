//! A start and a goal.

use crate::{BLANK, Board, Direction, ReplayError, Size, Solvability, Tile, solvability};

/// A start and a goal of one size. It need not be solvable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

/// A start and a goal differ in size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is {start} but the goal is {goal}")]
#[non_exhaustive]
pub struct SizeMismatch {
    /// The size of the start.
    pub start: Size,
    /// The size of the goal.
    pub goal: Size,
}

/// Why some moves do not solve a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// A move is illegal.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    /// The moves are legal, but end on this board.
    #[error("the moves are legal but miss the goal")]
    MissedGoal(Board),
}

impl Puzzle {
    /// The puzzle of getting from `start` to `goal`.
    ///
    /// # Errors
    /// If they differ in size.
    pub fn new(start: Board, goal: Board) -> Result<Self, SizeMismatch> {
        if start.size() == goal.size() {
            Ok(Self { start, goal })
        } else {
            Err(SizeMismatch { start: start.size(), goal: goal.size() })
        }
    }

    /// The puzzle of getting from `start` to the [standard goal](Board::standard).
    pub fn standard(start: Board) -> Self {
        Self { goal: Board::standard(start.size()), start }
    }

    /// The board to begin from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of both boards.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// For each cell of the start, the cell where its tile (or the blank) stands in the goal.
    pub fn homes(&self) -> Vec<usize> {
        let home_of: Vec<usize> = self.goal.cells_by_tile();
        self.start.tiles().iter().map(|&tile| home_of[usize::from(tile)]).collect()
    }

    /// The sum of the tiles' distances from home. No solution is shorter.
    pub fn manhattan(&self) -> usize {
        let tiles =
            self.homes().into_iter().enumerate().filter(|&(cell, _)| self.start.tiles()[cell] != BLANK);
        tiles.map(|(cell, home)| self.size().distance(cell, home)).sum()
    }

    /// Whether any moves lead from the start to the goal. Takes time in proportion to the cells.
    pub fn is_solvable(&self) -> bool {
        solvability::parities_agree(self)
    }

    /// Whether the puzzle is solvable, with the reason in words and the swap that mends it if not.
    pub fn solvability(&self) -> Solvability {
        Solvability::of(self)
    }

    /// For an unsolvable puzzle, a solvable one whose goal has two tiles exchanged, and those tiles.
    pub fn nearest(&self) -> Option<(Self, [Tile; 2])> {
        let [a, b] = self.solvability().swap()?;
        Some((Self { start: self.start.clone(), goal: self.goal.swapped(a, b)? }, [a, b]))
    }

    /// Replays the moves from the start.
    ///
    /// # Errors
    /// If one is illegal, or they do not end at the goal.
    pub fn verify(&self, moves: &[Direction]) -> Result<(), VerifyError> {
        let end = self.start.after(moves)?;
        if end == self.goal { Ok(()) } else { Err(VerifyError::MissedGoal(end)) }
    }
}

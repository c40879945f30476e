//! What was read.

use puzzle_core::{Face, FaceBoard, Pattern, PatternError, PatternPuzzle, Size, Tile};

use crate::{Grid, Image};

/// A board read from an image. Each list has an entry for each cell, row by row.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// The board's size, and where it is.
    pub grid: Grid,
    /// What told the tiles apart.
    pub kind: Kind,
    /// The tile in each cell, with 0 for the blank. Identical tiles have the same number.
    pub tiles: Vec<Tile>,
    /// The same tiles as they stand when the puzzle is solved.
    pub goal: Vec<Tile>,
    /// How sure each cell is, from 0 to 1. It is a rank and no probability; below [`Self::SURE`] is doubtful.
    pub confidence: Vec<f32>,
    /// How each cell looks, as [`Grid::cut`] gives it.
    pub images: Vec<Image>,
    /// Why a person should check the reading, or `None` if it is sure.
    pub doubt: Option<Doubt>,
}

/// What told the tiles of a [`Reading`] apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Kind {
    /// Tiles have the numbers that are printed on them. The goal's blank is where the missing number belongs.
    Numbers,
    /// Tiles are numbered from 1 by their homes in the finished picture, skipping the missing piece's.
    Picture,
}

/// Why a [`Reading`] is not sure. At least one cell is then [doubtful](Reading::doubtful).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Doubt {
    /// Some cells could hold other tiles.
    Unclear,
    /// Every cell is clear, but no moves reach the goal: the game has another goal, or two tiles are misread.
    /// The likeliest two are doubtful.
    Unsolvable,
    /// Every cell is clear, but the missing piece looks like another, so the blank may belong in either home.
    /// The goal has it last if it may be. The blank is doubtful.
    MissingPiece,
}

impl Reading {
    /// The least confidence of a cell that is sure.
    pub const SURE: f32 = 0.5;

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// Whether the board can be used without a person checking it.
    pub fn is_sure(&self) -> bool {
        self.doubt.is_none()
    }

    /// The cells that a person should check, in order.
    pub fn doubtful(&self) -> Vec<usize> {
        (0..self.confidence.len()).filter(|&cell| self.confidence[cell] < Self::SURE).collect()
    }

    /// The board and its goal, to solve or to print.
    ///
    /// # Errors
    /// Only if the fields were changed, so that the tiles no longer fit the size or the goal.
    pub fn puzzle(&self) -> Result<PatternPuzzle, PatternError> {
        let start = FaceBoard::new(self.size(), self.tiles.iter().map(|&tile| Face::from(tile)))?;
        let goal = Pattern::new(self.size(), self.goal.iter().map(|&tile| Some(Face::from(tile))))?;
        PatternPuzzle::new(start, goal)
    }
}

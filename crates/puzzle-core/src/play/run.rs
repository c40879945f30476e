//! Tiles on their way between cells.

use super::Slide;
use crate::Board;

/// The tiles from the blank to the cell `end`, moved part of a cell toward the blank by a drag or an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    /// The cell of the tile that is farthest from the blank.
    pub end: usize,
    /// How far they have moved, from 0 to 1.
    pub share: f32,
}

impl Run {
    /// The tiles up to this cell, in their places.
    pub fn at_rest(end: usize) -> Self {
        Self { end, share: 0.0 }
    }

    /// The tiles of the slide that led to this board, with `share` of their way still to show.
    pub fn after(slide: Slide, board: &Board, share: f32) -> Option<Self> {
        let next = |cell: usize, _| board.size().neighbour(cell, slide.direction);
        Some(Self { end: (0..slide.tiles).try_fold(board.blank(), next)?, share })
    }
}

//! The shuffles and masks for the moves from one cell of the blank.

use std::array::from_fn;

use puzzle_core::{Direction, Size};

use super::vector::{Fields, Vector, of_bytes, of_lanes};
use crate::board::Spot;
use crate::pdb::additive::View;
use crate::pdb::additive::rows::DirectRows;

/// The direction that a lane stands for. Children are stacked with the first last.
#[inline]
pub(super) fn direction_of(lane: usize) -> usize {
    3 - lane
}

/// A vector has a lane for each move, and cells as its half's view sees them. An illegal move goes nowhere.
pub(super) struct MoveMasks {
    /// The cell of the tile that moves, in all four bytes.
    pub(super) mover: Vector,
    /// The cells that it passes in the order of the rows, padded with its own.
    pub(super) passed: Vector,
    /// In all four bytes: 1 if it goes to a later cell, or else -1.
    pub(super) sign: Vector,
    /// The cell that it leaves and the cell that it enters, a bit each.
    pub(super) ends: Vector,
    /// The bit at which a set's word has the region of the cell that is left.
    pub(super) region_at: Fields,
    /// By lane: the cell that each cell's tile comes from.
    pub(super) shuffles: [Vector; 4],
    /// By lane: where the blank goes, unmirrored.
    pub(super) next: [u8; 4],
    /// The legal directions, a bit each.
    pub(super) legal: u8,
}

impl MoveMasks {
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    pub(super) fn new(size: Size, views: [View; 2], blank: Spot) -> Self {
        let source = |lane: usize| blank.source(Direction::ALL[direction_of(lane)], size).unwrap_or(blank);
        let way =
            |view: usize, lane: usize| (views[view].cell(source(lane)) as u8, views[view].cell(blank) as u8);
        let each =
            |value: fn((u8, u8)) -> u32| of_lanes(from_fn(|view| from_fn(|lane| value(way(view, lane)))));
        let exchanged = |(from, to): (u8, u8)| {
            let mut cells = from_fn(|cell| cell as u8);
            cells.swap(from.into(), to.into());
            cells
        };
        Self {
            mover: each(|(from, _)| u32::from_le_bytes([from; 4])),
            passed: each(|(from, to)| {
                let mut between = from.min(to) + 1..from.max(to);
                u32::from_le_bytes(from_fn(|_| between.next().unwrap_or(from)))
            }),
            sign: each(|(from, to)| u32::from_le_bytes([if from < to { 1 } else { u8::MAX }; 4])),
            ends: each(|(from, to)| 1 << from | 1 << to),
            region_at: Fields::new(|view, lane| DirectRows::REGION_BITS * usize::from(way(view, lane).0)),
            shuffles: from_fn(|lane| of_bytes(from_fn(|view| exchanged(way(view, lane))))),
            next: from_fn(|lane| source(lane).cell(size) as u8),
            legal: blank.moves(size).map(|(direction, _)| 1 << direction as u8).sum(),
        }
    }
}

//! What makes a board look close to solved.
//!
//! The numbers were fitted by an evolution strategy, to the mean length on random boards.

use puzzle_core::Size;
use rand::Rng;

/// The cost of each feature of a board. Only their ratios matter.
pub(super) struct Weights {
    /// For each step that a tile is from home.
    pub(super) distance: f32,
    /// For its distance along each axis, to the `power`: far tiles should move first.
    pub(super) far: f32,
    pub(super) power: f32,
    /// For the product of the two distances.
    pub(super) diagonal: f32,
    /// For being exactly at home, which a passing blank undoes anyway.
    pub(super) at_home: f32,
    /// More for each step toward the edge that a tile belongs to, and along it.
    pub(super) toward_edge: f32,
    pub(super) along_edge: f32,
    /// More for each step, by how early the tile should be placed.
    pub(super) remoteness: f32,
    /// For each linear conflict, and more for one along an edge.
    pub(super) conflict: f32,
    pub(super) edge_conflict: f32,
    /// For each pair of neighbours that are not neighbours in the goal.
    pub(super) broken_pair: f32,
    /// For each step between the blank and the first target that is not placed.
    pub(super) pull: f32,
    /// For each target from that one on.
    pub(super) unplaced: f32,
}

impl Weights {
    /// For a whole board of up to 7×7.
    const SMALL: Self = Self {
        distance: 35.0,
        far: 80.0,
        power: 2.3,
        diagonal: 62.0,
        at_home: 90.0,
        toward_edge: 125.0,
        along_edge: 65.0,
        remoteness: 7.0,
        conflict: 650.0,
        edge_conflict: 540.0,
        broken_pair: 90.0,
        pull: 100.0,
        unplaced: 60.0,
    };

    /// For a larger whole board, where the blank must be held to its work.
    const MEDIUM: Self = Self {
        distance: 60.0,
        far: 80.0,
        power: 2.3,
        diagonal: 62.0,
        at_home: 180.0,
        toward_edge: 125.0,
        along_edge: 65.0,
        remoteness: 7.0,
        conflict: 850.0,
        edge_conflict: 540.0,
        broken_pair: 110.0,
        pull: 170.0,
        unplaced: 110.0,
    };

    /// For one line of a board that is roughly sorted.
    pub(super) const LINE: Self = Self {
        distance: 280.0,
        far: 80.0,
        power: 2.3,
        diagonal: 115.0,
        at_home: 330.0,
        toward_edge: 70.0,
        along_edge: -70.0,
        remoteness: 150.0,
        conflict: 1750.0,
        edge_conflict: 400.0,
        broken_pair: 215.0,
        pull: 310.0,
        unplaced: 180.0,
    };

    pub(super) fn for_whole(size: Size) -> Self {
        if size.cells() <= 49 { Self::SMALL } else { Self::MEDIUM }
    }

    /// Nearly the same weights, so that two attempts at one board take different ways.
    pub(super) fn varied(&self, rng: &mut impl Rng) -> Self {
        let mut vary = |weight: f32| weight * jitter(rng, 0.1);
        Self {
            far: vary(self.far),
            conflict: vary(self.conflict),
            broken_pair: vary(self.broken_pair),
            pull: vary(self.pull),
            ..*self
        }
    }
}

/// A random factor within `spread` of one.
pub(super) fn jitter(rng: &mut impl Rng, spread: f32) -> f32 {
    1.0 + spread * (rng.next_u32() as i32 as f32 / i32::MAX as f32)
}

//! A small network that estimates the moves from a board to its goal, and is updated move by move.
//!
//! Its weights are shared across the board, so any network can judge every size and goal. `docs/solvers.md`
//! describes the model, and [`layout`] where each weight lies.

mod bearings;
mod changes;
mod effects;
mod evaluator;
mod lanes;
pub(crate) mod layout;
mod sites;
mod syllabus;
#[cfg(test)]
mod tests;

use self::changes::Changes;
pub(crate) use self::evaluator::Evaluator;
pub(crate) use self::lanes::{LANES, Lanes, Processor};
pub use self::syllabus::Syllabus;

/// A hidden unit's input of 1.0. Sums wrap at 42, which those of a trained network stay far from.
pub(crate) const INPUT_SCALE: f32 = 768.0;
/// An output weight of one move. A site's sum of them stops at 16, which a few reach late in training.
pub(crate) const OUTPUT_SCALE: f32 = 2048.0;
/// A cost of one move.
pub(crate) const COST_SCALE: f32 = 256.0;
/// A score of one move: an input times an input times an output weight, over the 2^15 that a product drops.
pub(crate) const MOVE: i32 = (INPUT_SCALE * INPUT_SCALE * OUTPUT_SCALE) as i32 >> 15;
/// The cost of each step of Manhattan distance. The network learns what a board costs beyond that.
pub(crate) const STEP_COST: f32 = 1.3;

/// The weights, in rows as [`layout`] numbers them.
pub(crate) struct Network {
    rows: Vec<Lanes>,
    changes: Changes,
}

impl Network {
    pub(crate) fn new(rows: Vec<Lanes>) -> Self {
        assert_eq!(rows.len(), layout::ROWS, "the weights are of another layout");
        Self { changes: Changes::new(&rows), rows }
    }

    #[cfg(any(test, feature = "training"))]
    pub(crate) fn rows(&self) -> &[Lanes] {
        &self.rows
    }

    /// The content of a file in `weights/`.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }
}

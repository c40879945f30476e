//! An efficiently updatable neural network, or NNUE (Nasu, 2018), that estimates the moves from a board to its goal.
//!
//! Its inputs are sparse features, and a move changes few of them. So the sums of the first layer are kept in
//! *accumulators*, and a move only adds a few rows of weights to them. The weights are shared across the board, so any
//! set of them can judge every size and goal. `docs/algorithms.md` describes the model.
//!
//! This is inference only. `cargo xtask train` makes the weights.

mod accumulator;
mod blank_features;
mod evaluator;
pub mod feature_set;
mod move_table;
mod simd;
#[cfg(test)]
mod tests;
mod weight_deltas;
mod weight_set;

pub use self::evaluator::Nnue;
pub use self::simd::{LANES, Processor, WeightRow};
use self::weight_deltas::WeightDeltas;
pub use self::weight_set::WeightSet;

/// A hidden unit's input of 1.0. Sums wrap at 42, which those of a trained network stay far from.
pub const INPUT_SCALE: f32 = 768.0;
/// An output weight of one move. An accumulator's sum of them stops at 16, which a few reach late in training.
pub const OUTPUT_SCALE: f32 = 2048.0;
/// A cost of one move.
pub const COST_SCALE: f32 = 256.0;
/// A score of one move: an input times an input times an output weight, over the 2^15 that a product drops.
pub const MOVE: i32 = (INPUT_SCALE * INPUT_SCALE * OUTPUT_SCALE) as i32 >> 15;
/// The cost of each step of Manhattan distance. The network learns what a board costs beyond that.
pub const STEP_COST: f32 = 1.3;

/// The weights, in rows as [`feature_set`] numbers them.
pub struct Network {
    rows: Vec<WeightRow>,
    deltas: WeightDeltas,
}

impl Network {
    pub fn new(rows: Vec<WeightRow>) -> Self {
        assert_eq!(rows.len(), feature_set::ROWS, "the weights are of another layout");
        Self { deltas: WeightDeltas::new(&rows), rows }
    }

    #[cfg(feature = "internals")]
    pub fn rows(&self) -> &[WeightRow] {
        &self.rows
    }

    /// The content of a file in `weights/`.
    #[cfg(feature = "internals")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }
}

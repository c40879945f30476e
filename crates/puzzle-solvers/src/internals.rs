//! What `cargo xtask train` and `cargo xtask fit` need of this crate. It is no promise, and may change in any release.

pub use crate::beam::{Evaluator, LayerLimits, Layers, Leader, LineWeights, length_by_lines};
pub use crate::board::{Grid, MoveEvaluation, Offset, Position, Route, Spot, Symmetry, offset};
pub use crate::nnue::{
    COST_SCALE, INPUT_SCALE, LANES, MOVE, Network, Nnue, OUTPUT_SCALE, Processor, STEP_COST, WeightRow,
    WeightSet, feature_set,
};

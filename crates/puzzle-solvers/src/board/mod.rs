//! Boards as the solvers see them: each tile is known by its home, so every goal looks alike.

mod crossings;
mod grid;
mod hash;
mod linear_conflicts;
mod move_evaluation;
mod position;
mod symmetry;

pub(crate) use crossings::{Crossings, axis, fewest_slides};
pub use grid::{Grid, Offset, Spot, offset, step};
pub(crate) use hash::{hash_change, tile_hash};
pub(crate) use linear_conflicts::{conflict_change, conflicts};
pub use move_evaluation::{MoveEvaluation, Route};
pub use position::{Position, undone};
pub use symmetry::Symmetry;

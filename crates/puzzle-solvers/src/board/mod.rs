//! Boards as the solvers see them: each tile is known by its home, so every goal looks alike.

mod conflicts;
mod crossings;
mod grid;
mod position;
mod symmetry;

pub(crate) use conflicts::conflict_change;
pub(crate) use crossings::{Crossings, axis, fewest_slides};
pub(crate) use grid::{Grid, Spot};
pub(crate) use position::{Position, tile_hash, undone};
pub(crate) use symmetry::Symmetry;

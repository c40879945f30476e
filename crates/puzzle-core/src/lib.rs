//! Sliding-tile puzzles of any size and goal.

mod board;
mod direction;
mod goal;
#[cfg(feature = "picture")]
pub mod picture;
mod puzzle;
mod scramble;
mod size;
mod solvability;

pub use board::{BLANK, Board, BoardError, IllegalMove, ReplayError, Tile};
pub use direction::Direction;
pub use goal::Goal;
pub use puzzle::{Puzzle, SizeMismatch, VerifyError};
pub use scramble::Scrambler;
pub use size::{Size, SizeError};
pub use solvability::Solvability;

#![doc = include_str!("../README.md")]

#[cfg(feature = "answers")]
pub mod answers;
mod board;
mod direction;
#[cfg(feature = "files")]
pub mod files;
mod goal;
#[cfg(feature = "levels")]
mod level;
mod metric;
mod names;
pub mod notation;
mod pattern;
#[cfg(feature = "picture")]
pub mod picture;
pub mod play;
mod puzzle;
mod scramble;
#[cfg(feature = "serde")]
mod serde_text;
mod size;
mod solvability;
pub mod units;

pub use board::{BLANK, Board, BoardError, IllegalMove, ReplayError, Tile};
pub use direction::Direction;
pub use goal::Goal;
#[cfg(feature = "levels")]
pub use level::{Level, LevelError, LevelErrorKind};
pub use metric::Metric;
pub use names::UnknownName;
pub use pattern::{
    AnyGoal, AnyPuzzle, Face, FaceBoard, Pattern, PatternError, PatternPuzzle, PatternVerdict, TileClass,
};
pub use puzzle::{Puzzle, SizeMismatch, VerifyError};
pub use scramble::Scrambler;
pub use size::{Size, SizeError};
pub use solvability::Solvability;

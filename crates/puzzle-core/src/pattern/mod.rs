//! Goals that more than one board meets.
//!
//! A tile shows a [`Face`], which others may share. A [`Pattern`] says which face it wants in each cell, or that it
//! does not care.

mod any;
mod boards;
mod error;
mod face;
mod grid;
mod puzzle;
mod verdict;

pub use self::any::{AnyGoal, AnyPuzzle};
pub use self::error::PatternError;
pub use self::face::Face;
pub use self::grid::{FaceBoard, Pattern};
pub use self::puzzle::{PatternPuzzle, TileClass};
pub use self::verdict::PatternVerdict;

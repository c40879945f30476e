#![doc = include_str!("../README.md")]

mod assignment;
mod error;
#[allow(missing_docs, reason = "only `internals` shows more of it")]
mod geometry;
mod grid;
mod image;
mod least_squares;
#[allow(missing_docs, reason = "only `internals` shows any of it")]
mod numbers;
mod pieces;
mod reading;
mod scanner;
mod seams;
mod view;

pub use error::ScanError;
pub use geometry::Point;
pub use grid::Grid;
pub use image::Image;
pub use reading::{Doubt, Kind, Reading};
pub use scanner::{MAX_SIDE, Scanner, shows_board};

/// What `cargo xtask digits` needs to train the network. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::geometry::Rect;
    pub use crate::numbers::grey::Grey;
    pub use crate::numbers::network::{HEADS, LAYERS, Layer, NO_DIGIT, Network, softmax};
    pub use crate::numbers::patch::patch;
}

#![doc = include_str!("../README.md")]

mod bitmap;
mod draft;
mod flow;
mod follow;
mod typing;
pub mod view;
pub mod words;
mod work;

pub use bitmap::Bitmap;
pub use flow::{Action, Guide, Role, Saved, Step, Tool};
pub use follow::{Arrow, Follow, Push};
pub use puzzle_scan::{Grid, Image, MAX_SIDE as MAX_READ_SIDE, Point};
pub use typing::{Filled, Typed, in_order, read_goal};
pub use work::{Answer, Reply, Request, Scan, Work};

/// The most columns or rows of a board that is shown.
pub const MAX_SIDE: usize = 100;

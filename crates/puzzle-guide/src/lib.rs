//! The words of the window and the web page.

pub mod words;

/// The most columns or rows of a board that is shown.
pub const MAX_SIDE: usize = 100;

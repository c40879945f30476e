//! The desktop game, `puzzle-gui`. This library is the inside of that program and has no public API.
//!
//! Each folder uses only those above it in this list, and `widget` uses none:
//!
//! - `store`: the files that are kept between runs.
//! - `model`: the game in hand, the board player, searches and records. It has no iced in it.
//! - `widget`: the board, the chart and the controls.
//! - `screen`: a module for each page, which is handed what it shows and returns its own events.
//! - `app`: turns those events into changes and tasks.
//!
//! The rules of play are in [`puzzle_core::play`].

/// The bytes of a file in `assets/`.
macro_rules! asset {
    ($path:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("ASSETS"), "/", $path))
    };
}

mod app;
mod model;
mod screen;
mod store;
#[cfg(test)]
mod tests;
mod widget;

#[doc(hidden)]
pub use app::{launch::run, probe};
use puzzle_guide::words as i18n;

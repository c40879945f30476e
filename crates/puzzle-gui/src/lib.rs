//! The desktop game, `puzzle-gui`. This library is the inside of that program and has no public API.
//!
//! `app` holds the state and changes it, `view` and `editor` draw it with the parts in `widget`, and
//! `store` keeps it between runs. The rules of play are in [`puzzle_core::play`].

mod app;
mod assets;
mod editor;
mod job;
mod launch;
#[doc(hidden)]
pub mod probe;
mod reading;
mod sizes;
mod store;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widget;
mod words;

#[doc(hidden)]
pub use launch::run;

//! The desktop game, `puzzle-gui`. This library is the inside of that program and has no public API.
//!
//! `session` holds the game in hand and `screen` the pages. Each asks things of `app` by an `action`.
//! The rules of play are in [`puzzle_core::play`].

mod action;
mod advice;
mod app;
mod assets;
mod calendar;
mod engine;
mod job;
mod launch;
mod move_keys;
#[doc(hidden)]
pub mod probe;
mod reading;
mod screen;
mod session;
mod shared;
mod sizes;
mod store;
mod strategies;
#[cfg(test)]
mod tests;
mod theme;
mod widget;

use puzzle_guide::words as i18n;

#[doc(hidden)]
pub use launch::run;

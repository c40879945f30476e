//! The ways to write a board, a module each.
//!
//! A form that one line gives away, like [`fifteen`], is called from `Feed::sort`.

pub(super) mod brackets;
pub(super) mod fifteen;
pub(super) mod grid;
pub(super) mod header;
pub(super) mod list;
pub(super) mod numbered;
pub(super) mod slashes;

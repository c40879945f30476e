//! The parts that the screens are made of.

pub mod board;
pub mod controls;
mod focus;
pub mod grid;
pub mod print;
pub mod screen;
mod tiles;

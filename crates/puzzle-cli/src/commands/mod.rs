//! The commands, a module each: its arguments, its help and its `run`.

pub mod check;
pub mod compare;
pub mod completions;
pub mod levels;
pub mod man;
pub mod render;
pub mod review;
pub mod scan;
pub mod scramble;
pub mod solve;
pub mod tables;
pub mod verify;

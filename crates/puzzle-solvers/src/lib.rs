#![doc = include_str!("../README.md")]

mod auto;
mod beam;
mod board;
mod context;
mod error;
mod graph;
mod human;
mod memory;
mod optimal;
mod parallel;
mod search;
mod solution;
mod solver;
mod strategy;
mod tables;

pub use auto::is_provable;
pub use context::{CancelToken, Context, Progress};
pub use error::SolveError;
pub use graph::{InvalidWeights, WeightedAStar};
pub use search::{Reservation, Search};
pub use solution::{Solution, Stats};
pub use solver::Solver;
pub use strategy::{Strategy, UnknownStrategy};
pub use tables::{TableError, TableInfo, Tables};

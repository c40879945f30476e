#![doc = include_str!("../README.md")]

mod auto;
mod beam;
mod board;
mod context;
mod distance;
mod errand;
mod error;
mod human;
mod memory;
mod network;
mod optimal;
mod parallel;
mod review;
mod search;
mod solution;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
mod tables;
mod textbook;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub mod training;

pub use auto::is_provable;
pub use context::{CancelToken, Context, Progress};
pub use distance::{DistanceError, DistanceScrambler};
pub use error::SolveError;
pub use human::{Line, Manoeuvre, Stage, Stages};
pub use optimal::{AllShortest, all_shortest};
pub use review::{Mistake, Review, ReviewError, Reviewer, Shortcut};
pub use search::{Reservation, Search};
pub use solution::{Solution, Stats};
pub use solver::Solver;
pub use strategy::{Strategy, UnknownStrategy};
pub use tables::{TableError, TableInfo, Tables};
pub use textbook::{Expansion, Heuristic, InvalidWeights, SearchNode, Stepper, Textbook, WeightedAStar};

#![doc = include_str!("../README.md")]

mod auto;
#[allow(missing_docs, reason = "only `internals` shows it")]
mod beam;
#[allow(missing_docs, reason = "only `internals` shows it")]
mod board;
mod context;
mod distance;
mod error;
mod hints;
mod human;
mod ida;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[allow(missing_docs, reason = "only `internals` shows it")]
mod nnue;
mod pattern;
mod pdb;
mod platform;
mod review;
mod route;
mod search;
mod solution;
mod solver;
mod strategy;
mod textbook;

pub use context::{CancelToken, Context, Progress};
pub use distance::{DistanceError, DistanceScrambler};
pub use error::SolveError;
pub use hints::Hints;
pub use human::{Line, Manoeuvre, Stage, Stages};
pub use ida::{AllShortest, all_shortest, is_provable};
pub use pdb::{TableError, TableInfo, Tables};
pub use review::{Mistake, Review, ReviewError, Reviewer, Shortcut};
pub use route::Route;
pub use search::{Reservation, Search};
pub use solution::{Solution, Stats};
pub use solver::Solver;
pub use strategy::{Strategy, UnknownStrategy};
pub use textbook::{Expansion, Heuristic, InvalidWeights, SearchNode, Stepper, Textbook, WeightedAStar};

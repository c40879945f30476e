//! The searches of the textbook: two engines, which expand one board at a time, and what drives them.

mod adjacency;
mod arena;
mod best_first;
mod deepening;
mod engine;
mod frontier;
mod heuristic;
mod solver;
mod stepper;
mod weighted;

pub(crate) use self::arena::{Arena, Node};
pub(crate) use self::engine::Shared;
pub(crate) use self::frontier::Frontier;
pub use self::heuristic::Heuristic;
pub use self::solver::Textbook;
pub use self::stepper::{Expansion, SearchNode, Stepper};
pub use self::weighted::{InvalidWeights, WeightedAStar};

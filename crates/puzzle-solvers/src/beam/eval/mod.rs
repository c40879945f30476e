//! Evaluation functions: how a beam tells which boards to keep.

mod line;
mod nnue;
mod potential;
mod spanning_tree_penalty;
mod squared_distance;
mod subboard;

pub(super) use self::line::LineEvaluator;
pub(super) use self::potential::Potential;
pub(super) use self::spanning_tree_penalty::SpanningTreePenalty;
pub(super) use self::squared_distance::SquaredDistance;
pub(super) use self::subboard::Subboard;
use crate::board::{MoveEvaluation, Route};

/// Judges the moves from one board, which it follows as it changes.
pub trait Evaluator {
    /// About how much the score falls in a good move.
    fn move_worth(&self) -> i32;

    /// Whether a score estimates the moves to the aim. The best scores then fall so evenly from layer to layer that
    /// the next few can be foreseen, and near the aim they are sure.
    fn estimates_moves(&self) -> bool {
        false
    }

    /// The moves that the board costs beyond its score. It may be slow to tell, as only some layers ask.
    fn penalty(&mut self) -> u16 {
        0
    }

    /// Follows a route, and tells of each legal move that is open at its end.
    fn visit(&mut self, route: Route<'_>, on_move: impl FnMut(MoveEvaluation));

    /// Takes back some moves, last first, and makes others.
    #[cfg(any(test, feature = "internals"))]
    fn travel(&mut self, back: &[puzzle_core::Direction], onward: &[puzzle_core::Direction]) {
        self.visit(Route { back, onward, open: 0 }, |_| {});
    }
}

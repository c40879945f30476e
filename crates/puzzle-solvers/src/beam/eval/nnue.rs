//! The network as a beam's evaluation function.

use super::Evaluator;
use crate::board::{MoveEvaluation, Route};
use crate::nnue::{MOVE, Nnue};

impl Evaluator for Nnue<'_> {
    fn move_worth(&self) -> i32 {
        MOVE
    }

    fn estimates_moves(&self) -> bool {
        true
    }

    #[inline]
    fn visit(&mut self, route: Route<'_>, on_move: impl FnMut(MoveEvaluation)) {
        Nnue::visit(self, route, on_move);
    }
}

//! A solution that a game is being steered along.

use crate::Direction;

/// The moves behind hints and playback, and how far along them the board is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    moves: Vec<Direction>,
    position: usize,
    shortest: bool,
}

impl Plan {
    pub(super) fn new(moves: Vec<Direction>, shortest: bool) -> Self {
        Self { moves, position: 0, shortest }
    }

    /// Every move, those already played included.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The number of moves already played.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The number of moves still to play.
    pub fn remaining(&self) -> usize {
        self.moves.len() - self.position
    }

    /// Whether the plan is proven shortest. What remains of a shortest plan is shortest too.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }

    /// The move to play now, or `None` at the end.
    pub fn next_move(&self) -> Option<Direction> {
        self.moves.get(self.position).copied()
    }

    pub(super) fn last_move(&self) -> Option<Direction> {
        self.moves[..self.position].last().copied()
    }

    pub(super) fn advance(&mut self) {
        self.position += 1;
    }

    pub(super) fn retreat(&mut self) {
        self.position -= 1;
    }

    /// Keeps up with a move along the plan or back along it. Any other leaves the plan, and gives `false`.
    pub(super) fn follow(&mut self, direction: Direction) -> bool {
        if self.next_move() == Some(direction) {
            self.advance();
        } else if self.last_move() == Some(direction.opposite()) {
            self.retreat();
        } else {
            return false;
        }
        true
    }
}

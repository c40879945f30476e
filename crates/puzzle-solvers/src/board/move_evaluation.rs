//! What passes between a search and an evaluation function that follows one board move by move.

use puzzle_core::Direction;

/// The way from one board to another.
pub struct Route<'a> {
    /// To be taken back, last first.
    pub back: &'a [Direction],
    pub onward: &'a [Direction],
    /// A bit for each direction that is of interest there.
    pub open: u8,
}

/// What a move would do. Lower scores are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEvaluation {
    pub direction: Direction,
    /// To the score.
    pub change: i32,
    /// Counts toward the new board's rank, but is not handed on to its children.
    pub prospect: i32,
    /// The change to a lower bound on the moves to the search's aim, which is zero exactly there.
    pub farther: i8,
    /// The change to the board's hash.
    pub hash_change: u64,
}

//! Hints for a game: one move at a time, each within a frame.

use puzzle_core::{Direction, Puzzle};

use crate::{Context, SolveError, Solver, Strategy};

/// Gives the next move of a game, again and again. A player who follows the hints always reaches the goal.
///
/// The first moves of separate quick searches would not do, since one may undo another. This remembers a solution, and
/// changes it only for a shorter one.
#[derive(Clone, Debug)]
pub struct Hints {
    context: Context,
    plan: Option<Plan>,
}

#[derive(Clone, Debug)]
struct Plan {
    puzzle: Puzzle,
    moves: Vec<Direction>,
    is_optimal: bool,
}

impl Plan {
    /// What is left of it for a puzzle that is on its way, or one move off its start.
    fn rest_for(self, puzzle: &Puzzle) -> Option<Self> {
        let Self { puzzle: old, mut moves, is_optimal } = self;
        let (mut board, puzzle) =
            (old.start().clone(), (old.goal() == puzzle.goal()).then(|| puzzle.clone())?);
        for made in 0..=moves.len() {
            if board == *puzzle.start() {
                return Some(Self { puzzle, moves: moves.split_off(made), is_optimal });
            }
            moves.get(made).and_then(|&direction| board.slide(direction).ok());
        }
        let leads_back =
            |&way: &Direction| puzzle.start().after(&[way]).is_ok_and(|board| board == *old.start());
        moves.insert(0, Direction::ALL.into_iter().find(leads_back)?);
        Some(Self { puzzle, moves, is_optimal: false })
    }
}

impl Hints {
    /// Each hint may take the context's limits. A few milliseconds are enough on small boards.
    pub fn new(context: Context) -> Self {
        Self { context, plan: None }
    }

    /// The move to make on the puzzle's start, or `None` if that is the goal.
    ///
    /// # Errors
    /// If the puzzle is unsolvable, or the search is cancelled or has too little memory for any solution.
    pub fn next_move(&mut self, puzzle: &Puzzle) -> Result<Option<Direction>, SolveError> {
        self.plan = self.plan.take().and_then(|plan| plan.rest_for(puzzle));
        if !self.plan.as_ref().is_some_and(|plan| plan.is_optimal) {
            let solution = Strategy::Auto.solve(puzzle, &self.context)?;
            let cost = |moves: &[Direction]| (self.context.metric.length(moves), moves.len());
            if self.plan.as_ref().is_none_or(|plan| cost(solution.moves()) <= cost(&plan.moves)) {
                let is_optimal = solution.is_optimal();
                self.plan = Some(Plan { puzzle: puzzle.clone(), moves: solution.into_moves(), is_optimal });
            }
        }
        Ok(self.plan.as_ref().and_then(|plan| plan.moves.first().copied()))
    }
}

//! Every shortest solution.

use puzzle_core::{Direction, Puzzle};

use super::Ida;
use crate::pdb::LoadPolicy;
use crate::{Context, Solution, SolveError, Strategy, solver};

/// The shortest solutions of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AllShortest {
    /// One of them, with the cost of the whole search.
    pub solution: Solution,
    /// The moves of each, once, and replayed.
    pub solutions: Vec<Vec<Direction>>,
    /// Whether there are no others. A list is cut by its greatest length, or by a limit.
    pub is_complete: bool,
}

/// Lists the shortest solutions in the context's metric: the `most` first in a fixed order, and one at least.
///
/// ```
/// use puzzle_core::Puzzle;
/// use puzzle_solvers::{Context, all_shortest};
///
/// let all = all_shortest(&Puzzle::standard("0 3/2 1".parse()?), 100, &Context::new())?;
/// assert_eq!((all.solutions.len(), all.solution.length(), all.is_complete), (2, 6, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`Strategy::Optimal`]. A limit or a cancellation after the first solution only cuts the list.
pub fn all_shortest(puzzle: &Puzzle, most: usize, context: &Context) -> Result<AllShortest, SolveError> {
    let most = most.max(1);
    solver::run(&Strategy::Optimal, puzzle, context, |search| {
        let mut ida = Ida::new(search);
        let first = ida.shortest(search)?;
        let (mut solutions, has_ended) = ida.list(search, LoadPolicy::LoadOrBuild, most.saturating_add(1));
        let is_complete = has_ended && solutions.len() <= most;
        solutions.truncate(most);
        if !solutions.contains(&first) {
            solutions.truncate(most - 1);
            solutions.push(first.clone());
        }
        solutions.sort_unstable();
        solutions.iter().try_for_each(|moves| puzzle.verify(moves)).map_err(SolveError::WrongAnswer)?;
        Ok(AllShortest { solution: search.finish(first)?, solutions, is_complete })
    })
}

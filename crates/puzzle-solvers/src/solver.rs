//! The trait behind every strategy.

use std::time::Duration;

use puzzle_core::Puzzle;

use crate::search::Tally;
use crate::{Context, Search, Solution, SolveError};

/// A way to solve puzzles. Call [`solve`](Self::solve); implement [`search`](Self::search).
pub trait Solver: Send + Sync {
    /// A short name, such as `astar`.
    fn name(&self) -> &str;

    /// Looks for a solution to [`Search::puzzle`], which is solvable, and hands it to [`Search::finish`].
    ///
    /// # Errors
    /// Whatever [`Search::checkpoint`], [`Search::reserve`] or [`Search::finish`] returns.
    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError>;

    /// The time allowed when the [`Context`] sets none.
    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(60)
    }

    /// Solves a puzzle within the context's limits. An unsolvable one is refused before any search.
    ///
    /// # Errors
    /// If the puzzle is unsolvable, a limit is hit, or the search is cancelled.
    fn solve(&self, puzzle: &Puzzle, context: &Context) -> Result<Solution, SolveError> {
        if !puzzle.is_solvable() {
            return Err(SolveError::Unsolvable(puzzle.solvability()));
        }
        let time_limit: Option<Duration> = context.time_limit.unwrap_or(Some(self.default_time_limit()));
        let tally = Tally::start(context, time_limit, puzzle.manhattan());
        self.search(&Search::new(puzzle, &tally))
    }
}

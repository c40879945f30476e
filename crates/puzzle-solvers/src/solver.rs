//! The trait behind every strategy.

use std::time::Duration;

use puzzle_core::{PatternPuzzle, Puzzle};

use crate::search::{Counters, first_bound};
use crate::{Context, Search, Solution, SolveError, pattern};

/// A way to solve puzzles. Call [`solve`](Self::solve); implement [`search`](Self::search).
pub trait Solver: Send + Sync {
    /// A short name, such as `astar`.
    fn name(&self) -> &str;

    /// Looks for a solution to [`Search::puzzle`], which is solvable, and hands it to [`Search::finish`].
    ///
    /// # Errors
    /// Whatever [`Search::checkpoint`], [`Search::reserve`] or [`Search::finish`] returns.
    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError>;

    /// The time allowed when the [`Context`] limits neither time nor nodes.
    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(60)
    }

    /// Solves a puzzle within the context's limits. An unsolvable one is refused before any search.
    ///
    /// # Errors
    /// If the puzzle is unsolvable, a limit is hit, or the search is cancelled.
    fn solve(&self, puzzle: &Puzzle, context: &Context) -> Result<Solution, SolveError> {
        run(self, puzzle, context, |search| self.search(search))
    }

    /// Like [`solve`](Self::solve), but a cancelled search gives the best solution that it had in hand.
    ///
    /// `auto` and `beam` have one almost from the start. The token tells whether the search was cancelled.
    ///
    /// # Errors
    /// As for `solve`, and [`SolveError::Cancelled`] only if there was no solution yet.
    fn solve_or_best(&self, puzzle: &Puzzle, context: &Context) -> Result<Solution, SolveError> {
        run(self, puzzle, context, |search| or_best(search, self.search(search)))
    }

    /// Finds a way to a board that meets a pattern. The length and the bound are about the nearest such board.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    fn solve_pattern(&self, puzzle: &PatternPuzzle, context: &Context) -> Result<Solution, SolveError> {
        pattern::run(self, puzzle, context, |_, ended| ended)
    }

    /// Like [`solve_pattern`](Self::solve_pattern), but a cancelled search gives the best solution that it had in hand.
    ///
    /// # Errors
    /// As for [`solve_or_best`](Self::solve_or_best).
    fn solve_pattern_or_best(
        &self,
        puzzle: &PatternPuzzle,
        context: &Context,
    ) -> Result<Solution, SolveError> {
        pattern::run(self, puzzle, context, or_best)
    }

    /// Looks for a way to meet a pattern that is solvable and not yet met, and hands it to [`Search::finish`].
    ///
    /// Unless it is implemented, [`search`](Self::search) is given one near board that meets the pattern. Its moves
    /// count until the pattern is first met, and its bounds do not count.
    ///
    /// # Errors
    /// As for `search`.
    fn search_pattern(&self, search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
        pattern::by_one_board(self, search, puzzle)
    }
}

fn or_best(search: &Search<'_>, ended: Result<Solution, SolveError>) -> Result<Solution, SolveError> {
    match ended {
        Err(SolveError::Cancelled) => search.finish(search.take_best().ok_or(SolveError::Cancelled)?),
        ended => ended,
    }
}

pub(crate) fn time_limit(solver: &(impl Solver + ?Sized), context: &Context) -> Option<Duration> {
    context.time_limit.unwrap_or(context.node_limit.is_none().then(|| solver.default_time_limit()))
}

pub(crate) fn run<T>(
    solver: &(impl Solver + ?Sized),
    puzzle: &Puzzle,
    context: &Context,
    search: impl FnOnce(&Search<'_>) -> Result<T, SolveError>,
) -> Result<T, SolveError> {
    if !puzzle.is_solvable() {
        return Err(SolveError::Unsolvable(puzzle.solvability()));
    }
    let counters = Counters::start(context, time_limit(solver, context), first_bound(puzzle, context.metric));
    search(&Search::new(puzzle, &counters))
}

//! Sub-searches: searches of other puzzles, within the limits that a larger piece of work has left.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use puzzle_core::{Direction, Puzzle};

use super::Counters;
use crate::{Context, Search, SolveError, Solver};

/// The time for such a piece of work when its context limits neither time nor nodes.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Starts the clock and the counters of a piece of work.
pub(crate) fn start(context: &Context) -> Counters<'_> {
    let time_limit = context.time_limit.unwrap_or(context.node_limit.is_none().then_some(DEFAULT_TIME_LIMIT));
    Counters::start(context, time_limit, 0)
}

/// The best solution that a `solver` finds in all the time that `work` has.
pub(crate) fn solve(
    work: &Search<'_>,
    solver: &impl Solver,
    puzzle: &Puzzle,
) -> Result<Vec<Direction>, SolveError> {
    work.checkpoint(0)?;
    let mut context = context_within(work);
    // A beam takes what it is given, and others may be running beside it.
    let share = work.memory_per_thread() * work.threads() + context.tables.cache.resident_bytes();
    context.memory_limit = context.memory_limit.min(share);
    let solution = solver.solve(puzzle, &context)?;
    work.count(solution.stats().nodes);
    Ok(solution.into_moves())
}

/// The limits that `work` has left.
pub(crate) fn context_within(work: &Search<'_>) -> Context {
    let outer = work.context();
    Context {
        time_limit: Some(work.time_left()),
        node_limit: work.nodes_left(),
        memory_limit: outer.memory_limit.saturating_sub(outer.usage.bytes.load(Relaxed)),
        threads: work.threads(),
        on_progress: None,
        usage: Arc::default(),
        ..outer.clone()
    }
}

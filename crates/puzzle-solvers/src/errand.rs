//! Searches of other puzzles, run within the limits that a larger piece of work has left.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use puzzle_core::{Direction, Metric, Puzzle};

use crate::optimal::Prover;
use crate::search::{Tally, first_bound};
use crate::tables::Means;
use crate::{Context, Search, SolveError, Solver, Strategy};

/// The time for such a piece of work when its context limits neither time nor nodes.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Starts the clock and the counters of a piece of work.
pub(crate) fn start(context: &Context) -> Tally<'_> {
    let time_limit = context.time_limit.unwrap_or(context.node_limit.is_none().then_some(DEFAULT_TIME_LIMIT));
    Tally::start(context, time_limit, 0)
}

/// A solution with fewer moves than the `known` one, and the fewest possible; or `None` if there is none.
///
/// It is far cheaper than solving afresh, since the last and largest pass is never needed to prove `known`.
/// If that `is_best_after_first` move, in single moves, the earlier passes and other ways that begin with it are
/// not needed either.
pub(crate) fn shorter(
    work: &Search<'_>,
    puzzle: &Puzzle,
    known: &[Direction],
    is_best_after_first: bool,
    tables: Means,
) -> Result<Option<Vec<Direction>>, SolveError> {
    work.checkpoint(1)?;
    let bound = first_bound(puzzle, work.metric());
    if work.metric().length(known) == bound {
        return Ok(None);
    }
    let context = context_within(work);
    let tally = Tally::start(&context, work.time_left(), bound);
    let search = Search::new(puzzle, &tally);
    search.offer(known.to_vec());
    let mut prover = Prover::new(&search);
    if is_best_after_first && work.metric() == Metric::Single {
        // No board is more than a move nearer than its neighbour, so one pass decides.
        search.prove(known.len().saturating_sub(2));
        prover.bar_first_move(known[0]);
    }
    let found = prover.run(&search, tables);
    work.count(search.nodes());
    found
        .and_then(|moves| moves.map(|moves| Ok(search.finish(moves)?.into_moves())).transpose())
        // The limit to name is the work's, and not what was left of it.
        .map_err(|error| work.checkpoint(0).err().unwrap_or(error))
}

/// The best solution that a beam finds in all the time that `work` has.
pub(crate) fn short(work: &Search<'_>, puzzle: &Puzzle) -> Result<Vec<Direction>, SolveError> {
    work.checkpoint(0)?;
    let mut context = context_within(work);
    // A beam takes what it is given, and others may be running beside it.
    let share = work.memory_per_thread() * work.threads() + context.tables.cache.resident_bytes();
    context.memory_limit = context.memory_limit.min(share);
    let solution = Strategy::Beam.solve(puzzle, &context)?;
    work.count(solution.stats().nodes);
    Ok(solution.into_moves())
}

fn context_within(work: &Search<'_>) -> Context {
    let outer = work.context();
    Context {
        time_limit: Some(work.time_left()),
        node_limit: work.nodes_left(),
        memory_limit: outer.memory_limit.saturating_sub(outer.load.bytes.load(Relaxed)),
        threads: work.threads(),
        on_progress: None,
        load: Arc::default(),
        ..outer.clone()
    }
}

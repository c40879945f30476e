//! Asking whether a known solution can be beaten.

use puzzle_core::{Direction, Metric, Puzzle};

use super::Ida;
use crate::pdb::LoadPolicy;
use crate::search::{Counters, first_bound, sub_search};
use crate::{Search, SolveError};

/// A solution with fewer moves than the `known` one, and the fewest possible; or `None` if there is none.
///
/// It is far cheaper than solving afresh, since the last and largest iteration is never needed to prove `known`.
/// If that `is_best_after_first` move, in single moves, the earlier iterations and other ways that begin with it are
/// not needed either.
pub(crate) fn shorter(
    work: &Search<'_>,
    puzzle: &Puzzle,
    known: &[Direction],
    is_best_after_first: bool,
    policy: LoadPolicy,
) -> Result<Option<Vec<Direction>>, SolveError> {
    work.checkpoint(1)?;
    let bound = first_bound(puzzle, work.metric());
    if work.metric().length(known) == bound {
        return Ok(None);
    }
    let context = sub_search::context_within(work);
    let counters = Counters::start(&context, work.time_left(), bound);
    let search = Search::new(puzzle, &counters);
    search.offer(known.to_vec());
    let mut ida = Ida::new(&search);
    if is_best_after_first && work.metric() == Metric::Single {
        // No board is more than a move nearer than its neighbour, so one iteration decides.
        search.prove(known.len().saturating_sub(2));
        ida.bar_first_move(known[0]);
    }
    let found = ida.run(&search, policy);
    work.count(search.nodes());
    found
        .and_then(|moves| moves.map(|moves| Ok(search.finish(moves)?.into_moves())).transpose())
        // The limit to name is the work's, and not what was left of it.
        .map_err(|error| work.checkpoint(0).err().unwrap_or(error))
}

//! A beam's shot at a solution that meets the bound. A hit spares the last pass, which is half of the work.
//!
//! Its effort follows from the board and the bound alone, so the answer stays the same with any tables or threads.

use puzzle_core::{Direction, Metric};

use crate::board::Position;
use crate::{Search, SolveError, Tables, errand};

/// A smaller beam misses too often, and a larger one takes seconds.
const FEWEST_NODES: f64 = 4e3;
const MOST_NODES: f64 = 2e6;
/// The smallest beam pays for a pass at this bound, this far above Manhattan distance and conflicts.
const BOUND: i32 = 54;
const GAP: i32 = 18;
/// How the beam grows with each move of the bound, and of the gap: more slowly than the pass.
const GROWTH_WITH_BOUND: f64 = 1.11;
const GROWTH_WITH_GAP: f64 = 1.6;

/// A solution as long as the lower bound, if a beam is worth trying and finds one. `start` is no wider than tall.
pub(super) fn take(search: &Search<'_>, start: &Position) -> Result<Option<Vec<Direction>>, SolveError> {
    // On narrower boards the tables are far stronger than the gap suggests, and larger ones have shallow proofs.
    if search.metric() != Metric::Single || start.size().width() < 4 || !Tables::serve(start.size()) {
        return Ok(None);
    }
    let bound = search.lower_bound();
    let gap = bound as i32 - start.estimate() as i32;
    let nodes =
        FEWEST_NODES * power(GROWTH_WITH_BOUND, bound as i32 - BOUND) * power(GROWTH_WITH_GAP, gap - GAP);
    if nodes < FEWEST_NODES {
        return Ok(None);
    }
    match errand::short(&search.for_nodes(nodes.min(MOST_NODES) as u64), search.puzzle()) {
        Ok(moves) => Ok(Some(moves).filter(|moves| moves.len() == bound)),
        Err(error) if error.is_limit() => Ok(None),
        Err(error) => Err(error),
    }
}

/// Unlike `powi`, it gives the same on every machine.
fn power(base: f64, exponent: i32) -> f64 {
    (0..exponent.abs()).fold(1.0, |power, _| if exponent > 0 { power * base } else { power / base })
}

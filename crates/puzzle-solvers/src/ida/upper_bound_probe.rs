//! An upper-bound probe: a beam search for a solution as short as the lower bound.
//!
//! Such a solution is shortest, and spares the last iteration, which is most of the work. The probe's effort
//! follows from the board and the bound alone, and what it finds is always the answer, so that stays the same with
//! any tables or threads.

use puzzle_core::{Direction, Metric};

use crate::board::Position;
use crate::search::sub_search;
use crate::{Search, SolveError, Strategy, Tables, is_provable};

/// The bound from which a beam is tried, and its nodes there. They double with each so many moves.
const FIRST_BOUND: usize = 72;
const FIRST_NODES: u64 = 64_000;
const MOVES_TO_DOUBLE: usize = 6;
const MOST_DOUBLINGS: usize = 8;
/// A bound that is nearer than this to Manhattan distance and conflicts has a short iteration.
const LEAST_GAP: usize = 12;
/// A node of the beam takes as long as so many of an iteration.
const COST_OF_A_NODE: u64 = 12;

/// The latest beam of a proof. It serves every bound that calls for the same nodes.
#[derive(Default)]
pub(super) struct UpperBoundProbe {
    nodes: u64,
    moves: Option<Vec<Direction>>,
}

impl UpperBoundProbe {
    /// A solution as long as the lower bound, if a beam takes less than an iteration of `allowance` nodes and
    /// finds one.
    pub(super) fn take(
        &mut self,
        search: &Search<'_>,
        start: &Position,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        let Some(nodes) = nodes_for(search, start) else { return Ok(None) };
        if nodes != self.nodes {
            if nodes * COST_OF_A_NODE > allowance {
                return Ok(None);
            }
            let moves = match sub_search::solve(&search.for_nodes(nodes), &Strategy::Beam, search.puzzle()) {
                Err(error) if !error.is_limit() => return Err(error),
                ended => ended.ok(),
            };
            *self = Self { nodes, moves };
        }
        Ok(self.moves.clone().filter(|moves| moves.len() == search.lower_bound()))
    }
}

/// `start` is no wider than tall.
fn nodes_for(search: &Search<'_>, start: &Position) -> Option<u64> {
    let (size, bound) = (start.size(), search.lower_bound());
    // On smaller and narrower boards the tables are too strong for a beam to pay, and larger ones have shallow proofs.
    let may_pay =
        search.metric() == Metric::Single && size.width() >= 4 && !is_provable(size) && Tables::serve(size);
    let doublings = (bound.checked_sub(FIRST_BOUND)? / MOVES_TO_DOUBLE).min(MOST_DOUBLINGS);
    (may_pay && bound >= start.estimate() + LEAST_GAP).then_some(FIRST_NODES << doublings)
}

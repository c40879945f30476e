//! An upper-bound probe: ever wider beam searches for a solution as short as the lower bound.
//!
//! Such a solution is shortest, and spares the last iteration, which is most of the work. The beams come in a
//! fixed order, up to a width that follows from the board and the bound alone. The first that hits is always the
//! answer, so that stays the same with any tables or threads.

use puzzle_core::{Direction, Metric};

use crate::board::Position;
use crate::search::sub_search;
use crate::{Search, SolveError, Strategy, Tables, is_provable};

/// The nodes of the first beam, and how many times as many each has as the one before.
const FIRST_NODES: u64 = 64_000;
const GROWTH: u64 = 4;
/// From this bound two beams may be tried, and one more for each so many moves.
const FIRST_BOUND: usize = 72;
const MOVES_PER_BEAM: usize = 12;
const MOST_BEAMS: usize = 5;
/// A bound that is nearer than this to Manhattan distance and conflicts has a short iteration.
const LEAST_GAP: usize = 12;
/// A node of the beam takes as long as so many of an iteration.
const COST_OF_A_NODE: u64 = 12;

/// The beams of a proof so far, and the first of their shortest solutions.
#[derive(Default)]
pub(super) struct UpperBoundProbe {
    beams: u32,
    best: Option<Vec<Direction>>,
}

impl UpperBoundProbe {
    /// A solution as long as the lower bound, if one of the beams that take less than an iteration of
    /// `allowance` nodes finds one.
    pub(super) fn take(
        &mut self,
        search: &Search<'_>,
        start: &Position,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        let (bound, affordable) = (search.lower_bound(), allowance / COST_OF_A_NODE);
        let most_nodes = most_nodes(search, start).unwrap_or(0).min(affordable);
        while self.length() > bound && FIRST_NODES * GROWTH.pow(self.beams) <= most_nodes {
            let limited = search.for_nodes(FIRST_NODES * GROWTH.pow(self.beams));
            match sub_search::solve(&limited, &Strategy::Beam, search.puzzle()) {
                Ok(moves) if moves.len() < self.length() => self.best = Some(moves),
                Err(error) if !error.is_limit() => return Err(error),
                _ => {}
            }
            self.beams += 1;
        }
        Ok(self.best.clone().filter(|moves| moves.len() == bound))
    }

    fn length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, Vec::len)
    }
}

/// The nodes of the last beam that this bound allows. `start` is no wider than tall.
fn most_nodes(search: &Search<'_>, start: &Position) -> Option<u64> {
    let (size, bound) = (start.size(), search.lower_bound());
    // On smaller and narrower boards the tables are too strong for a beam to pay, and larger ones have shallow proofs.
    let may_pay =
        search.metric() == Metric::Single && size.width() >= 4 && !is_provable(size) && Tables::serve(size);
    let beams = (2 + bound.checked_sub(FIRST_BOUND)? / MOVES_PER_BEAM).min(MOST_BEAMS);
    (may_pay && bound >= start.estimate() + LEAST_GAP).then_some(FIRST_NODES * GROWTH.pow(beams as u32 - 1))
}

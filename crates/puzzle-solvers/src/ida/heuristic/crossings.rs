//! Depth-first search in slides without tables, for boards of any size.

use std::ops::ControlFlow;

use crate::board::{Crossings, Position, axis, fewest_slides};
use crate::ida::iteration::{BoundedSearch, Branch, Halt, Iteration, Worker};

pub(super) struct CrossingsSearch;

impl BoundedSearch for CrossingsSearch {
    fn estimate(&self, start: &Position) -> usize {
        fewest_slides(start)
    }

    fn explore(
        &self,
        iteration: &Iteration<'_>,
        branch: &Branch,
        worker: &mut Worker<'_, '_>,
    ) -> Result<(), Halt> {
        let (mut position, barred) =
            (iteration.position_after(branch), branch.moves.last().copied().map(axis));
        let ending = Crossings::of(&position).search(
            &mut position,
            iteration.bound - branch.length,
            barred,
            |moves| {
                let heard = match moves {
                    Some(moves) => worker.report([branch.moves.as_slice(), &moves].concat()),
                    None => worker.count(1),
                };
                heard.map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        );
        ending.break_value().map_or(Ok(()), Err)
    }
}

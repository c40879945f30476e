//! Depth-first search in slides without tables, for boards of any size.

use std::ops::ControlFlow;

use super::pass::{Branch, Explorer, Halt, Pass, Watch};
use crate::board::{Crossings, Position, axis, fewest_slides};

pub(super) struct ByCrossings;

impl Explorer for ByCrossings {
    fn estimate(&self, start: &Position) -> usize {
        fewest_slides(start)
    }

    fn explore(&self, pass: &Pass<'_>, branch: &Branch, watch: &mut Watch<'_, '_>) -> Result<(), Halt> {
        let (mut position, barred) = (pass.position_after(branch), branch.moves.last().copied().map(axis));
        let ending =
            Crossings::of(&position).search(&mut position, pass.bound - branch.length, barred, |moves| {
                let heard = match moves {
                    Some(moves) => watch.report([branch.moves.as_slice(), &moves].concat()),
                    None => watch.count(1),
                };
                heard.map_or_else(ControlFlow::Break, ControlFlow::Continue)
            });
        ending.break_value().map_or(Ok(()), Err)
    }
}

//! Depth-first search with Manhattan distance and linear conflicts, for boards of any size.

use puzzle_core::Direction;

use super::pass::{Branch, Explorer, Halt, Pass, Watch};
use super::pruning::State;
use crate::board::{Position, Spot};

pub(super) struct ByConflicts;

/// One board on the path. The path is a list, since a large board's would overflow the call stack.
#[derive(Clone, Copy)]
struct Step {
    blank: Spot,
    state: State,
    /// How many of the four moves have been tried from here.
    tried: u8,
    /// By how much depth plus estimate may still rise.
    slack: i32,
}

/// By how much depth plus estimate rises when the tile at `from` slides: 0 or 2, as the estimate is consistent.
#[inline]
fn rise(position: &Position, from: Spot) -> i32 {
    1 + position.estimate_change(from)
}

impl Explorer for ByConflicts {
    fn estimate(&self, start: &Position) -> usize {
        start.estimate()
    }

    fn explore(&self, pass: &Pass<'_>, branch: &Branch, watch: &mut Watch<'_, '_>) -> Result<(), Halt> {
        let mut position = pass.position_after(branch);
        let (size, slack) =
            (position.size(), (pass.bound - branch.length) as i32 - position.estimate() as i32);
        if slack < 0 {
            return Ok(());
        }
        let mut path: Vec<Step> = vec![Step { blank: position.blank, state: branch.state, tried: 0, slack }];
        loop {
            // A path that stays within the bound for that many moves has an estimate of zero.
            if branch.length + path.len() > pass.bound {
                let rest = path.windows(2).map(|pair| pair[0].blank.move_to(pair[1].blank));
                watch.report(branch.moves.iter().copied().chain(rest).collect())?;
                path.pop();
                path.last().inspect(|parent| position.slide_from(parent.blank));
            }
            let Some(step) = path.last_mut() else { return Ok(()) };
            let Some(&direction) = Direction::ALL.get(usize::from(step.tried)) else {
                path.pop();
                path.last().inspect(|parent| position.slide_from(parent.blank));
                continue;
            };
            step.tried += 1;
            let Some(from) = step.blank.source(direction, size).filter(|_| step.state.allows(direction))
            else {
                continue;
            };
            let slack: i32 = step.slack - rise(&position, from);
            if slack >= 0 {
                watch.count(1)?;
                position.slide_from(from);
                let state = pass.pruner.after(step.state, direction as usize);
                path.push(Step { blank: from, state, tried: 0, slack });
            }
        }
    }
}

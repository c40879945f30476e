//! Depth-first search with Manhattan distance and linear conflicts, for boards of any size.

use puzzle_core::Direction;

use crate::board::{Position, Spot};
use crate::ida::finite_state_pruning::State;
use crate::ida::iteration::{BoundedSearch, Branch, Halt, Iteration, Worker};

pub(super) struct LinearConflictsSearch;

/// One board on the path. The path is a list, since a large board's would overflow the call stack.
#[derive(Clone, Copy)]
struct Frame {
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

impl BoundedSearch for LinearConflictsSearch {
    fn estimate(&self, start: &Position) -> usize {
        start.estimate()
    }

    fn explore(
        &self,
        iteration: &Iteration<'_>,
        branch: &Branch,
        worker: &mut Worker<'_, '_>,
    ) -> Result<(), Halt> {
        let mut position = iteration.position_after(branch);
        let (size, slack) =
            (position.size(), (iteration.bound - branch.length) as i32 - position.estimate() as i32);
        if slack < 0 {
            return Ok(());
        }
        let mut path: Vec<Frame> =
            vec![Frame { blank: position.blank, state: branch.state, tried: 0, slack }];
        loop {
            // A path that stays within the bound for that many moves has an estimate of zero.
            if branch.length + path.len() > iteration.bound {
                let rest = path.windows(2).map(|pair| pair[0].blank.move_to(pair[1].blank));
                worker.report(branch.moves.iter().copied().chain(rest).collect())?;
                path.pop();
                path.last().inspect(|parent| position.slide_from(parent.blank));
            }
            let Some(frame) = path.last_mut() else { return Ok(()) };
            let Some(&direction) = Direction::ALL.get(usize::from(frame.tried)) else {
                path.pop();
                path.last().inspect(|parent| position.slide_from(parent.blank));
                continue;
            };
            frame.tried += 1;
            let Some(from) = frame.blank.source(direction, size).filter(|_| frame.state.allows(direction))
            else {
                continue;
            };
            let slack: i32 = frame.slack - rise(&position, from);
            if slack >= 0 {
                worker.count(1)?;
                position.slide_from(from);
                let state = iteration.automaton.after(frame.state, direction as usize);
                path.push(Frame { blank: from, state, tried: 0, slack });
            }
        }
    }
}

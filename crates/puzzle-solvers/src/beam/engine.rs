//! One beam search: layer by layer it keeps the best so many boards, until it arrives or stalls.

use puzzle_core::Direction;

use super::layers::{Layers, Limits, Scoring};
use super::pace::Pace;
use crate::{Search, SolveError};

/// A search gives up after so many layers without a new best rank.
const PATIENCE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Reached,
    /// The moves lead to the best board that was met.
    Stalled,
    /// No board is left within the allowed moves.
    Exhausted,
}

/// Searches for the scoring's aim, which is at least `distance` away, and drops boards that cannot reach it
/// within `most_moves`.
pub(super) fn run(
    search: &Search<'_>,
    pace: &mut Pace,
    scoring: &mut impl Scoring,
    distance: usize,
    most_moves: usize,
) -> Result<(Vec<Direction>, Ending), SolveError> {
    let (mut layers, mut memory, mut widest) = (Layers::default(), search.reserve(0)?, 1);
    let (mut best_gain, mut best_path) = (i64::MAX, Vec::new());
    if distance == 0 {
        return Ok((best_path, Ending::Reached));
    }
    layers.start(distance);
    while layers.depth() < best_path.len() + PATIENCE {
        let width = pace.next_width(search, layers.width());
        widest = width.min(4 * layers.width()).max(widest);
        memory.resize(widest * Layers::BYTES_PER_LEAF)?;
        let limits =
            Limits { width, moves_left: most_moves.saturating_sub(layers.depth()), move_before: None };
        let Some(leader) = layers.advance(scoring, limits, |boards| search.checkpoint(boards as u64))? else {
            return Ok((best_path, Ending::Exhausted));
        };
        if leader.distance == 0 {
            return Ok((layers.path(leader.place), Ending::Reached));
        }
        if leader.gain < best_gain {
            (best_gain, best_path) = (leader.gain, layers.path(leader.place));
        }
    }
    Ok((best_path, Ending::Stalled))
}

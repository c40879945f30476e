//! Large-neighbourhood search (Shaw, 1998): shortening a solution by solving stretches of it again.
//!
//! On the trail of a long walk, a beam of any width takes a wrong turn now and then. A stretch around such a turn
//! is a puzzle of its own, with fewer crossings, and each choice of its ends is a fresh chance.

use std::iter::successors;
use std::ops::Range;

use puzzle_core::Metric;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::whole_board;
use crate::beam::params;
use crate::beam::search::WidthSchedule;
use crate::board::{Position, Spot, undone};
use crate::nnue::WeightSet;
use crate::{Search, SolveError};

/// Solves one stretch of the search's best solution again, with a beam of about this width. `number` decides where.
pub(super) fn solve_stretch(
    search: &Search<'_>,
    start: &Position,
    schedule: &mut WidthSchedule,
    width: u64,
    number: u64,
) -> Result<(), SolveError> {
    let Some(mut moves) = search.best_moves() else { return Ok(()) };
    let _memory =
        search.reserve(moves.len() + (moves.len() + 4 * start.size().cells()) * size_of::<Spot>())?;
    let mut directions = moves.iter();
    let blanks: Vec<_> =
        successors(Some(start.blank), |blank| blank.source(*directions.next()?, start.size())).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number);
    let mut fraction = || f64::from(random.next_u32()) / f64::from(u32::MAX);
    // Short ones are cheap, so there are more of them.
    let length =
        params::SHORTEST_STRETCH + (params::LONGEST_STRETCH - params::SHORTEST_STRETCH) * fraction().powi(2);
    let draw = |_| {
        let middle = moves.len() as f64 * fraction();
        let stretch = (middle - length / 2.0) as usize..moves.len().min((middle + length / 2.0) as usize);
        let mut way_back = Position::solved(start.size(), blanks[stretch.start]);
        way_back.play(&moves[stretch.clone()]);
        (stretch, way_back)
    };
    let promise = |(stretch, way_back): &(Range<usize>, Position)| {
        stretch.len().saturating_sub(way_back.manhattan()) as f64
            / (stretch.len() + params::STRETCH_OVERHEAD) as f64
    };
    let (stretch, way_back) = (0..params::STRETCH_CANDIDATES)
        .map(draw)
        .max_by(|one, other| promise(one).total_cmp(&promise(other)))
        .expect("there are candidates");
    let is_backward = number % 2 == 1;
    let position = if is_backward { way_back } else { way_back.inverse() };

    schedule.begin_attempt(width.saturating_mul(stretch.len() as u64));
    schedule.expect(stretch.len());
    let most_moves = match search.metric() {
        Metric::Single => stretch.len().saturating_sub(1),
        _ => 2 * stretch.len(),
    };
    let (found, ending) =
        whole_board::solve(search, schedule, WeightSet::Trails, &position, most_moves, number / 2 % 2 == 1)?;
    if ending.has_reached()? {
        moves.splice(stretch, if is_backward { undone(found) } else { found });
        search.offer(moves);
    }
    Ok(())
}

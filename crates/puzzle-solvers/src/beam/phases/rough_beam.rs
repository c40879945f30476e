//! Bringing every tile of a large board near its home, by one long beam that lowers the sum of squared distances.

use puzzle_core::Size;

use crate::beam::eval::{Potential, SquaredDistance};
use crate::beam::params;
use crate::beam::search::{Beam, WidthSchedule};
use crate::board::Position;
use crate::human::Worksite;
use crate::{Search, SolveError};

/// Along such a board the potential goes stale, and the beam stalls.
fn is_long_strip(size: Size) -> bool {
    let (breadth, length) = (size.width().min(size.height()), size.width().max(size.height()));
    length > 3 * breadth && length > (10 * breadth).min(60)
}

/// The Manhattan distance that the beam leaves.
fn last_distance(position: &Position) -> usize {
    (params::NEAR_ENOUGH * position.size().cells() as f64) as usize
}

pub(super) fn expected_moves(position: &Position) -> usize {
    (position.manhattan().saturating_sub(last_distance(position)) as f64 * params::MOVES_PER_STEP) as usize
}

/// Plays what it has found, even if a limit cuts it short. `false` if it leaves work for sweeps.
pub(super) fn sort_roughly(
    search: &Search<'_>,
    site: &mut Worksite,
    schedule: &mut WidthSchedule,
) -> Result<bool, SolveError> {
    let moves = expected_moves(site.position()) as f64;
    let mean_width = |schedule: &WidthSchedule| schedule.nodes_left(search) as f64 / moves.max(1.0);
    if is_long_strip(site.position().size())
        || mean_width(schedule) * params::MOST_SPEED_UP < params::NARROWEST_ROUGH
    {
        return Ok(false);
    }
    let (cells, last_distance) = (site.position().size().cells(), last_distance(site.position()));
    let _memory = search.reserve(cells * Potential::BYTES_PER_CELL + 4 * expected_moves(site.position()))?;
    let first_distance = site.position().manhattan();
    let mut distance = first_distance;
    let mut evaluator = SquaredDistance::new(site.position());
    let mut beam = Beam::start(search, distance)?;
    let (mut nearest, mut patience) = (distance, params::LEGS_TO_STALL);
    for legs in 1.. {
        if distance <= last_distance || patience == 0 {
            break;
        }
        if legs == params::TRIAL_LEGS
            && 10 * distance > 9 * first_distance
            && mean_width(schedule) < params::NARROWEST_ROUGH
        {
            site.play(&beam.leading_path());
            return Ok(false);
        }
        schedule
            .expect(((distance - last_distance) as f64 * params::MOVES_PER_STEP) as usize + 2 * params::LEG);
        evaluator.expect_distance(distance);
        match (0..params::LEG).try_fold(None, |_, _| beam.advance(schedule, &mut evaluator, usize::MAX)) {
            Ok(Some(leader)) => distance = leader.distance,
            Err(error) if !error.is_limit() => return Err(error),
            _ => break,
        }
        (nearest, patience) =
            if distance < nearest { (distance, params::LEGS_TO_STALL) } else { (nearest, patience - 1) };
        match legs % cells.div_ceil(params::CELLS_PER_MOVE * params::LEG) {
            0 => evaluator.mend_potential(usize::MAX, params::ROUNDS_FOR_WHOLE),
            _ => evaluator.mend_potential(params::MENDED_REACH, params::MENDING_ROUNDS),
        }
    }
    site.play(&beam.leading_path());
    Ok(distance <= last_distance)
}

//! Large boards that a short walk has scrambled. Only the tiles on its *trail* are astray, and a beam can follow
//! that back.

use puzzle_core::Direction;

use super::{fits_one_beam, large_neighbourhood_search};
use crate::beam::search::WidthSchedule;
use crate::beam::{AnytimeBeam, goes_on, params};
use crate::board::{Position, Spot};
use crate::{Search, SolveError};

/// Whether a board is too large for one beam, unless that follows the trail of a walk.
pub(in crate::beam) fn is_trail(position: &Position) -> bool {
    !fits_one_beam(position.size()) && is_shallow(position)
}

/// Whether the tiles that are astray are so near home that a short walk may have left them there.
pub(super) fn is_shallow(position: &Position) -> bool {
    let astray = position.tiles().filter(|(spot, home)| spot != home).count();
    position.manhattan() <= params::SHALLOW_DISTANCE * astray
}

pub(super) fn expected_moves(position: &Position) -> usize {
    (position.manhattan() as f64 * params::TRAIL_MOVES_PER_STEP) as usize
}

/// The moves that take the blank next to the nearest tile that is astray, but for those within `reach` of it.
pub(super) fn walk_to_the_rest(position: &Position, reach: usize) -> Vec<Direction> {
    let is_rest = |&(spot, home): &(Spot, Spot)| spot != home && spot.distance(position.blank) > reach;
    let nearest = position
        .tiles()
        .filter(is_rest)
        .map(|(spot, _)| spot)
        .min_by_key(|spot| spot.distance(position.blank));
    let (mut blank, mut moves) = (position.blank, Vec::new());
    while let Some(target) = nearest.filter(|target| target.distance(blank) > 1) {
        let (direction, next) = blank
            .moves(position.size())
            .min_by_key(|(_, next)| next.distance(target))
            .expect("a blank can move");
        moves.push(direction);
        blank = next;
    }
    moves
}

/// Each round makes an attempt from one end, and then solves stretches of the best solution again with narrower beams.
pub(in crate::beam) fn follow(
    beam: &AnytimeBeam<'_>,
    search: &Search<'_>,
    mut schedule: WidthSchedule,
) -> Result<(), SolveError> {
    let distance = beam.start.manhattan() as u64;
    let mut width = params::FIRST_TRAIL_WIDTH;
    loop {
        let share = schedule.affordable(search) / params::TRAIL_ATTEMPT_PART;
        let nodes = width.saturating_mul(params::WHOLE_TRAIL_WIDTHS * distance).min(share);
        if !goes_on(search)? || !beam.attempt(search, &mut schedule, nodes)? {
            return Ok(());
        }
        for _ in 0..distance.div_ceil(params::DISTANCE_PER_STRETCH) {
            if goes_on(search)? {
                large_neighbourhood_search::solve_stretch(
                    search,
                    &beam.start,
                    &mut schedule,
                    width,
                    beam.next_number(),
                )?;
            }
        }
        width = width.saturating_add(width / 8);
    }
}

//! Large boards that a short walk has scrambled. Only the tiles on its *trail* are astray, and a beam can follow
//! that back.

use super::{fits_one_beam, large_neighbourhood_search};
use crate::beam::search::WidthSchedule;
use crate::beam::{AnytimeBeam, goes_on, params};
use crate::board::Position;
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

/// Each round makes an attempt from each end, and then solves stretches of the best solution again with narrower beams.
pub(in crate::beam) fn follow(
    beam: &AnytimeBeam<'_>,
    search: &Search<'_>,
    mut schedule: WidthSchedule,
) -> Result<(), SolveError> {
    let distance = beam.start.manhattan() as u64;
    let (mut width, mut widths) = (params::FIRST_TRAIL_WIDTH, params::WHOLE_TRAIL_WIDTHS);
    loop {
        for _ in 0..2 {
            let nodes = width.saturating_mul(widths * distance);
            if !goes_on(search)? || !beam.attempt(search, &mut schedule, nodes)? {
                return Ok(());
            }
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
        let is_tangled = search.best_length().is_some_and(|length| 5 * length as u64 > 7 * distance);
        widths = if is_tangled { params::TANGLED_TRAIL_WIDTHS } else { params::WHOLE_TRAIL_WIDTHS };
        width = width.saturating_add(width / 4);
    }
}

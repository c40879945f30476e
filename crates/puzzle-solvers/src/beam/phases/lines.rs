//! Placing a row or a column of a large board, by beams that each see only the cells around a few of its tiles.

use std::ops::Range;

use puzzle_core::Size;

use crate::beam::eval::{LineEvaluator, Subboard};
use crate::beam::params::{self, LineWeights};
use crate::beam::search::{self, WidthSchedule};
use crate::board::Symmetry;
use crate::human::{RowBuilder, Worksite};
use crate::{Search, SolveError};

/// Finishes one of the shorter sides, from the end that is nearer to the blank.
pub(in crate::beam) fn place_line(
    search: &Search<'_>,
    site: &mut Worksite,
    schedule: &mut WidthSchedule,
    weights: &LineWeights,
) -> Result<(), SolveError> {
    let size: Size = site.position().size();
    if size.width() > size.height() {
        site.mirror(Symmetry::TRANSPOSE);
    }
    let width: usize = site.position().size().width();
    let flip = if 2 * usize::from(site.blank().x) >= width { Symmetry::FLIP_X } else { Symmetry::default() };
    let parts: usize = width.div_ceil(params::TILES_PER_BEAM);
    site.mirror(flip);
    let placed = (0..parts).try_for_each(|index| {
        place_tiles(search, site, schedule, weights, index * width / parts..(index + 1) * width / parts)
    });
    site.mirror(flip);
    placed.map(|()| site.drop_top_row())
}

fn place_tiles(
    search: &Search<'_>,
    site: &mut Worksite,
    schedule: &mut WidthSchedule,
    weights: &LineWeights,
    columns: Range<usize>,
) -> Result<(), SolveError> {
    if let Some(subboard) = Subboard::around(site, columns.clone()) {
        let mut evaluator = LineEvaluator::new(&subboard, weights);
        let distance = evaluator.distance();
        let (moves, ending) = search::run(search, schedule, &mut evaluator, distance, usize::MAX)?;
        site.play(&moves);
        if ending.has_reached()? {
            return Ok(());
        }
    }
    RowBuilder::new(site).place(0..columns.end);
    Ok(())
}

//! A lower bound on slides: one slide takes at most one tile across each line between columns, or rows.

use super::{Position, Spot};

/// No solution has fewer slides than this.
pub(crate) fn fewest_slides(position: &Position) -> usize {
    let (sideways, upright) = (along(position, |spot| spot.x), along(position, |spot| spot.y));
    // A shortest solution alternates between the axes.
    (sideways + upright).max((2 * sideways.max(upright)).saturating_sub(1))
}

/// The slides along one axis: for each way, the most tiles that must cross one line.
fn along(position: &Position, axis: impl Fn(Spot) -> u8) -> usize {
    let mut changes = [[0_i32; 256]; 2];
    for (spot, home) in position.tiles() {
        let (from, to) = (usize::from(axis(spot)), usize::from(axis(home)));
        changes[usize::from(from < to)][from.min(to)] += 1;
        changes[usize::from(from < to)][from.max(to)] -= 1;
    }
    let busiest = |changes: &[i32; 256]| {
        changes.iter().fold((0, 0), |(tiles, most), change| (tiles + change, most.max(tiles + change))).1
    };
    changes.iter().map(busiest).sum::<i32>() as usize
}

//! Solving as a person would: row by row, and the last two rows column by column.
//!
//! Every move follows from the position alone, so a player who takes the method up anywhere is led to the goal.

mod row;
mod stage;
mod stages;
mod walk;
mod worksite;

use puzzle_core::Direction;

pub(crate) use row::RowBuilder;
pub use stage::{Line, Manoeuvre, Stage};
pub use stages::Stages;
pub(crate) use worksite::Worksite;

use crate::board::{Position, Symmetry};
use crate::{Search, Solution, SolveError};

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let site = Worksite::new(&Position::of(search.puzzle()));
    if site.epilogue().is_empty() {
        return search.finish(solve(search, site)?);
    }
    // Only the stages notice the real goal on the way to the one with the blank in a corner.
    let (site_bytes, mut memory, mut moves) = (site.bytes_after_next_row(), search.reserve(0)?, Vec::new());
    for stage in Stages::new(search.puzzle())? {
        memory.resize(site_bytes + moves.len())?;
        search.checkpoint(stage.moves.len() as u64)?;
        moves.extend(stage.moves);
    }
    search.finish(moves)
}

/// Finishes whatever is left of a worksite, and returns all its moves.
pub(crate) fn solve(search: &Search<'_>, mut site: Worksite) -> Result<Vec<Direction>, SolveError> {
    let mut memory = search.reserve(0)?;
    while site.position().size().cells() > 4 {
        if site.position().size().height() == 2 {
            site.mirror(Symmetry::TRANSPOSE);
        }
        let (width, moves_before) = (site.position().size().width(), site.length());
        memory.resize(site.bytes_after_next_row())?;
        RowBuilder::new(&mut site).place(0..width);
        site.drop_top_row();
        search.checkpoint(site.length().saturating_sub(moves_before) as u64)?;
    }
    turn_last_square(&mut site);
    Ok(site.into_moves())
}

/// The twelve arrangements of a 2×2 form a ring, so one way round takes at most six moves.
fn turn_last_square(site: &mut Worksite) {
    let start: &Position = site.position();
    let turn = |(first, _): (Direction, _)| {
        let (mut position, mut moves, mut next) = (start.clone(), Vec::new(), first);
        while position.manhattan() > 0 && moves.len() < 12 {
            position.play(&[next]);
            moves.push(next);
            let mut onward = position.blank.moves(position.size()).map(|(direction, _)| direction);
            next = onward.find(|&direction| direction != next.opposite()).expect("a corner has two moves");
        }
        moves
    };
    let moves: Option<Vec<Direction>> = start.blank.moves(start.size()).map(turn).min_by_key(Vec::len);
    site.play(&moves.unwrap_or_default());
}

//! One beam that the network guides, over all of a board that is not yet sorted.

use puzzle_core::{Direction, Size};

use crate::beam::eval::SpanningTreePenalty;
use crate::beam::params;
use crate::beam::search::{self, Ending, WidthSchedule};
use crate::board::{Grid, Position, Spot, Symmetry};
use crate::nnue::{Nnue, Processor, WeightSet};
use crate::{Search, SolveError};

/// With `is_turned`, the network is shown the other of two mirror images that are alike to it, if there are two.
pub(super) fn solve(
    search: &Search<'_>,
    schedule: &mut WidthSchedule,
    weight_set: WeightSet,
    position: &Position,
    most_moves: usize,
    is_turned: bool,
) -> Result<(Vec<Direction>, Ending), SolveError> {
    let position = cropped(position);
    // The network has learnt one mirror image of each size and goal.
    let turn = if is_turned { Symmetry::TRANSPOSE } else { Symmetry::default() };
    let view = turn.then(Symmetry::canonical(&turn.apply(&position)));
    let (position, distance) = (view.apply(&position), position.manhattan());
    let _memory = search.reserve(Nnue::bytes(position.size()))?;
    let mut nnue = Nnue::new(weight_set.network(), &position, Processor::detect());
    let (moves, ending) = if position.size().height() >= params::SHORTEST_PENALISED_SIDE {
        search::run(search, schedule, &mut SpanningTreePenalty::new(nnue, &position), distance, most_moves)?
    } else {
        search::run(search, schedule, &mut nnue, distance, most_moves)?
    };
    Ok((moves.into_iter().map(|direction| view.restore(direction)).collect(), ending))
}

/// The part of a board that holds the blank and all that is astray, with a margin.
fn cropped(position: &Position) -> Position {
    let astray = position.tiles().filter(|(spot, home)| spot != home).map(|(spot, _)| spot);
    let (first, last) = astray.fold((position.blank, position.blank), |(first, last), Spot { x, y }| {
        (Spot { x: first.x.min(x), y: first.y.min(y) }, Spot { x: last.x.max(x), y: last.y.max(y) })
    });
    let span = |first: u8, last: u8, side: usize| {
        let first = first.saturating_sub(params::WHOLE_BOARD_MARGIN as u8);
        (first, side.min(usize::from(last) + 1 + params::WHOLE_BOARD_MARGIN) - usize::from(first))
    };
    let ((left, width), (top, height)) =
        (span(first.x, last.x, position.size().width()), span(first.y, last.y, position.size().height()));
    let inside = |Spot { x, y }: Spot| Spot { x: x - left, y: y - top };
    let size = Size::new(width, height).expect("a margin makes each side two at least");
    let homes = Grid::from_fn(size, |Spot { x, y }| inside(position.homes[Spot { x: x + left, y: y + top }]));
    Position { homes, blank: inside(position.blank) }
}

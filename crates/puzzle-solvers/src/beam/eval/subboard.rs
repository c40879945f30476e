//! The part of a board in which a beam places some tiles of a line.

use std::ops::Range;

use puzzle_core::Size;

use crate::beam::params;
use crate::board::{Grid, Position, Spot};
use crate::human::Worksite;

/// Every coordinate in a subboard is below this, those of homes outside it too.
pub(crate) const SPAN: usize = 64;
/// The last two coordinates stand for homes that are farther away, and for the blank's.
const LONGEST_SIDE: usize = SPAN - 2;

pub(crate) struct Subboard {
    pub(crate) position: Position,
    /// The homes that are to be filled, in the order in which the blank should attend to them.
    pub(crate) targets: Vec<Spot>,
    /// The columns and the rows that are edges of the whole board.
    pub(crate) edge_columns: Vec<usize>,
    pub(crate) edge_rows: Vec<usize>,
}

impl Subboard {
    /// The cells around the blank and the top row's tiles of some `columns`, those before being placed.
    /// `None` if they lie too far apart.
    pub(crate) fn around(site: &Worksite, columns: Range<usize>) -> Option<Self> {
        let board: &Position = site.position();
        let homes = columns.clone().map(|x| Spot::new(x, 0));
        let spots = homes.flat_map(|home| [home, site.place_of(home)]).chain([board.blank]);
        let (xs, ys) = (spots.clone().map(|spot| usize::from(spot.x)), spots.map(|spot| usize::from(spot.y)));
        let left: usize = xs.clone().min()?.saturating_sub(params::SUBBOARD_MARGIN);
        let width: usize = board.size().width().min(xs.max()? + params::SUBBOARD_MARGIN + 1) - left;
        let height: usize = board.size().height().min(ys.max()? + params::SUBBOARD_MARGIN + 1);
        let size: Size = Size::new(width, height).ok().filter(|_| width.max(height) <= LONGEST_SIDE)?;

        // A home beyond the subboard lies in the same direction from every cell of it, wherever exactly.
        let inside = |spot: Spot| {
            Spot::new(
                usize::from(spot.x).saturating_sub(left).min(LONGEST_SIDE),
                usize::from(spot.y).min(LONGEST_SIDE),
            )
        };
        let mut homes = Grid::from_fn(size, |spot| {
            inside(board.homes[Spot::new(usize::from(spot.x) + left, usize::from(spot.y))])
        });
        homes[inside(board.blank)] = Spot::new(SPAN - 1, SPAN - 1);
        let edge_columns = [0, board.size().width() - 1].into_iter().filter_map(|x| x.checked_sub(left));
        Some(Self {
            position: Position { homes, blank: inside(board.blank) },
            targets: (0..columns.end - left).map(|x| Spot::new(x, 0)).collect(),
            edge_columns: edge_columns.collect(),
            edge_rows: vec![0, board.size().height() - 1],
        })
    }
}

//! What a move adds to the inputs of the sites, worked out beforehand for every kind of move.
//!
//! A move changes a strip of sites that is four long, from behind the tile to beyond the blank. The strip
//! runs across from one line beside the tile to one line past its home.

use std::array::from_fn;

use puzzle_core::Direction;

use super::Lanes;
use super::layout::{self, Offset, REACH, ROAMING, SIGHT, way_after};

/// A tile that is farther from home than the first changes the strip alike, and than the second the sites around its home.
const ALIKE_IN_STRIP: i32 = REACH + 1;
const ALIKE_IN_TIDINGS: i32 = ROAMING + 1;
/// Seen from a line beyond the near ones, the home is passed, reached, a step on, or farther.
const STAGES: usize = SIGHT as usize + 2;
const NEAR_LINES: usize = 3;

/// The changes to the four sites of one line.
type Line = [Lanes; 4];

/// The changes to the sites around a tile's home, by row and column.
pub(super) type Tidings = [[Lanes; 3]; 3];

/// Each list is by the tile's way home before the move, and its direction.
pub(super) struct Changes {
    strips: Vec<[Strip; 4]>,
    tidings: Vec<[Tidings; 4]>,
}

pub(super) struct Strip {
    /// The line before the tile's, its own, and the next.
    pub(super) near: [Line; NEAR_LINES],
    /// The lines farther out, by how many more there are.
    pub(super) far: [Line; STAGES],
}

impl Changes {
    pub(super) fn new(rows: &[Lanes]) -> Self {
        Self {
            strips: layout::by_move([ALIKE_IN_STRIP; 2], |direction, way| Strip::new(rows, direction, way)),
            tidings: layout::by_move([ALIKE_IN_TIDINGS; 2], |direction, way| tidings(rows, direction, way)),
        }
    }

    #[inline]
    pub(super) fn of(&self, direction: Direction, way_home: Offset) -> (&Strip, &Tidings) {
        (
            &self.strips[layout::in_square(way_home, ALIKE_IN_STRIP)][direction as usize],
            &self.tidings[layout::in_square(way_home, ALIKE_IN_TIDINGS)][direction as usize],
        )
    }
}

fn tidings(rows: &[Lanes], direction: Direction, before: Offset) -> Tidings {
    let heard = |x: usize, y: usize, way: Offset| match way {
        (0, 0) => Lanes::default(),
        _ => rows[layout::kin((1 - x as i32, 1 - y as i32), way)],
    };
    from_fn(|y| from_fn(|x| heard(x, y, way_after(direction, before)).minus(heard(x, y, before))))
}

impl Strip {
    fn new(rows: &[Lanes], direction: Direction, way: Offset) -> Self {
        let (x, y) = layout::step(direction);
        let (along, across) = (way.0 * x + way.1 * y, way.0 * y.abs() + way.1 * x.abs());
        let side = if across > 0 { 1 } else { -1 };
        Self {
            near: [-1, 0, 1].map(|line| line_changes(rows, direction, (along, across), line)),
            far: from_fn(|more| line_changes(rows, direction, (along, side * (more as i32 + 1)), side * 2)),
        }
    }
}

/// The tile starts at the origin, and `home` and `line` count along its step and across it.
fn line_changes(rows: &[Lanes], direction: Direction, home: Offset, line: i32) -> Line {
    let (x, y) = layout::step(direction);
    let turned = |(along, across): Offset| (along * x + across * y.abs(), along * y + across * x.abs());
    from_fn(|place| {
        let from_site = |(along, across): Offset| turned((along + 1 - place as i32, across - line));
        let (start, end, home) = (from_site((0, 0)), from_site((1, 0)), from_site(home));
        heard(rows, end, home, start).minus(heard(rows, start, home, end))
    })
}

/// What a site hears of a tile and of the blank. All three offsets are from the site.
fn heard(rows: &[Lanes], cell: Offset, home: Offset, blank: Offset) -> Lanes {
    let passes = |a: i32, b: i32| a.min(b) <= 1 && a.max(b) >= -1;
    let is_beside = |(x, y): Offset| x.abs() <= 1 && y.abs() <= 1;
    let mut sum = if is_beside(blank) { rows[layout::blank_beside(blank)] } else { Lanes::default() };
    if cell != home && passes(cell.0, home.0) && passes(cell.1, home.1) {
        sum = sum.plus(rows[layout::passing(cell, home)]);
    }
    if cell != home && is_beside(cell) {
        sum = sum.plus(rows[layout::beside(cell, (home.0 - cell.0, home.1 - cell.1))]);
    }
    sum
}

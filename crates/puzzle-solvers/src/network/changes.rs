//! What a move does to the network, worked out beforehand for every kind of move.
//!
//! A move changes a strip of sites that is four long, from behind the tile to beyond the blank. The strip
//! runs across from one line beside the tile to one line past its home.

use std::array::from_fn;

use puzzle_core::Direction;

use super::layout::{self, FARTHEST, Offset, REACH, ROAMING, SIGHT};
use super::{COST_SCALE, Lanes, STEP_COST};

/// A tile that is farther from home than the first changes the same sites alike, and than the second the same costs.
const ALIKE_IN_SITES: i32 = REACH + 1;
const ALIKE_IN_COSTS: i32 = FARTHEST + 1;
/// Seen from a line beyond the near ones, the home is passed, reached, a step on, or farther.
const STAGES: usize = SIGHT as usize + 2;
const NEAR_LINES: usize = 3;

/// The changes to the four sites of one line.
pub(super) type Line = [Lanes; 4];

/// What the sites around a tile's home hear of it, by row and column.
pub(super) type Tidings = [[Lanes; 3]; 3];

pub(super) struct Changes {
    /// By the direction of the move, and the tile's way home before it.
    effects: Vec<Effect>,
    strips: Vec<Strip>,
    /// By the tile's way home.
    tidings: Vec<Tidings>,
}

#[derive(Clone, Copy)]
pub(super) struct Effect {
    strip: u16,
    /// Before and after.
    tidings: [u8; 2],
    /// The change in the cost that any tile has by its way home.
    pub(super) cost: i16,
    /// The lanes of the home's own cost along the move's axis, before and after.
    pub(super) lanes: [u8; 2],
    pub(super) bearing: u8,
    pub(super) farther: i8,
}

pub(super) struct Strip {
    /// The line before the tile's, its own, and the next.
    pub(super) near: [Line; NEAR_LINES],
    /// The lines farther out, by how many more there are.
    pub(super) far: [Line; STAGES],
}

impl Changes {
    pub(super) fn new(rows: &[Lanes]) -> Self {
        let ways = |reach: i32| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
        let kinds = |reach: i32| {
            Direction::ALL.into_iter().flat_map(move |direction| ways(reach).map(move |way| (direction, way)))
        };
        Self {
            effects: kinds(ALIKE_IN_COSTS)
                .map(|(direction, way)| Effect::new(rows, direction, way))
                .collect(),
            strips: kinds(ALIKE_IN_SITES).map(|(direction, way)| Strip::new(rows, direction, way)).collect(),
            tidings: ways(ROAMING).map(|way| tidings(rows, way)).collect(),
        }
    }

    /// Before the move, and after it.
    #[inline(always)]
    pub(super) fn tidings(&self, effect: Effect) -> [&Tidings; 2] {
        [&self.tidings[usize::from(effect.tidings[0])], &self.tidings[usize::from(effect.tidings[1])]]
    }

    #[inline(always)]
    pub(super) fn of(&self, direction: Direction, way_home: Offset) -> (Effect, &Strip) {
        let effect = self.effects[kind(direction, way_home, ALIKE_IN_COSTS)];
        (effect, &self.strips[usize::from(effect.strip)])
    }
}

#[inline(always)]
fn kind(direction: Direction, way_home: Offset, reach: i32) -> usize {
    direction as usize * layout::square(reach) + layout::in_square(way_home, reach)
}

fn tidings(rows: &[Lanes], way: Offset) -> Tidings {
    let heard = |x: usize, y: usize| rows[layout::kin((1 - x as i32, 1 - y as i32), way)];
    if way == (0, 0) { Tidings::default() } else { from_fn(|y| from_fn(|x| heard(x, y))) }
}

/// The cost that any tile has by its way home.
pub(super) fn way_cost(rows: &[Lanes], way: Offset) -> i32 {
    let (row, lane) = layout::way_home_cost(way);
    (STEP_COST * COST_SCALE) as i32 * (way.0.abs() + way.1.abs()) + i32::from(rows[row].0[lane])
}

impl Effect {
    fn new(rows: &[Lanes], direction: Direction, before: Offset) -> Self {
        let (x, y) = layout::step(direction);
        let after = (before.0 - x, before.1 - y);
        let along = [before, after].map(|way| if x == 0 { way.1 } else { way.0 });
        Self {
            strip: kind(direction, before, ALIKE_IN_SITES) as u16,
            tidings: [before, after].map(|way| layout::in_square(way, ROAMING) as u8),
            cost: (way_cost(rows, after) - way_cost(rows, before)) as i16,
            lanes: along.map(|steps| layout::cost_lane(steps) as u8),
            bearing: layout::bearing(after),
            farther: (along[1].abs() - along[0].abs()) as i8,
        }
    }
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

//! The score for placing a line: a weighted sum of features that a move changes in a few places only.
//!
//! The network is for whole boards. These weights also hold the blank to the line.

use puzzle_core::{Direction, Size};

use super::Evaluator;
use super::subboard::{SPAN, Subboard};
use crate::beam::params::{self, LineWeights};
use crate::board::{Grid, MoveEvaluation, Position, Route, Spot, conflict_change, hash_change};

/// The number of a tile that is no target.
const BYSTANDER: u16 = u16::MAX;

/// How far the line has got.
#[derive(Clone, Copy)]
struct Front {
    /// How many targets, from the first, are in place.
    placed: u16,
    /// Where the next target stands.
    focus: Spot,
}

/// What the tile of one home counts for. Pairs hold the value for a vertical move, then a sideways one.
#[derive(Clone, Copy)]
struct Role {
    step_cost: [i16; 2],
    conflict_cost: [i16; 2],
    /// Its place among the targets.
    target_number: u16,
}

/// A cell next to a moving tile, other than the one that it enters or leaves.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    /// Its offset from the tile, [`packed`]. For a cell off the board, an offset that no two homes have.
    offset: u16,
}

/// A table by a spot of a subboard, or by an offset within one.
struct BySpot<T>(Box<[T; SPAN * SPAN]>);

impl<T: Copy> BySpot<T> {
    fn new(value_at: impl Fn(Spot) -> T) -> Self {
        Self(Box::new(std::array::from_fn(|index| value_at(Spot::new(index % SPAN, index / SPAN)))))
    }

    #[inline]
    fn at(&self, spot: Spot) -> T {
        self.0[Self::index(spot)]
    }

    #[inline]
    fn index(spot: Spot) -> usize {
        (usize::from(spot.y) * SPAN + usize::from(spot.x)) % (SPAN * SPAN)
    }
}

pub(crate) struct LineEvaluator<'a> {
    size: Size,
    position: Position,
    front: Front,
    /// Before each move that has been made.
    earlier_fronts: Vec<Front>,
    targets: &'a [Spot],
    /// The cost of a tile by its offset from home.
    offset_costs: BySpot<i32>,
    roles: BySpot<Role>,
    /// Those of the weights that each move needs.
    broken_pair: i32,
    pull: i32,
    unplaced: i32,
    /// For a tile in each cell, and each direction of the blank from it, the three other neighbours.
    neighbours: Grid<[[Neighbour; 3]; 4]>,
}

/// Both coordinates in one number, so that one subtraction gives an offset.
#[inline]
fn packed(spot: Spot) -> u16 {
    u16::from_le_bytes([spot.x, spot.y])
}

impl<'a> LineEvaluator<'a> {
    pub(crate) fn new(subboard: &'a Subboard, weights: &LineWeights) -> Self {
        let size = subboard.position.size();
        let powers: [f32; SPAN] = std::array::from_fn(|steps| (steps as f32).powf(weights.far_power));
        let offset_cost = |Spot { x, y }: Spot| {
            let far = powers[usize::from(x)] + powers[usize::from(y)];
            let (x, y) = (f32::from(x), f32::from(y));
            let at_home = if x + y == 0.0 { weights.at_home } else { 0.0 };
            (weights.distance * (x + y) + weights.far * far + weights.diagonal * x * y + at_home) as i32
        };
        let mut roles = BySpot::new(|home| role(subboard, weights, home));
        for (target_number, &home) in subboard.targets.iter().enumerate() {
            roles.0[BySpot::<Role>::index(home)].target_number = target_number as u16;
        }
        let mut evaluator = Self {
            size,
            position: subboard.position.clone(),
            front: Front { placed: 0, focus: subboard.position.blank },
            earlier_fronts: Vec::new(),
            targets: &subboard.targets,
            offset_costs: BySpot::new(offset_cost),
            roles,
            broken_pair: weights.broken_pair as i32,
            pull: weights.pull as i32,
            unplaced: weights.unplaced as i32,
            neighbours: Grid::from_fn(size, |spot| {
                Direction::ALL.map(|way| neighbours_except(spot, way, size))
            }),
        };
        evaluator.front = evaluator.front_from(0, subboard.position.blank);
        evaluator
    }

    /// The Manhattan distance of the targets.
    pub(crate) fn distance(&self) -> usize {
        let targets =
            self.position.tiles().filter(|&(_, home)| self.roles.at(home).target_number != BYSTANDER);
        targets.map(|(spot, home)| spot.distance(home)).sum()
    }

    /// The front at the first target from `placed` on that is not in place.
    fn front_from(&self, placed: usize, blank: Spot) -> Front {
        let homes = &self.position.homes;
        let placed = placed + self.targets[placed..].iter().take_while(|&&home| homes[home] == home).count();
        let cell =
            self.targets.get(placed).and_then(|target| homes.values().iter().position(|home| home == target));
        Front { placed: placed as u16, focus: cell.map_or(blank, |cell| Spot::of_cell(self.size, cell)) }
    }

    /// The front once the tile at `from` has slid.
    #[inline]
    fn front_after(&self, from: Spot) -> Front {
        let (home, blank) = (self.position.homes[from], self.position.blank);
        match self.roles.at(home).target_number {
            target_number if target_number > self.front.placed => self.front,
            target_number if blank == home => self.front_from(usize::from(target_number) + 1, from),
            placed => Front { placed, focus: blank },
        }
    }

    #[inline]
    fn source(&self, direction: Direction) -> Spot {
        self.position.blank.source(direction, self.size).expect("a beam's own moves are legal")
    }

    #[inline]
    fn evaluation(&self, direction: Direction, from: Spot) -> MoveEvaluation {
        let (homes, blank, before, after) =
            (self.position.homes.values(), self.position.blank, self.front, self.front_after(from));
        let home = homes[from.cell(self.size)];
        let (role, axis) = (self.roles.at(home), direction as usize / 2);
        let offset = |spot: Spot| Spot { x: spot.x.abs_diff(home.x), y: spot.y.abs_diff(home.y) };
        let farther = blank.distance(home) as i32 - from.distance(home) as i32;
        let broken =
            self.joined(homes, home, from, direction.opposite()) - self.joined(homes, home, blank, direction);
        let change = self.offset_costs.at(offset(blank)) - self.offset_costs.at(offset(from))
            + i32::from(role.step_cost[axis]) * farther
            + i32::from(role.conflict_cost[axis]) * conflict_change(homes, self.size, from, blank)
            + self.broken_pair * broken
            + self.pull * (from.distance(after.focus) as i32 - blank.distance(before.focus) as i32)
            + self.unplaced * (i32::from(before.placed) - i32::from(after.placed));
        MoveEvaluation {
            direction,
            change,
            prospect: 0,
            farther: i8::from(role.target_number != BYSTANDER) * farther as i8,
            hash_change: hash_change(home, blank.cell(self.size) as i32 - from.cell(self.size) as i32),
        }
    }

    /// How many neighbours of `spot`, but for the one that `way` would slide, belong there beside `home`.
    #[inline]
    fn joined(&self, homes: &[Spot], home: Spot, spot: Spot, way: Direction) -> i32 {
        let belongs = |other: &Neighbour| {
            packed(homes[usize::from(other.cell)]).wrapping_sub(packed(home)) == other.offset
        };
        self.neighbours[spot][way as usize].iter().map(|other| i32::from(belongs(other))).sum()
    }
}

fn neighbours_except(spot: Spot, way: Direction, size: Size) -> [Neighbour; 3] {
    let mut neighbours: [Neighbour; 3] = [Neighbour { cell: 0, offset: 0x8000 }; 3];
    for (slot, (_, other)) in
        neighbours.iter_mut().zip(spot.moves(size).filter(|&(other_way, _)| other_way != way))
    {
        *slot = Neighbour { cell: other.cell(size) as u16, offset: packed(other).wrapping_sub(packed(spot)) };
    }
    neighbours
}

fn role(subboard: &Subboard, weights: &LineWeights, home: Spot) -> Role {
    let (x, y) = (usize::from(home.x), usize::from(home.y));
    let urgency = weights.urgency as i16 * i16::from(2_u8.saturating_sub(home.y));
    let on_edge = [subboard.edge_rows.contains(&y), subboard.edge_columns.contains(&x)].map(i16::from);
    Role {
        step_cost: [0, 1].map(|axis| {
            urgency
                + weights.toward_edge as i16 * on_edge[axis]
                + weights.along_edge as i16 * on_edge[1 - axis]
        }),
        conflict_cost: on_edge
            .map(|is_on_edge| weights.conflict as i16 + weights.edge_conflict as i16 * is_on_edge),
        target_number: BYSTANDER,
    }
}

impl Evaluator for LineEvaluator<'_> {
    fn move_worth(&self) -> i32 {
        params::LINE_MOVE_WORTH
    }

    fn visit(&mut self, route: Route<'_>, mut on_move: impl FnMut(MoveEvaluation)) {
        for direction in route.back.iter().rev() {
            self.position.slide_from(self.source(direction.opposite()));
            self.front = self.earlier_fronts.pop().unwrap_or(self.front);
        }
        for &direction in route.onward {
            let from = self.source(direction);
            self.earlier_fronts.push(self.front);
            self.front = self.front_after(from);
            self.position.slide_from(from);
        }
        for (direction, from) in self.position.blank.moves(self.size) {
            if route.open >> direction as u8 & 1 == 1 {
                on_move(self.evaluation(direction, from));
            }
        }
    }
}

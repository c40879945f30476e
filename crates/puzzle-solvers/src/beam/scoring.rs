//! Scoring a board by a weighted sum of features, each of which a move changes in a few places only.

use puzzle_core::{Direction, Size};

use super::engine::{Rating, Scoring, Step};
use super::weights::Weights;
use super::window::{SPAN, Window};
use crate::board::{Grid, Position, Spot, conflict_change};

/// The rank of a tile that is no target.
const BYSTANDER: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// Relative to the start.
    score: i32,
    /// The Manhattan distance of the targets.
    distance: u16,
    /// How many targets, from the first, are in place.
    placed: u16,
    /// Where the next target stands.
    focus: Spot,
}

impl Rating for Marks {
    #[inline]
    fn score(&self) -> i32 {
        self.score
    }

    #[inline]
    fn distance(&self) -> usize {
        usize::from(self.distance)
    }
}

/// What the tile of one home counts for. Pairs hold the value for a vertical move, then a sideways one.
#[derive(Clone, Copy)]
struct Role {
    step_cost: [i16; 2],
    conflict_cost: [i16; 2],
    /// Its place among the targets.
    rank: u16,
}

/// A cell next to a moving tile, other than the one that it enters or leaves.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: u16,
    /// Its offset from the tile, [`packed`]. For a cell off the board, an offset that no two homes have.
    offset: u16,
}

/// A table by a spot of a window, or by an offset within one.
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

pub(super) struct Features<'a> {
    size: Size,
    targets: &'a [Spot],
    /// The cost of a tile by its offset from home.
    offset_costs: BySpot<i32>,
    roles: BySpot<Role>,
    /// For a tile in each cell, and each direction of the blank from it, the three other neighbours.
    neighbours: Grid<[[Neighbour; 3]; 4]>,
    broken_pair: i32,
    pull: i32,
    unplaced: i32,
}

/// Both coordinates in one number, so that one subtraction gives an offset.
#[inline]
fn packed(spot: Spot) -> u16 {
    u16::from_le_bytes([spot.x, spot.y])
}

impl<'a> Features<'a> {
    pub(super) fn new(window: &'a Window, weights: &Weights) -> Self {
        let size: Size = window.position.size();
        let powers: [f32; SPAN] = std::array::from_fn(|steps| (steps as f32).powf(weights.power));
        let offset_cost = |Spot { x, y }: Spot| {
            let far: f32 = powers[usize::from(x)] + powers[usize::from(y)];
            let (x, y) = (f32::from(x), f32::from(y));
            let at_home: f32 = if x + y == 0.0 { weights.at_home } else { 0.0 };
            (weights.distance * (x + y) + weights.far * far + weights.diagonal * x * y + at_home) as i32
        };
        let mut roles: BySpot<Role> = BySpot::new(|home| role(window, weights, home));
        for (rank, &home) in window.targets.iter().enumerate() {
            roles.0[BySpot::<Role>::index(home)].rank = rank as u16;
        }
        Self {
            size,
            targets: &window.targets,
            offset_costs: BySpot::new(offset_cost),
            roles,
            neighbours: Grid::from_fn(size, |spot| {
                Direction::ALL.map(|way| neighbours_except(spot, way, size))
            }),
            broken_pair: weights.broken_pair as i32,
            pull: weights.pull as i32,
            unplaced: weights.unplaced as i32,
        }
    }

    /// The first target from `placed` on that is not in place, and where it stands.
    fn next_focus(&self, homes: &[Spot], placed: usize, blank: Spot) -> (u16, Spot) {
        let in_place = |&&home: &&Spot| homes[home.cell(self.size)] == home;
        let placed: usize = placed + self.targets[placed..].iter().take_while(in_place).count();
        let cell: Option<usize> =
            self.targets.get(placed).and_then(|target| homes.iter().position(|home| home == target));
        (placed as u16, cell.map_or(blank, |cell| Spot::of_cell(self.size, cell)))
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

fn role(window: &Window, weights: &Weights, home: Spot) -> Role {
    let (x, y) = (usize::from(home.x), usize::from(home.y));
    let urgency: f32 = weights.remoteness * window.remoteness(home) as f32;
    let on_edge: [f32; 2] = [window.edge_rows.contains(&y), window.edge_columns.contains(&x)].map(f32::from);
    let step_cost =
        |axis: usize| urgency + weights.toward_edge * on_edge[axis] + weights.along_edge * on_edge[1 - axis];
    let conflict_cost = |axis: usize| weights.conflict + weights.edge_conflict * on_edge[axis];
    Role {
        step_cost: [step_cost(0) as i16, step_cost(1) as i16],
        conflict_cost: [conflict_cost(0) as i16, conflict_cost(1) as i16],
        rank: BYSTANDER,
    }
}

impl Scoring for Features<'_> {
    type Rating = Marks;

    fn rate(&self, position: &Position) -> Marks {
        let (placed, focus) = self.next_focus(position.homes.values(), 0, position.blank);
        let targets = position.tiles().filter(|&(_, home)| self.roles.at(home).rank != BYSTANDER);
        Marks {
            score: 0,
            distance: targets.map(|(spot, home)| spot.distance(home) as u16).sum(),
            placed,
            focus,
        }
    }

    #[inline]
    fn rate_step(&self, homes: &[Spot], Step { direction, from, blank }: Step, before: &Marks) -> Marks {
        let home: Spot = homes[from.cell(self.size)];
        let (role, axis) = (self.roles.at(home), direction as usize / 2);
        let offset = |spot: Spot| Spot { x: spot.x.abs_diff(home.x), y: spot.y.abs_diff(home.y) };
        let farther: i32 = blank.distance(home) as i32 - from.distance(home) as i32;
        let (placed, focus): (u16, Spot) = match role.rank {
            rank if rank > before.placed => (before.placed, before.focus),
            rank if blank == home => self.next_focus(homes, usize::from(rank) + 1, from),
            rank => (rank, blank),
        };
        let broken: i32 =
            self.joined(homes, home, from, direction.opposite()) - self.joined(homes, home, blank, direction);
        let change: i32 = self.offset_costs.at(offset(blank)) - self.offset_costs.at(offset(from))
            + i32::from(role.step_cost[axis]) * farther
            + i32::from(role.conflict_cost[axis]) * conflict_change(homes, self.size, from, blank)
            + self.broken_pair * broken
            + self.pull * (from.distance(focus) as i32 - blank.distance(before.focus) as i32)
            + self.unplaced * (i32::from(before.placed) - i32::from(placed));
        let distance: u16 =
            before.distance.wrapping_add_signed(i16::from(role.rank != BYSTANDER) * farther as i16);
        Marks { score: before.score + change, distance, placed, focus }
    }
}

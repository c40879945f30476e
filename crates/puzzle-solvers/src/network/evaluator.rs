//! The network on one board, which it follows move by move.

use puzzle_core::{Direction, Size};

use super::bearings::{Bearings, Corner};
use super::effects::{Effects, Way};
use super::lanes::{Kernel, Lanes, Processor, Vector};
use super::layout::{self, BLANK_ROWS, MARGIN, Offset, site};
use super::sites::Banks;
use super::{COST_SCALE, MOVE, Network};
use crate::beam::{Outlook, Route, Scoring, key};
use crate::board::{Position, Spot, axis};
use crate::tables::members;

const COST_TO_SCORE: i32 = MOVE / COST_SCALE as i32;

/// Its lists are by cell, with the margin.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    processor: Processor,
    size: Size,
    /// The cells of a row.
    stride: usize,
    /// By direction.
    steps: [Step; 4],
    effects: Effects<'a>,
    blank: usize,
    cells: Vec<Cell>,
    bearings: Bearings,
    /// The outputs are zero in the margin.
    sites: Vec<Banks>,
    traits: Vec<[Lanes; site::ROWS]>,
}

/// What a tile's step adds to its cell, and to its way home.
#[derive(Clone, Copy)]
struct Step {
    cells: isize,
    way: Way,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell {
    /// Of the tile that is here. Where the blank is, it means nothing.
    way: Way,
    /// Of the tile that belongs here, for a step of one cell.
    key: u64,
    corner: Corner,
    /// While the blank is here: its cost, and a bit for each legal move.
    blank_cost: i16,
    moves: u8,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn bytes(size: Size) -> usize {
        let per_cell = size_of::<Cell>() + size_of::<Banks>() + site::ROWS * size_of::<Lanes>();
        padded_cells(size) * per_cell + Bearings::bytes(size) + Effects::bytes(size)
    }

    pub(crate) fn new(network: &'a Network, position: &Position, processor: Processor) -> Self {
        let (size, blank_home) = (position.size(), position.blank_home());
        let (stride, cells) = (size.width() + 2 * MARGIN, padded_cells(size));
        let effects = Effects::new(network, size, stride);
        let step = |(x, y): Offset| Step {
            cells: (y * stride as i32 + x) as isize,
            way: effects.way((0, 0)).wrapping_sub(effects.way((x, y))),
        };
        let mut evaluator = Self {
            network,
            processor,
            size,
            stride,
            steps: Direction::ALL.map(layout::step).map(step),
            effects,
            blank: 0,
            cells: vec![Cell::default(); cells],
            bearings: Bearings::new(size),
            sites: vec![Banks::default(); cells],
            traits: vec![Default::default(); cells],
        };
        for spot in Spot::all(size) {
            let cell = evaluator.cell(spot);
            let rows = &mut evaluator.traits[cell];
            for first in layout::traits(size, blank_home, spot) {
                rows.iter_mut()
                    .zip(&network.rows[first..])
                    .for_each(|(row, part)| *row = row.saturating_plus(*part));
            }
            for (site, outputs) in evaluator.sites[cell].iter_mut().zip(&rows[site::OUTPUT..]) {
                site.outputs = *outputs;
            }
        }
        for spot in Spot::all(size) {
            let (cell, blank_cost) = (
                evaluator.cell(spot),
                evaluator.own_cost(evaluator.cell(blank_home), layout::offset(spot, blank_home)) as i16,
            );
            let moves = spot.moves(size).map(|(direction, _)| 1 << direction as u8).sum();
            evaluator.cells[cell] =
                Cell { way: 0, key: key(spot, 1), corner: Corner::of(spot), blank_cost, moves };
        }
        evaluator.set(position);
        evaluator
    }

    /// Turns to another position of the same size and goal.
    pub(crate) fn set(&mut self, position: &Position) {
        self.blank = self.cell(position.blank);
        for (banks, rows) in self.sites.iter_mut().zip(&self.traits) {
            banks.iter_mut().zip(&rows[site::BIAS..]).for_each(|(site, bias)| site.inputs = *bias);
        }
        for spot in Spot::all(self.size) {
            let (cell, home) = (self.cell(spot), position.homes[spot]);
            self.cells[cell].way = self.effects.way(layout::offset(spot, home));
            self.bearings.set(Corner::of(spot), layout::bearing(layout::offset(spot, home)));
            layout::each_input(
                self.size,
                spot,
                (spot != position.blank).then_some(home),
                |site, bank, row| {
                    let cell = self.cell(site);
                    let site = &mut self.sites[cell][bank as usize];
                    site.inputs = site.inputs.plus(self.network.rows[row]);
                },
            );
        }
    }

    /// The score of the whole board, counted afresh: what the changes of its moves add up to.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn score(&self) -> i64 {
        let zero = super::lanes::Portable::default();
        let score_at = |spot: Spot| {
            let cell = self.cell(spot);
            let Cell { way, blank_cost, .. } = self.cells[cell];
            let cost = match cell == self.blank {
                true => i32::from(blank_cost),
                false => {
                    let way @ (x, y) = self.effects.offset(way);
                    let home = cell.wrapping_add_signed((y * self.stride as i32 + x) as isize);
                    super::effects::way_cost(&self.network.rows, way) + self.own_cost(home, way)
                }
            };
            let sites = self.sites[cell].iter();
            let outputs =
                sites.fold(zero, |sum, site| sum.plus_outputs(zero.load(&site.inputs), &site.outputs));
            i64::from(outputs.total()) + i64::from(cost * COST_TO_SCORE)
        };
        Spot::all(self.size).map(score_at).sum()
    }

    /// The prospect of the board as it stands, had this move led to it.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn prospect(&self, last_move: Direction) -> i32 {
        self.around_blank(self.blank, last_move, super::lanes::Portable::default())
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> usize {
        (usize::from(spot.y) + MARGIN) * self.stride + usize::from(spot.x) + MARGIN
    }

    fn own_cost(&self, home: usize, (x, y): Offset) -> i32 {
        let rows = &self.traits[home];
        i32::from(rows[site::COSTS].0[layout::cost_lane(x)])
            + i32::from(rows[site::COSTS + 1].0[layout::cost_lane(y)])
    }

    #[inline(always)]
    fn slide(&mut self, direction: Direction, zero: impl Vector) {
        let step = self.steps[direction as usize];
        let (from, to) = (self.blank.wrapping_sub_signed(step.cells), self.blank);
        let way = self.cells[from].way;
        let (effect, cell) = (self.effects.of(way, direction), &mut self.cells[to]);
        (cell.way, self.blank) = (way.wrapping_add(step.way), from);
        self.bearings.set(cell.corner, effect.bearings[1]);
        effect.change.apply(&mut self.sites, from, zero);
    }

    #[inline(always)]
    fn take_back(&mut self, direction: Direction, zero: impl Vector) {
        let step = self.steps[direction as usize];
        let (from, to) = (self.blank, self.blank.wrapping_add_signed(step.cells));
        let way = self.cells[to].way.wrapping_sub(step.way);
        let (effect, cell) = (self.effects.of(way, direction), &mut self.cells[from]);
        (cell.way, self.blank) = (way, to);
        self.bearings.set(cell.corner, effect.bearings[0]);
        effect.change.revert(&mut self.sites, from, zero);
    }

    #[inline(always)]
    fn outlook(&mut self, direction: Direction, zero: impl Vector) -> Outlook {
        let step = self.steps[direction as usize];
        let from = self.blank.wrapping_sub_signed(step.cells);
        let effect = self.effects.of(self.cells[from].way, direction);
        let by_sites = effect.change.foresee(&mut self.sites, from, zero);
        let (blank, home) = (self.cells[self.blank], effect.change.home(from));
        let own_costs = &self.traits[home][site::COSTS + 1 - axis(direction)].0;
        let own_cost = |lane: u8| i32::from(own_costs[usize::from(lane) % own_costs.len()]);
        let costs = i32::from(effect.cost) + own_cost(effect.lanes[1]) - own_cost(effect.lanes[0])
            + i32::from(self.cells[from].blank_cost)
            - i32::from(blank.blank_cost);
        // Nothing else reads the bearing of the blank's own cell.
        self.bearings.set(blank.corner, effect.bearings[1]);
        Outlook {
            direction,
            change: by_sites.wrapping_add(costs * COST_TO_SCORE),
            prospect: self.around_blank(from, direction, zero),
            farther: effect.farther,
            key: self.cells[home].key.wrapping_mul(step.cells as u64),
        }
    }

    /// The output of the blank's own units, once a move has brought it to this cell.
    #[inline(always)]
    fn around_blank(&self, cell: usize, last_move: Direction, zero: impl Vector) -> i32 {
        let (rows, own) = (&self.network.rows[..layout::ROWS], &self.traits[cell]);
        let mut inputs = [zero; BLANK_ROWS];
        for (row, inputs) in inputs.iter_mut().enumerate() {
            *inputs = zero.load(&own[site::BLANK_BIAS + row]).plus(&rows[layout::last_move(last_move) + row]);
        }
        self.bearings.hear(self.cells[cell].corner, rows, &mut inputs);
        let mut total = zero;
        for (row, &inputs) in inputs.iter().enumerate() {
            total = total.plus_outputs(inputs, &own[site::BLANK_OUTPUT + row]);
        }
        total.total()
    }
}

fn padded_cells(size: Size) -> usize {
    (size.width() + 2 * MARGIN) * (size.height() + 2 * MARGIN)
}

impl Scoring for Evaluator<'_> {
    fn move_worth(&self) -> i32 {
        MOVE
    }

    fn estimates_moves(&self) -> bool {
        true
    }

    fn visit(&mut self, route: Route<'_>, hear: impl FnMut(Outlook)) {
        self.processor.run(Visit { evaluator: self, route, hear });
    }
}

struct Visit<'a, 'b, F> {
    evaluator: &'a mut Evaluator<'b>,
    route: Route<'a>,
    hear: F,
}

impl<F: FnMut(Outlook)> Kernel for Visit<'_, '_, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, zero: impl Vector) {
        let Self { evaluator, route, mut hear } = self;
        for &direction in route.back.iter().rev() {
            evaluator.take_back(direction, zero);
        }
        for &direction in route.onward {
            evaluator.slide(direction, zero);
        }
        for way in members(evaluator.cells[evaluator.blank].moves & route.open) {
            hear(evaluator.outlook(Direction::ALL[way % 4], zero));
        }
    }
}

//! The network on one board, which it follows move by move.

use puzzle_core::{Direction, Size};

use super::accumulator::Accumulators;
use super::blank_features::{BlankFeatures, Corner};
use super::feature_set::{self, BLANK_ROWS, MARGIN, cell_rows};
use super::move_table::{MoveTable, Way};
use super::simd::{Kernel, Processor, Vector, WeightRow};
use super::{COST_SCALE, MOVE, Network};
use crate::board::{MoveEvaluation, Offset, Position, Route, Spot, axis, hash_change, offset, step};
use crate::platform::bits::members;

const COST_TO_SCORE: i32 = MOVE / COST_SCALE as i32;

/// Its lists are by cell, with the margin.
pub struct Nnue<'a> {
    network: &'a Network,
    processor: Processor,
    size: Size,
    /// The cells of a row.
    stride: usize,
    /// By direction.
    steps: [Step; 4],
    move_table: MoveTable<'a>,
    blank: usize,
    cells: Vec<Cell>,
    bearings: BlankFeatures,
    /// The outputs are zero in the margin.
    accumulators: Vec<Accumulators>,
    traits: Vec<[WeightRow; cell_rows::ROWS]>,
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

impl<'a> Nnue<'a> {
    pub fn bytes(size: Size) -> usize {
        let per_cell =
            size_of::<Cell>() + size_of::<Accumulators>() + cell_rows::ROWS * size_of::<WeightRow>();
        padded_cells(size) * per_cell + BlankFeatures::bytes(size) + MoveTable::bytes(size)
    }

    pub fn new(network: &'a Network, position: &Position, processor: Processor) -> Self {
        let (size, blank_home) = (position.size(), position.blank_home());
        let (stride, cells) = (size.width() + 2 * MARGIN, padded_cells(size));
        let move_table = MoveTable::new(network, size, stride);
        let as_step = |(x, y): Offset| Step {
            cells: (y * stride as i32 + x) as isize,
            way: move_table.way((0, 0)).wrapping_sub(move_table.way((x, y))),
        };
        let mut nnue = Self {
            network,
            processor,
            size,
            stride,
            steps: Direction::ALL.map(step).map(as_step),
            move_table,
            blank: 0,
            cells: vec![Cell::default(); cells],
            bearings: BlankFeatures::new(size),
            accumulators: vec![Accumulators::default(); cells],
            traits: vec![Default::default(); cells],
        };
        for spot in Spot::all(size) {
            let cell = nnue.cell(spot);
            let rows = &mut nnue.traits[cell];
            for first in feature_set::traits(size, blank_home, spot) {
                rows.iter_mut()
                    .zip(&network.rows[first..])
                    .for_each(|(row, part)| *row = row.saturating_plus(*part));
            }
            for (accumulator, outputs) in nnue.accumulators[cell].iter_mut().zip(&rows[cell_rows::OUTPUT..]) {
                accumulator.outputs = *outputs;
            }
        }
        for spot in Spot::all(size) {
            let (cell, blank_cost) =
                (nnue.cell(spot), nnue.own_cost(nnue.cell(blank_home), offset(spot, blank_home)) as i16);
            let moves = spot.moves(size).map(|(direction, _)| 1 << direction as u8).sum();
            nnue.cells[cell] =
                Cell { way: 0, key: hash_change(spot, 1), corner: Corner::of(spot), blank_cost, moves };
        }
        nnue.set(position);
        nnue
    }

    /// Turns to another position of the same size and goal.
    pub fn set(&mut self, position: &Position) {
        self.blank = self.cell(position.blank);
        for (pair, rows) in self.accumulators.iter_mut().zip(&self.traits) {
            pair.iter_mut()
                .zip(&rows[cell_rows::BIAS..])
                .for_each(|(accumulator, bias)| accumulator.inputs = *bias);
        }
        for spot in Spot::all(self.size) {
            let (cell, home) = (self.cell(spot), position.homes[spot]);
            self.cells[cell].way = self.move_table.way(offset(spot, home));
            self.bearings.set(Corner::of(spot), feature_set::bearing(offset(spot, home)));
            feature_set::each_feature(
                self.size,
                spot,
                (spot != position.blank).then_some(home),
                |accumulator, set, row| {
                    let cell = self.cell(accumulator);
                    let accumulator = &mut self.accumulators[cell][set as usize];
                    accumulator.inputs = accumulator.inputs.plus(self.network.rows[row]);
                },
            );
        }
    }

    /// Follows a route, and evaluates each legal move that is open at its end.
    pub fn visit(&mut self, route: Route<'_>, on_move: impl FnMut(MoveEvaluation)) {
        self.processor.run(Visit { nnue: self, route, on_move });
    }

    /// The score of the whole board, counted afresh: what the changes of its moves add up to.
    #[cfg(any(test, feature = "internals"))]
    pub fn score(&self) -> i64 {
        let zero = super::simd::Portable::default();
        let score_at = |spot: Spot| {
            let cell = self.cell(spot);
            let Cell { way, blank_cost, .. } = self.cells[cell];
            let cost = match cell == self.blank {
                true => i32::from(blank_cost),
                false => {
                    let way @ (x, y) = self.move_table.offset(way);
                    let home = cell.wrapping_add_signed((y * self.stride as i32 + x) as isize);
                    super::move_table::way_cost(&self.network.rows, way) + self.own_cost(home, way)
                }
            };
            let accumulators = self.accumulators[cell].iter();
            let outputs = accumulators.fold(zero, |sum, accumulator| {
                sum.plus_outputs(zero.load(&accumulator.inputs), &accumulator.outputs)
            });
            i64::from(outputs.total()) + i64::from(cost * COST_TO_SCORE)
        };
        Spot::all(self.size).map(score_at).sum()
    }

    /// The prospect of the board as it stands, had this move led to it.
    #[cfg(any(test, feature = "internals"))]
    pub fn prospect(&self, last_move: Direction) -> i32 {
        self.around_blank(self.blank, last_move, super::simd::Portable::default())
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> usize {
        (usize::from(spot.y) + MARGIN) * self.stride + usize::from(spot.x) + MARGIN
    }

    fn own_cost(&self, home: usize, (x, y): Offset) -> i32 {
        let rows = &self.traits[home];
        i32::from(rows[cell_rows::COSTS].0[feature_set::cost_lane(x)])
            + i32::from(rows[cell_rows::COSTS + 1].0[feature_set::cost_lane(y)])
    }

    #[inline(always)]
    fn slide(&mut self, direction: Direction, zero: impl Vector) {
        let step = self.steps[direction as usize];
        let (from, to) = (self.blank.wrapping_sub_signed(step.cells), self.blank);
        let way = self.cells[from].way;
        let (entry, cell) = (self.move_table.of(way, direction), &mut self.cells[to]);
        (cell.way, self.blank) = (way.wrapping_add(step.way), from);
        self.bearings.set(cell.corner, entry.bearings[1]);
        entry.update.apply(&mut self.accumulators, from, zero);
    }

    #[inline(always)]
    fn take_back(&mut self, direction: Direction, zero: impl Vector) {
        let step = self.steps[direction as usize];
        let (from, to) = (self.blank, self.blank.wrapping_add_signed(step.cells));
        let way = self.cells[to].way.wrapping_sub(step.way);
        let (entry, cell) = (self.move_table.of(way, direction), &mut self.cells[from]);
        (cell.way, self.blank) = (way, to);
        self.bearings.set(cell.corner, entry.bearings[0]);
        entry.update.revert(&mut self.accumulators, from, zero);
    }

    #[inline(always)]
    fn evaluation(&mut self, direction: Direction, zero: impl Vector) -> MoveEvaluation {
        let step = self.steps[direction as usize];
        let from = self.blank.wrapping_sub_signed(step.cells);
        let entry = self.move_table.of(self.cells[from].way, direction);
        let by_accumulators = entry.update.output_change(&mut self.accumulators, from, zero);
        let (blank, home) = (self.cells[self.blank], entry.update.home(from));
        let own_costs = &self.traits[home][cell_rows::COSTS + 1 - axis(direction)].0;
        let own_cost = |lane: u8| i32::from(own_costs[usize::from(lane) % own_costs.len()]);
        let costs = i32::from(entry.cost) + own_cost(entry.lanes[1]) - own_cost(entry.lanes[0])
            + i32::from(self.cells[from].blank_cost)
            - i32::from(blank.blank_cost);
        // Nothing else reads the bearing of the blank's own cell.
        self.bearings.set(blank.corner, entry.bearings[1]);
        MoveEvaluation {
            direction,
            change: by_accumulators.wrapping_add(costs * COST_TO_SCORE),
            prospect: self.around_blank(from, direction, zero),
            farther: entry.farther,
            hash_change: self.cells[home].key.wrapping_mul(step.cells as u64),
        }
    }

    /// The output of the blank's own units, once a move has brought it to this cell.
    #[inline(always)]
    fn around_blank(&self, cell: usize, last_move: Direction, zero: impl Vector) -> i32 {
        let (rows, own) = (&self.network.rows[..feature_set::ROWS], &self.traits[cell]);
        let mut inputs = [zero; BLANK_ROWS];
        for (row, inputs) in inputs.iter_mut().enumerate() {
            *inputs = zero
                .load(&own[cell_rows::BLANK_BIAS + row])
                .plus(&rows[feature_set::last_move(last_move) + row]);
        }
        self.bearings.accumulate(self.cells[cell].corner, rows, &mut inputs);
        let mut total = zero;
        for (row, &inputs) in inputs.iter().enumerate() {
            total = total.plus_outputs(inputs, &own[cell_rows::BLANK_OUTPUT + row]);
        }
        total.total()
    }
}

fn padded_cells(size: Size) -> usize {
    (size.width() + 2 * MARGIN) * (size.height() + 2 * MARGIN)
}

struct Visit<'a, 'b, F> {
    nnue: &'a mut Nnue<'b>,
    route: Route<'a>,
    on_move: F,
}

impl<F: FnMut(MoveEvaluation)> Kernel for Visit<'_, '_, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, zero: impl Vector) {
        let Self { nnue, route, mut on_move } = self;
        for &direction in route.back.iter().rev() {
            nnue.take_back(direction, zero);
        }
        for &direction in route.onward {
            nnue.slide(direction, zero);
        }
        for way in members(nnue.cells[nnue.blank].moves & route.open) {
            on_move(nnue.evaluation(Direction::ALL[way % 4], zero));
        }
    }
}

//! The network in floating point: what it makes of a sample, and how each weight should change.

use std::array::from_fn;

use puzzle_core::Direction;

use super::Row;
use super::samples::{INTO_GOAL, RIVALS, Sample};
use puzzle_solvers::internals::feature_set::{self, AROUND, BLANK_ROWS, FEATURE_SETS, WALL, cell_rows};
use puzzle_solvers::internals::{LANES, Processor, STEP_COST};
use puzzle_solvers::internals::{Position, Spot, offset};

/// A beam keeps the luckiest boards, so an estimate that is too high is worse than one too low: the slope of
/// the loss is exponential in the error, at this rate for a move.
const OPTIMISM: f32 = 1.0;
const STEEPEST_EXPONENT: f32 = 2.5;
/// The weight of the error that rivals share. Only their differences decide which of them a beam keeps.
const SHARED_ERROR_WEIGHT: f32 = 0.2;

const ZERO: Row = [0.0; LANES];
type Accumulator = [Row; cell_rows::ROWS];

pub(super) struct Gradient {
    rows: Vec<Row>,
    /// For the sample in hand, each accumulator's rows and their gradient.
    accumulators: Vec<Accumulator>,
    accumulator_slopes: Vec<Accumulator>,
    /// For each rival, and last for the goal.
    inputs: [Inputs; RIVALS + 1],
    /// Of the tiles that stand alike in all rivals, which are most.
    common: Inputs,
}

/// The inputs of the hidden units on one board.
#[derive(Default)]
struct Inputs {
    /// By cell, and then by set.
    accumulators: Vec<Row>,
    blank: [Row; BLANK_ROWS],
    /// Each place in `accumulators`, with a row that it accumulates.
    active: Vec<(u32, u32)>,
}

impl Inputs {
    #[inline(always)]
    fn start(&mut self, accumulators: impl Iterator<Item = Row>) {
        self.active.clear();
        self.accumulators.clear();
        self.accumulators.extend(accumulators);
    }

    /// Adds the features of whatever stands at these spots.
    #[inline(always)]
    fn accumulate(&mut self, weights: &[Row], position: &Position, spots: &[Spot]) {
        let size = position.size();
        for &spot in spots {
            feature_set::each_feature(
                size,
                spot,
                (spot != position.blank).then_some(position.homes[spot]),
                |accumulator, set, row| {
                    self.active
                        .push(((accumulator.cell(size) * FEATURE_SETS + set as usize) as u32, row as u32));
                },
            );
        }
        for &(cell, row) in &self.active {
            add(&mut self.accumulators[cell as usize], &weights[row as usize]);
        }
    }

    /// Once the accumulators hold their slopes, adds them to the gradient of each row that they added.
    #[inline(always)]
    fn hand_back(&self, gradient: &mut [Row]) {
        for &(cell, row) in &self.active {
            add(&mut gradient[row as usize], &self.accumulators[cell as usize]);
        }
    }
}

/// Unlike `array::from_fn`, this is always inlined, and so compiled for the caller's vectors.
#[inline(always)]
pub(super) fn lanes(value: impl Fn(usize) -> f32) -> Row {
    let mut row = ZERO;
    for (lane, slot) in row.iter_mut().enumerate() {
        *slot = value(lane);
    }
    row
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row) {
    let row = *row;
    *sum = lanes(|lane| sum[lane] + row[lane]);
}

#[inline(always)]
fn add_rows(sums: &mut [Row], rows: &[Row]) {
    for (sum, row) in sums.iter_mut().zip(rows) {
        add(sum, row);
    }
}

#[inline(always)]
fn add_outputs(sum: &mut Row, inputs: &Row, weights: &Row) {
    add(sum, &lanes(|lane| inputs[lane].max(0.0).powi(2) * weights[lane]));
}

/// Turns the units' inputs into their slopes, and adds to those of their biases and output weights.
#[inline(always)]
fn differentiate(
    inputs: &mut Row,
    accumulator: &Accumulator,
    slopes: &mut Accumulator,
    (bias, output): (usize, usize),
    slope: f32,
) {
    let positive = lanes(|lane| inputs[lane].max(0.0));
    add(&mut slopes[output], &lanes(|lane| slope * positive[lane] * positive[lane]));
    *inputs = lanes(|lane| 2.0 * slope * positive[lane] * accumulator[output][lane]);
    add(&mut slopes[bias], inputs);
}

#[inline(always)]
fn biases(accumulators: &[Accumulator]) -> impl Iterator<Item = Row> {
    accumulators.iter().flat_map(|accumulator| &accumulator[cell_rows::BIAS..cell_rows::OUTPUT]).copied()
}

/// The first of each set of rows that the blank's own units accumulate.
fn blank_features(position: &Position, last_move: Direction) -> impl Iterator<Item = usize> {
    let (size, blank) = (position.size(), position.blank);
    let bearing = move |(x, y): (i32, i32)| {
        let (x, y) = ((i32::from(blank.x) + x) as usize, (i32::from(blank.y) + y) as usize);
        let spot = (x < size.width() && y < size.height()).then(|| Spot::new(x, y));
        spot.map_or(WALL, |spot| feature_set::bearing(offset(spot, position.homes[spot])))
    };
    let around =
        AROUND.iter().enumerate().map(move |(place, &cell)| feature_set::around_blank(place, bearing(cell)));
    around.chain([feature_set::last_move(last_move)])
}

impl Gradient {
    pub(super) fn new() -> Self {
        Self {
            rows: vec![ZERO; feature_set::ROWS],
            accumulators: Vec::new(),
            accumulator_slopes: Vec::new(),
            inputs: Default::default(),
            common: Inputs::default(),
        }
    }

    pub(super) fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows
    }

    /// Adds the gradient of a sample's loss, and returns the mean square of the rivals' errors about their mean.
    pub(super) fn add(&mut self, weights: &[Row], sample: &Sample) -> f32 {
        Processor::detect().vectorised(
            #[inline(always)]
            || {
                self.gather_accumulators(weights, &sample.goal);
                // The goal is worth zero by definition, which keeps all values from drifting off together.
                self.inputs[RIVALS].start(biases(&self.accumulators));
                self.inputs[RIVALS].accumulate(weights, &sample.goal, &[sample.goal.blank]);
                let zero = self.value(weights, RIVALS, &sample.goal, INTO_GOAL);
                let [(first, ..), ..] = &sample.rivals;
                let is_common = |spot: Spot| {
                    sample.rivals.iter().all(|(rival, ..)| rival.homes[spot] == first.homes[spot])
                };
                let (common, own): (Vec<_>, Vec<_>) =
                    Spot::all(first.size()).partition(|&spot| is_common(spot));
                self.common.start(biases(&self.accumulators));
                self.common.accumulate(weights, first, &common);
                let mut errors = [0.0; RIVALS];
                for (index, (position, last_move, target)) in sample.rivals.iter().enumerate() {
                    self.inputs[index].start(self.common.accumulators.iter().copied());
                    self.inputs[index].accumulate(weights, position, &own);
                    errors[index] = self.value(weights, index, position, *last_move) - zero - target;
                }
                let slopes =
                    errors.map(|error| ((OPTIMISM * error).min(STEEPEST_EXPONENT).exp() - 1.0) / OPTIMISM);
                let shared = mean(slopes);
                for (index, (position, last_move, _)) in sample.rivals.iter().enumerate() {
                    self.spread(
                        index,
                        position,
                        *last_move,
                        slopes[index] - (1.0 - SHARED_ERROR_WEIGHT) * shared,
                    );
                }
                self.common.accumulators.fill(ZERO);
                for inputs in &self.inputs[..RIVALS] {
                    add_rows(&mut self.common.accumulators, &inputs.accumulators);
                }
                self.common.hand_back(&mut self.rows);
                self.spread(RIVALS, &sample.goal, INTO_GOAL, -SHARED_ERROR_WEIGHT * shared * RIVALS as f32);
                self.scatter_accumulators(&sample.goal);
                mean(errors.map(|error| (error - mean(errors)).powi(2)))
            },
        )
    }

    #[inline(always)]
    fn gather_accumulators(&mut self, weights: &[Row], goal: &Position) {
        for accumulators in [&mut self.accumulators, &mut self.accumulator_slopes] {
            accumulators.clear();
            accumulators.resize(goal.size().cells(), [ZERO; cell_rows::ROWS]);
        }
        for (accumulator, spot) in self.accumulators.iter_mut().zip(Spot::all(goal.size())) {
            for first in feature_set::traits(goal.size(), goal.blank, spot) {
                add_rows(accumulator, &weights[first..]);
            }
        }
    }

    #[inline(always)]
    fn scatter_accumulators(&mut self, goal: &Position) {
        for (slopes, spot) in self.accumulator_slopes.iter().zip(Spot::all(goal.size())) {
            for first in feature_set::traits(goal.size(), goal.blank, spot) {
                add_rows(&mut self.rows[first..], slopes);
            }
        }
    }

    #[inline(always)]
    fn value(&mut self, weights: &[Row], index: usize, position: &Position, last_move: Direction) -> f32 {
        let (size, inputs) = (position.size(), &mut self.inputs[index]);
        let (mut costs, mut outputs) = (STEP_COST * position.manhattan() as f32, ZERO);
        for spot in Spot::all(size) {
            let (home, is_tile) = (position.homes[spot], spot != position.blank);
            let (way, accumulator) = (offset(spot, home), &self.accumulators[home.cell(size)]);
            let (row, lane) = feature_set::way_home_cost(way);
            costs += accumulator[cell_rows::COSTS][feature_set::cost_lane(way.0)]
                + accumulator[cell_rows::COSTS + 1][feature_set::cost_lane(way.1)];
            costs += if is_tile { weights[row][lane] } else { 0.0 };
        }
        for (pair, accumulator) in
            inputs.accumulators.as_chunks::<FEATURE_SETS>().0.iter().zip(&self.accumulators)
        {
            for (set, inputs) in pair.iter().enumerate() {
                add_outputs(&mut outputs, inputs, &accumulator[cell_rows::OUTPUT + set]);
            }
        }
        let accumulator = &self.accumulators[position.blank.cell(size)];
        inputs.blank = from_fn(|row| accumulator[cell_rows::BLANK_BIAS + row]);
        for first in blank_features(position, last_move) {
            add_rows(&mut inputs.blank, &weights[first..]);
        }
        for (row, inputs) in inputs.blank.iter().enumerate() {
            add_outputs(&mut outputs, inputs, &accumulator[cell_rows::BLANK_OUTPUT + row]);
        }
        costs + outputs.iter().sum::<f32>()
    }

    /// Hands the slope of the loss at a board's [`value`](Self::value) back to each weight in it.
    #[inline(always)]
    fn spread(&mut self, index: usize, position: &Position, last_move: Direction, slope: f32) {
        let (size, inputs) = (position.size(), &mut self.inputs[index]);
        for (cell, spot) in Spot::all(size).enumerate() {
            let (accumulator, slopes) = (&self.accumulators[cell], &mut self.accumulator_slopes[cell]);
            for set in 0..FEATURE_SETS {
                let rows = (cell_rows::BIAS + set, cell_rows::OUTPUT + set);
                differentiate(
                    &mut inputs.accumulators[cell * FEATURE_SETS + set],
                    accumulator,
                    slopes,
                    rows,
                    slope,
                );
            }
            let home = position.homes[spot];
            let (way, slopes) = (offset(spot, home), &mut self.accumulator_slopes[home.cell(size)]);
            let (row, lane) = feature_set::way_home_cost(way);
            slopes[cell_rows::COSTS][feature_set::cost_lane(way.0)] += slope;
            slopes[cell_rows::COSTS + 1][feature_set::cost_lane(way.1)] += slope;
            self.rows[row][lane] += if spot == position.blank { 0.0 } else { slope };
        }
        inputs.hand_back(&mut self.rows);
        let cell = position.blank.cell(size);
        for (row, inputs) in inputs.blank.iter_mut().enumerate() {
            let rows = (cell_rows::BLANK_BIAS + row, cell_rows::BLANK_OUTPUT + row);
            differentiate(inputs, &self.accumulators[cell], &mut self.accumulator_slopes[cell], rows, slope);
        }
        for first in blank_features(position, last_move) {
            add_rows(&mut self.rows[first..], &inputs.blank);
        }
    }
}

fn mean(values: [f32; RIVALS]) -> f32 {
    values.iter().sum::<f32>() / RIVALS as f32
}

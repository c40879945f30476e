//! The network in floating point: what it makes of a lesson, and how each weight should change.

use std::array::from_fn;

use puzzle_core::Direction;

use super::Row;
use super::games::{INTO_GOAL, Lesson, RIVALS};
use crate::board::{Position, Spot};
use crate::network::layout::{self, AROUND, BANKS, BLANK_ROWS, WALL, site};
use crate::network::{LANES, Processor, STEP_COST};

/// A beam keeps the luckiest boards, so an estimate that is too high is worse than one too low: the slope of
/// the loss is exponential in the error, at this rate for a move.
const OPTIMISM: f32 = 1.0;
const STEEPEST_EXPONENT: f32 = 2.5;
/// The weight of the error that rivals share. Only their differences decide which of them a beam keeps.
const SHARED_ERROR_WEIGHT: f32 = 0.2;

const ZERO: Row = [0.0; LANES];
type Site = [Row; site::ROWS];

pub(super) struct Gradient {
    rows: Vec<Row>,
    /// For the lesson in hand, each site's rows and their gradient.
    sites: Vec<Site>,
    site_slopes: Vec<Site>,
    /// For each rival, and last for the goal.
    inputs: [Inputs; RIVALS + 1],
    /// Of the tiles that stand alike in all rivals, which are most.
    common: Inputs,
}

/// What the hidden units hear of a board.
#[derive(Default)]
struct Inputs {
    /// By cell, and then by bank.
    sites: Vec<Row>,
    blank: [Row; BLANK_ROWS],
    /// Each place in `sites`, with a row that it hears.
    heard: Vec<(u32, u32)>,
}

impl Inputs {
    #[inline(always)]
    fn start(&mut self, sites: impl Iterator<Item = Row>) {
        self.heard.clear();
        self.sites.clear();
        self.sites.extend(sites);
    }

    /// Adds what the sites hear of whatever stands at these spots.
    #[inline(always)]
    fn hear(&mut self, weights: &[Row], position: &Position, spots: &[Spot]) {
        let size = position.size();
        for &spot in spots {
            layout::each_input(
                size,
                spot,
                (spot != position.blank).then_some(position.homes[spot]),
                |site, bank, row| {
                    self.heard.push(((site.cell(size) * BANKS + bank as usize) as u32, row as u32));
                },
            );
        }
        for &(cell, row) in &self.heard {
            add(&mut self.sites[cell as usize], &weights[row as usize]);
        }
    }

    /// Once the sites hold their slopes, adds them to the gradient of each row that they heard.
    #[inline(always)]
    fn hand_back(&self, gradient: &mut [Row]) {
        for &(cell, row) in &self.heard {
            add(&mut gradient[row as usize], &self.sites[cell as usize]);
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
    site: &Site,
    slopes: &mut Site,
    (bias, output): (usize, usize),
    slope: f32,
) {
    let positive = lanes(|lane| inputs[lane].max(0.0));
    add(&mut slopes[output], &lanes(|lane| slope * positive[lane] * positive[lane]));
    *inputs = lanes(|lane| 2.0 * slope * positive[lane] * site[output][lane]);
    add(&mut slopes[bias], inputs);
}

#[inline(always)]
fn biases(sites: &[Site]) -> impl Iterator<Item = Row> {
    sites.iter().flat_map(|site| &site[site::BIAS..site::OUTPUT]).copied()
}

/// The first of each set of rows that the blank's own units hear.
fn heard_by_blank(position: &Position, last_move: Direction) -> impl Iterator<Item = usize> {
    let (size, blank) = (position.size(), position.blank);
    let bearing = move |(x, y): (i32, i32)| {
        let (x, y) = ((i32::from(blank.x) + x) as usize, (i32::from(blank.y) + y) as usize);
        let spot = (x < size.width() && y < size.height()).then(|| Spot::new(x, y));
        spot.map_or(WALL, |spot| layout::bearing(layout::offset(spot, position.homes[spot])))
    };
    let around =
        AROUND.iter().enumerate().map(move |(place, &offset)| layout::around_blank(place, bearing(offset)));
    around.chain([layout::last_move(last_move)])
}

impl Gradient {
    pub(super) fn new() -> Self {
        Self {
            rows: vec![ZERO; layout::ROWS],
            sites: Vec::new(),
            site_slopes: Vec::new(),
            inputs: Default::default(),
            common: Inputs::default(),
        }
    }

    pub(super) fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows
    }

    /// Adds the gradient of a lesson's loss, and returns the mean square of the rivals' errors about their mean.
    pub(super) fn add(&mut self, weights: &[Row], lesson: &Lesson) -> f32 {
        Processor::detect().vectorised(
            #[inline(always)]
            || {
                self.gather_sites(weights, &lesson.goal);
                // The goal is worth zero by definition, which keeps all values from drifting off together.
                self.inputs[RIVALS].start(biases(&self.sites));
                self.inputs[RIVALS].hear(weights, &lesson.goal, &[lesson.goal.blank]);
                let zero = self.value(weights, RIVALS, &lesson.goal, INTO_GOAL);
                let [(first, ..), ..] = &lesson.rivals;
                let is_common = |spot: Spot| {
                    lesson.rivals.iter().all(|(rival, ..)| rival.homes[spot] == first.homes[spot])
                };
                let (common, own): (Vec<_>, Vec<_>) =
                    Spot::all(first.size()).partition(|&spot| is_common(spot));
                self.common.start(biases(&self.sites));
                self.common.hear(weights, first, &common);
                let mut errors = [0.0; RIVALS];
                for (index, (position, last_move, target)) in lesson.rivals.iter().enumerate() {
                    self.inputs[index].start(self.common.sites.iter().copied());
                    self.inputs[index].hear(weights, position, &own);
                    errors[index] = self.value(weights, index, position, *last_move) - zero - target;
                }
                let slopes =
                    errors.map(|error| ((OPTIMISM * error).min(STEEPEST_EXPONENT).exp() - 1.0) / OPTIMISM);
                let shared = mean(slopes);
                for (index, (position, last_move, _)) in lesson.rivals.iter().enumerate() {
                    self.spread(
                        index,
                        position,
                        *last_move,
                        slopes[index] - (1.0 - SHARED_ERROR_WEIGHT) * shared,
                    );
                }
                self.common.sites.fill(ZERO);
                for inputs in &self.inputs[..RIVALS] {
                    add_rows(&mut self.common.sites, &inputs.sites);
                }
                self.common.hand_back(&mut self.rows);
                self.spread(RIVALS, &lesson.goal, INTO_GOAL, -SHARED_ERROR_WEIGHT * shared * RIVALS as f32);
                self.scatter_sites(&lesson.goal);
                mean(errors.map(|error| (error - mean(errors)).powi(2)))
            },
        )
    }

    #[inline(always)]
    fn gather_sites(&mut self, weights: &[Row], goal: &Position) {
        for sites in [&mut self.sites, &mut self.site_slopes] {
            sites.clear();
            sites.resize(goal.size().cells(), [ZERO; site::ROWS]);
        }
        for (site, spot) in self.sites.iter_mut().zip(Spot::all(goal.size())) {
            for first in layout::traits(goal.size(), goal.blank, spot) {
                add_rows(site, &weights[first..]);
            }
        }
    }

    #[inline(always)]
    fn scatter_sites(&mut self, goal: &Position) {
        for (slopes, spot) in self.site_slopes.iter().zip(Spot::all(goal.size())) {
            for first in layout::traits(goal.size(), goal.blank, spot) {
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
            let (way, site) = (layout::offset(spot, home), &self.sites[home.cell(size)]);
            let (row, lane) = layout::way_home_cost(way);
            costs +=
                site[site::COSTS][layout::cost_lane(way.0)] + site[site::COSTS + 1][layout::cost_lane(way.1)];
            costs += if is_tile { weights[row][lane] } else { 0.0 };
        }
        for (banks, site) in inputs.sites.as_chunks::<BANKS>().0.iter().zip(&self.sites) {
            for (bank, inputs) in banks.iter().enumerate() {
                add_outputs(&mut outputs, inputs, &site[site::OUTPUT + bank]);
            }
        }
        let site = &self.sites[position.blank.cell(size)];
        inputs.blank = from_fn(|row| site[site::BLANK_BIAS + row]);
        for first in heard_by_blank(position, last_move) {
            add_rows(&mut inputs.blank, &weights[first..]);
        }
        for (row, inputs) in inputs.blank.iter().enumerate() {
            add_outputs(&mut outputs, inputs, &site[site::BLANK_OUTPUT + row]);
        }
        costs + outputs.iter().sum::<f32>()
    }

    /// Hands the slope of the loss at a board's [`value`](Self::value) back to each weight in it.
    #[inline(always)]
    fn spread(&mut self, index: usize, position: &Position, last_move: Direction, slope: f32) {
        let (size, inputs) = (position.size(), &mut self.inputs[index]);
        for (cell, spot) in Spot::all(size).enumerate() {
            let (site, slopes) = (&self.sites[cell], &mut self.site_slopes[cell]);
            for bank in 0..BANKS {
                let rows = (site::BIAS + bank, site::OUTPUT + bank);
                differentiate(&mut inputs.sites[cell * BANKS + bank], site, slopes, rows, slope);
            }
            let home = position.homes[spot];
            let (way, slopes) = (layout::offset(spot, home), &mut self.site_slopes[home.cell(size)]);
            let (row, lane) = layout::way_home_cost(way);
            slopes[site::COSTS][layout::cost_lane(way.0)] += slope;
            slopes[site::COSTS + 1][layout::cost_lane(way.1)] += slope;
            self.rows[row][lane] += if spot == position.blank { 0.0 } else { slope };
        }
        inputs.hand_back(&mut self.rows);
        let cell = position.blank.cell(size);
        for (row, inputs) in inputs.blank.iter_mut().enumerate() {
            let rows = (site::BLANK_BIAS + row, site::BLANK_OUTPUT + row);
            differentiate(inputs, &self.sites[cell], &mut self.site_slopes[cell], rows, slope);
        }
        for first in heard_by_blank(position, last_move) {
            add_rows(&mut self.rows[first..], &inputs.blank);
        }
    }
}

fn mean(values: [f32; RIVALS]) -> f32 {
    values.iter().sum::<f32>() / RIVALS as f32
}

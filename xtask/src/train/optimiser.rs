//! Adam, over factors: each row of weights is the sum of a row of its own and some that it shares with rows
//! like it, so that what is rare learns from what is common.

use std::array::from_fn;
use std::collections::HashMap;

use rand::Rng;

use super::gradient::add;
use super::{Random, Row};
use puzzle_solvers::internals::feature_set::{
    self, BEARING, BEARINGS, BLANK_ROWS, REACH, ROAMING, SIGHT, WALL, cell_rows, square,
};
use puzzle_solvers::internals::{
    COST_SCALE, INPUT_SCALE, LANES, Network, OUTPUT_SCALE, Offset, Processor, WeightRow,
};

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Without it, units drift ever further below zero, where they learn nothing and their sums wrap.
const INPUT_DECAY: f32 = 0.02;
/// Far above the usual, so that a row that is seldom used does not leap at each use.
const EPSILON: f32 = 0.01;
/// Keeps the numbers of unused rows from fading into subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-20;

/// What a row's weights do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    Bias,
    Output,
    Cost,
}

impl Role {
    fn of(row: usize) -> Self {
        match row.checked_sub(feature_set::EDGES).map(|row| row % cell_rows::ROWS) {
            None if row < feature_set::WAY_HOME => Self::Input,
            Some(cell_rows::BIAS..cell_rows::OUTPUT | cell_rows::BLANK_BIAS..cell_rows::BLANK_OUTPUT) => {
                Self::Bias
            }
            Some(cell_rows::OUTPUT..cell_rows::BLANK_BIAS | cell_rows::BLANK_OUTPUT..cell_rows::COSTS) => {
                Self::Output
            }
            None | Some(_) => Self::Cost,
        }
    }

    /// A unit sums many inputs, which all move at once; a cost counts in whole moves.
    fn rate_factor(self) -> f32 {
        match self {
            Self::Input | Self::Bias => 0.15,
            Self::Output => 1.0,
            Self::Cost => 3.0,
        }
    }

    fn scale(self) -> f32 {
        match self {
            Self::Input | Self::Bias => INPUT_SCALE,
            Self::Output => OUTPUT_SCALE,
            Self::Cost => COST_SCALE,
        }
    }
}

/// Names a shared factor: its table, what the rows that share it have in common, and in what respect.
type Likeness = (usize, usize, [i32; 3]);

fn likenesses(row: usize) -> Vec<Likeness> {
    let offset = |index: usize, reach: i32| {
        (index as i32 % (2 * reach + 1) - reach, index as i32 / (2 * reach + 1) - reach)
    };
    let by_way = |table: usize, place: usize, (x, y): Offset| {
        vec![
            (table, place, [0, x, 0]),
            (table, place, [1, y, 0]),
            (table, place, [2, x.signum(), y.signum()]),
        ]
    };
    match row {
        feature_set::PASSING..feature_set::BESIDE => {
            let (cell, home) = (offset(row / square(SIGHT), SIGHT), offset(row % square(SIGHT), SIGHT));
            vec![
                (feature_set::PASSING, 0, [0, cell.0, home.0]),
                (feature_set::PASSING, 0, [1, cell.1, home.1]),
            ]
        }
        feature_set::HOMES..feature_set::BLANK_BESIDE => {
            let index = row - feature_set::HOMES;
            by_way(feature_set::HOMES, index / square(ROAMING), offset(index % square(ROAMING), ROAMING))
        }
        feature_set::BESIDE..feature_set::HOMES => {
            let index = row - feature_set::BESIDE;
            by_way(feature_set::BESIDE, index / square(REACH), offset(index % square(REACH), REACH))
        }
        feature_set::AROUND_BLANK..feature_set::LAST_MOVE => {
            let (index, part) = (
                (row - feature_set::AROUND_BLANK) / BLANK_ROWS,
                (row - feature_set::AROUND_BLANK) % BLANK_ROWS,
            );
            match index % BEARINGS {
                wall if wall == usize::from(WALL) => Vec::new(),
                bearing => by_way(
                    feature_set::AROUND_BLANK,
                    index / BEARINGS * BLANK_ROWS + part,
                    offset(bearing, BEARING),
                ),
            }
        }
        feature_set::EDGES..feature_set::BY_BLANK_HOME => {
            vec![(feature_set::EDGES, (row - feature_set::EDGES) % cell_rows::ROWS, [0; 3])]
        }
        _ => Vec::new(),
    }
}

struct Factor {
    rate_factor: f32,
    decay: f32,
    weights: Row,
    momentum: Row,
    variance: Row,
}

pub(super) struct Optimiser {
    /// Each row's own, then the shared ones.
    factors: Vec<Factor>,
    /// Each row with each factor that it shares.
    shares: Vec<(usize, usize)>,
    rows: Vec<Row>,
}

impl Optimiser {
    pub(super) fn new(random: &mut Random) -> Self {
        let mut factor = |role: Role, mean: f32, spread: f32| Factor {
            rate_factor: role.rate_factor(),
            decay: if role == Role::Input { INPUT_DECAY } else { 0.0 },
            weights: from_fn(|_| mean + spread * (random.next_u32() as i32 as f32 / i32::MAX as f32)),
            momentum: [0.0; LANES],
            variance: [0.0; LANES],
        };
        let own_spread = |row: usize| match row {
            feature_set::PASSING..feature_set::BESIDE
            | feature_set::BLANK_BESIDE..feature_set::AROUND_BLANK => 0.06,
            feature_set::LAST_MOVE..feature_set::WAY_HOME => 0.1,
            _ => 0.0,
        };
        let mut factors: Vec<_> =
            (0..feature_set::ROWS).map(|row| factor(Role::of(row), 0.0, own_spread(row))).collect();
        let (mut named, mut shares) = (HashMap::new(), Vec::new());
        for (row, likeness) in
            (0..feature_set::ROWS).flat_map(|row| likenesses(row).into_iter().map(move |it| (row, it)))
        {
            let shared = *named.entry(likeness).or_insert_with(|| {
                let (mean, spread) = match Role::of(row) {
                    Role::Input => (0.0, 0.03),
                    Role::Bias => (0.3, 0.2),
                    Role::Output => (0.0, 0.2),
                    Role::Cost => (0.0, 0.0),
                };
                factors.push(factor(Role::of(row), mean, spread));
                factors.len() - 1
            });
            shares.push((row, shared));
        }
        let mut optimiser = Self { factors, shares, rows: Vec::new() };
        optimiser.sum_factors();
        optimiser
    }

    /// Takes over a trained network's weights. What its rows had in common becomes each one's own.
    pub(super) fn adopt(&mut self, network: &Network) {
        self.factors.iter_mut().for_each(|factor| factor.weights = [0.0; LANES]);
        for (index, (factor, row)) in self.factors.iter_mut().zip(network.rows()).enumerate() {
            factor.weights = row.0.map(|weight| f32::from(weight) / Role::of(index).scale());
        }
        self.sum_factors();
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The weights, rounded to integers.
    pub(super) fn network(&self) -> Network {
        let round = |(index, row): (usize, &Row)| {
            let scale = Role::of(index).scale();
            WeightRow(row.map(|weight| (weight * scale + 0.5_f32.copysign(weight)) as i16))
        };
        Network::new(self.rows.iter().enumerate().map(round).collect())
    }

    /// Takes the `count`th step against a gradient, which it clears.
    pub(super) fn step(&mut self, gradient: &mut [Row], rate: f32, count: u64) {
        let unbiased = |decay: f32| 1.0 - decay.powf(count as f32);
        let rate = rate * unbiased(VARIANCE_DECAY).sqrt() / unbiased(MOMENTUM_DECAY);
        let mut slopes = gradient.to_vec();
        slopes.resize(self.factors.len(), [0.0; LANES]);
        self.shares.iter().for_each(|&(row, shared)| add(&mut slopes[shared], &gradient[row]));
        Processor::detect().vectorised(
            #[inline(always)]
            || {
                for (Factor { rate_factor, decay, weights, momentum, variance }, slopes) in
                    self.factors.iter_mut().zip(&slopes)
                {
                    for (lane, slope) in slopes.iter().enumerate() {
                        momentum[lane] += (1.0 - MOMENTUM_DECAY) * (slope - momentum[lane]) + FLOOR;
                        variance[lane] += (1.0 - VARIANCE_DECAY) * (slope * slope - variance[lane]) + FLOOR;
                        weights[lane] -= rate
                            * (*rate_factor * momentum[lane] / (variance[lane].sqrt() + EPSILON)
                                + *decay * weights[lane])
                            - FLOOR;
                    }
                }
            },
        );
        gradient.fill([0.0; LANES]);
        self.sum_factors();
    }

    pub(super) fn state(&self) -> Vec<u8> {
        let rows = self.factors.iter().flat_map(|factor| [factor.weights, factor.momentum, factor.variance]);
        rows.flatten().flat_map(f32::to_le_bytes).collect()
    }

    /// `None` if the state is of another model.
    pub(super) fn restore(&mut self, state: &[u8]) -> Option<()> {
        (state.len() == self.state().len()).then_some(())?;
        let rows =
            self.factors.iter_mut().flat_map(|it| [&mut it.weights, &mut it.momentum, &mut it.variance]);
        rows.flatten()
            .zip(state.as_chunks().0)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        self.sum_factors();
        Some(())
    }

    fn sum_factors(&mut self) {
        self.rows.clear();
        self.rows.extend(self.factors[..feature_set::ROWS].iter().map(|factor| factor.weights));
        self.shares.iter().for_each(|&(row, shared)| add(&mut self.rows[row], &self.factors[shared].weights));
    }
}

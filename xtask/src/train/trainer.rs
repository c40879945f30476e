//! Temporal-difference learning (Sutton, 1988) by self-play.
//!
//! The network plays boards of many sizes and goals, all drawn from the seed. For each board that it meets, it learns
//! the value that a short look ahead gives.

use puzzle_core::{Board, Scrambler, Size};
use puzzle_solvers::internals::{Nnue, Position, Processor, WeightSet};
use rand::SeedableRng;

use super::Random;
use super::gradient::Gradient;
use super::optimiser::Optimiser;
use super::samples::{Game, LookAhead};

/// Games that are played at once, so that the boards of a batch have nothing in common.
const GAMES: usize = 512;
const SAMPLES_PER_BATCH: usize = 128;
/// Games begin near the goal, and reach their full depth after so many batches.
const WARM_UP: f32 = 500.0;
/// A trained network learns on at this share of the rate. At the full rate it forgets more than it gains.
const FINE_TUNING_RATE: f32 = 0.3;

/// It falls by a quarter over the first half of the training, and then to nearly nothing.
fn learning_rate(share_done: f32) -> f32 {
    0.003 * ((1.0 - 0.5 * share_done).min(1.5 * (1.0 - share_done)) + 0.01)
}

/// What decides the weights. On one machine the same recipe gives the same weights, however often it is interrupted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// What the network is for.
    pub weight_set: WeightSet,
    /// For the first weights, and for every board.
    pub seed: u64,
    /// Training can be put away after each round.
    pub rounds: u64,
    /// The batches of a round.
    pub batches: u64,
    /// The one size to train on, or `None` for all of the weight set's.
    pub size: Option<Size>,
}

/// A network in training.
pub struct Trainer {
    recipe: Recipe,
    round: u64,
    optimiser: Optimiser,
}

impl Trainer {
    /// A general network begins knowing only Manhattan distance. The others begin as the general one that is shipped.
    pub fn new(recipe: Recipe) -> Self {
        let mut optimiser = Optimiser::new(&mut Random::seed_from_u64(recipe.seed));
        if recipe.weight_set != WeightSet::General {
            optimiser.adopt(WeightSet::General.network());
        }
        Self { recipe, round: 0, optimiser }
    }

    /// The trainer that wrote this [`checkpoint`](Self::checkpoint), unless it had another recipe or model.
    pub fn resume(recipe: Recipe, checkpoint: &[u8]) -> Option<Self> {
        let mut trainer = Self::new(recipe);
        let (round, state) = checkpoint.strip_prefix(trainer.heading().as_bytes())?.split_first_chunk()?;
        trainer.round = u64::from_le_bytes(*round);
        trainer.optimiser.restore(state)?;
        Some(trainer)
    }

    /// All that is needed to go on.
    pub fn checkpoint(&self) -> Vec<u8> {
        [self.heading().as_bytes(), &self.round.to_le_bytes(), &self.optimiser.state()].concat()
    }

    /// The rounds that are done.
    pub fn round(&self) -> u64 {
        self.round
    }

    /// The weights as the library ships them.
    pub fn weights(&self) -> Vec<u8> {
        self.optimiser.network().to_bytes()
    }

    /// Trains for a round, and returns the root mean square of its errors, in moves.
    pub fn train(&mut self) -> f32 {
        let Recipe { weight_set, seed, rounds, batches, size } = self.recipe;
        let mut random = Random::seed_from_u64(seed ^ (self.round + 1) << 32);
        let mut games: Vec<_> = (0..GAMES).map(|_| Game::new(weight_set, size, &mut random)).collect();
        let (mut look_ahead, mut gradient, mut squares) = (LookAhead::default(), Gradient::new(), 0.0);
        for batch in self.round * batches..(self.round + 1) * batches {
            let warmth = (batch as f32 / WARM_UP).min(1.0);
            // A new network must be spared hard boards at first, and a trained one long steps.
            let (maturity, rate_factor) = if weight_set == WeightSet::General {
                (warmth, 1.0)
            } else {
                (1.0, FINE_TUNING_RATE * warmth)
            };
            let network = self.optimiser.network();
            let first = batch as usize * SAMPLES_PER_BATCH % GAMES;
            for game in &mut games[first..first + SAMPLES_PER_BATCH] {
                let sample = game.next_sample(&network, &mut look_ahead, maturity, &mut random);
                squares += gradient.add(self.optimiser.rows(), &sample);
            }
            let rate = rate_factor * learning_rate(batch as f32 / (rounds * batches) as f32);
            self.optimiser.step(gradient.rows_mut(), rate, batch + 1);
        }
        self.round += 1;
        (squares / (batches as f32 * SAMPLES_PER_BATCH as f32)).sqrt()
    }

    /// The mean length that a beam of this width finds, on boards from a generator that training never uses: for
    /// trails walks of a move for each cell, and else random boards. A board that it does not solve counts as
    /// three times its Manhattan distance.
    pub fn validate(&self, size: Size, boards: usize, width: usize) -> f64 {
        let (network, mut look_ahead) = (self.optimiser.network(), LookAhead::default());
        let mut scrambler = Scrambler::new(Board::standard(size), 0);
        let mut solve = |position: Position| {
            let most_moves = 3 * position.manhattan();
            let mut nnue = Nnue::new(&network, &position, Processor::detect());
            look_ahead.length(&mut nnue, position.manhattan(), width, most_moves)
        };
        let mut draw = || match self.recipe.weight_set {
            WeightSet::Trails => scrambler.walk(size.cells()),
            _ => scrambler.shuffle(),
        };
        (0..boards).map(|_| solve(Position::of(&draw()))).sum::<usize>() as f64 / boards as f64
    }

    fn heading(&self) -> String {
        format!("{:?}\n", self.recipe)
    }
}

//! `cargo xtask fit`: fits the weights of the score by which a beam places a line.
//!
//! It is an evolution strategy (Rechenberg, 1973): each generation tries some random changes to the weights on the same
//! new boards, and takes the mean of the best quarter.

use std::num::NonZeroUsize;

use anyhow::Result;
use puzzle_core::{Board, Puzzle, Scrambler, Size};
use puzzle_solvers::internals::{LineWeights, length_by_lines};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The sides of the boards, and the width of their beams: about what lines get by default on large boards.
const SIDES: [usize; 3] = [8, 10, 12];
const WIDTH: u64 = 30;
const OFFSPRING: usize = 12;
const PARENTS: usize = OFFSPRING / 4;
/// The most that a weight changes at once, as a share of itself.
const MUTATION: f32 = 0.15;

#[derive(clap::Args)]
pub struct Fit {
    /// The generations, which begin from the weights that the library ships
    #[arg(long, value_name = "N", default_value_t = 40)]
    generations: u64,
    /// The boards of each size that a generation is judged on
    #[arg(long, value_name = "N", default_value = "10")]
    boards: NonZeroUsize,
    /// The seed of the changes and of every board
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let held_out = boards(self.boards.get(), &mut random)?;
        let mut weights = LineWeights::FITTED;
        println!("as shipped: held-out mean length {:.1}", mean_length(&weights, &held_out)?);
        for generation in 1..=self.generations {
            let boards = boards(self.boards.get(), &mut random)?;
            weights = next_generation(weights, &mut random, |weights| mean_length(weights, &boards))?;
            println!(
                "generation {generation}: held-out mean length {:.1}",
                mean_length(&weights, &held_out)?
            );
        }
        println!("for crates/puzzle-solvers/src/beam/params.rs:\n{weights:#.1?}");
        Ok(())
    }
}

fn boards(count: usize, random: &mut Xoshiro256PlusPlus) -> Result<Vec<Puzzle>> {
    let mut boards = Vec::new();
    for side in SIDES {
        let mut scrambler = Scrambler::new(Board::standard(Size::new(side, side)?), random.random());
        boards.extend((0..count).map(|_| scrambler.shuffle()));
    }
    Ok(boards)
}

fn mean_length(weights: &LineWeights, boards: &[Puzzle]) -> Result<f64> {
    let length = |puzzle| length_by_lines(puzzle, weights, WIDTH);
    Ok(boards.iter().map(length).sum::<Result<usize, _>>()? as f64 / boards.len() as f64)
}

fn next_generation(
    mut weights: LineWeights,
    random: &mut Xoshiro256PlusPlus,
    loss: impl Fn(&LineWeights) -> Result<f64>,
) -> Result<LineWeights> {
    let mut offspring = Vec::new();
    for mut child in [weights; OFFSPRING] {
        genes(&mut child)
            .into_iter()
            .for_each(|gene| *gene *= 1.0 + random.random_range(-MUTATION..MUTATION));
        offspring.push((loss(&child)?, child));
    }
    offspring.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    for (place, gene) in genes(&mut weights).into_iter().enumerate() {
        let parents = offspring[..PARENTS].iter_mut();
        *gene = parents.map(|(_, parent)| *genes(parent)[place]).sum::<f32>() / PARENTS as f32;
    }
    Ok(weights)
}

/// All but `distance`, which sets the scale.
fn genes(weights: &mut LineWeights) -> [&mut f32; 12] {
    let LineWeights {
        distance: _,
        far,
        far_power,
        diagonal,
        at_home,
        toward_edge,
        along_edge,
        urgency,
        conflict,
        edge_conflict,
        broken_pair,
        pull,
        unplaced,
    } = weights;
    [
        far,
        far_power,
        diagonal,
        at_home,
        toward_edge,
        along_edge,
        urgency,
        conflict,
        edge_conflict,
        broken_pair,
        pull,
        unplaced,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generations_move_toward_a_known_best() {
        let (mut weights, mut random) = (LineWeights::FITTED, Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..30 {
            weights =
                next_generation(weights, &mut random, |it| Ok(f64::from(it.pull - 900.0).abs())).unwrap();
        }
        assert!((weights.pull - 900.0).abs() < 50.0, "{weights:?}");
    }

    #[test]
    fn the_shipped_weights_beat_plain_distance() {
        let boards = boards(1, &mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap();
        let mut plain = LineWeights::FITTED;
        genes(&mut plain).into_iter().for_each(|gene| *gene = 0.0);
        assert!(
            mean_length(&LineWeights::FITTED, &boards).unwrap() < 0.9 * mean_length(&plain, &boards).unwrap()
        );
    }
}

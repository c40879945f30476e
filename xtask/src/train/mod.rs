//! `cargo xtask train`: remakes the weights of one of the beam's networks.

mod gradient;
mod optimiser;
mod samples;
#[cfg(test)]
mod tests;
mod trainer;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use puzzle_core::Size;
use puzzle_solvers::internals::{LANES, WeightSet};
use rand::rngs::Xoshiro256PlusPlus;

use self::trainer::{Recipe, Trainer};
use crate::cargo;

const BATCHES_PER_ROUND: u64 = 1000;
const VALIDATION_WIDTH: usize = 100;

type Row = [f32; LANES];
type Random = Xoshiro256PlusPlus;

/// A set of weights that the library ships.
#[derive(Clone, Copy)]
struct Shipped {
    name: &'static str,
    weight_set: WeightSet,
    rounds: u64,
    /// The sides of the squares that show progress, and the held-out boards of each.
    validation: &'static [(usize, usize)],
}

const SHIPPED: [Shipped; 3] = [
    Shipped {
        name: "general",
        weight_set: WeightSet::General,
        rounds: 100,
        validation: &[(5, 100), (6, 40), (7, 20)],
    },
    Shipped { name: "5x5", weight_set: WeightSet::FiveByFive, rounds: 140, validation: &[(5, 100)] },
    Shipped { name: "trails", weight_set: WeightSet::Trails, rounds: 45, validation: &[(16, 40)] },
];

fn shipped_set(name: &str) -> Result<Shipped> {
    let names = SHIPPED.map(|shipped_set| shipped_set.name).join(", ");
    SHIPPED
        .into_iter()
        .find(|shipped_set| shipped_set.name == name)
        .with_context(|| format!("the networks are {names}"))
}

#[derive(clap::Args)]
pub struct Train {
    /// The network: general, or 5x5 or trails, which begin from the general one
    #[arg(value_name = "NETWORK", default_value = "general", value_parser = shipped_set)]
    shipped_set: Shipped,
    /// The seed of the first weights and of every board
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The rounds, each of half a million boards [default: as many as the shipped network had]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: Option<u64>,
    /// Where to write the weights, instead of over those that the library ships
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let Shipped { name, weight_set, rounds, validation } = self.shipped_set;
        let (seed, rounds) = (self.seed, self.rounds.unwrap_or(rounds));
        let recipe = Recipe { weight_set, seed, rounds, batches: BATCHES_PER_ROUND, size: None };
        let checkpoint = cargo::target_dir()?.join(format!("train/{name}-seed-{seed}-rounds-{rounds}"));
        let mut trainer = if checkpoint.exists() {
            let stale = || format!("{} is of another model; delete it to start again", checkpoint.display());
            Trainer::resume(recipe, &fs::read(&checkpoint)?).with_context(stale)?
        } else {
            Trainer::new(recipe)
        };
        while trainer.round() < rounds {
            let started = Instant::now();
            let error = trainer.train();
            replace(&checkpoint, &trainer.checkpoint())?;
            print!("round {} of {rounds}: error {error:.2} moves; held-out mean length", trainer.round());
            for &(side, boards) in validation {
                print!(
                    " {side}x{side} {:.1},",
                    trainer.validate(Size::new(side, side)?, boards, VALIDATION_WIDTH)
                );
            }
            println!(" {:.0} s", started.elapsed().as_secs_f64());
        }
        let shipped = || cargo::root().join(format!("crates/puzzle-solvers/src/nnue/weights/{name}.bin"));
        let output = self.output.unwrap_or_else(shipped);
        replace(&output, &trainer.weights())?;
        println!("wrote {}", output.display());
        Ok(())
    }
}

/// An interruption leaves the old content or the new.
fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&partial, content))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

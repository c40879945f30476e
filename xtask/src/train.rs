//! `cargo xtask train`: remakes the weights of the beam's network.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use puzzle_core::Size;
use puzzle_solvers::training::{Recipe, Trainer};

use crate::cargo;

const BATCHES_PER_ROUND: u64 = 1000;
/// The sides of the squares that show progress, and the held-out boards of each.
const VALIDATION: [(usize, usize); 3] = [(5, 100), (6, 40), (7, 20)];
const VALIDATION_WIDTH: usize = 100;

#[derive(clap::Args)]
pub struct Train {
    /// The seed of the first weights and of every board
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The rounds, each of half a million boards
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: u64,
    /// Where to write the weights, instead of over those that the library ships
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let recipe = Recipe { seed: self.seed, rounds: self.rounds, batches: BATCHES_PER_ROUND, size: None };
        let checkpoint =
            cargo::target_dir()?.join(format!("train/seed-{}-rounds-{}", self.seed, self.rounds));
        let mut trainer = if checkpoint.exists() {
            let stale = || format!("{} is of another model; delete it to start again", checkpoint.display());
            Trainer::resume(recipe, &fs::read(&checkpoint)?).with_context(stale)?
        } else {
            Trainer::new(recipe)
        };
        while trainer.round() < self.rounds {
            let started = Instant::now();
            let error = trainer.train();
            replace(&checkpoint, &trainer.checkpoint())?;
            print!(
                "round {} of {}: error {error:.2} moves; held-out mean length",
                trainer.round(),
                self.rounds
            );
            for (side, boards) in VALIDATION {
                print!(
                    " {side}x{side} {:.1},",
                    trainer.validate(Size::new(side, side)?, boards, VALIDATION_WIDTH)
                );
            }
            println!(" {:.0} s", started.elapsed().as_secs_f64());
        }
        let shipped = || cargo::root().join("crates/puzzle-solvers/src/network/weights.bin");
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

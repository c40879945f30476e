//! `cargo xtask digits`: remakes the weights of the network that reads numbers from images.

mod fonts;
mod samples;
mod trainer;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::trainer::Trainer;
use crate::cargo;

const WEIGHTS: &str = "crates/puzzle-scan/src/numbers/weights.bin";
const BATCH: usize = 32;
const ROUNDS: usize = 20;
const PEAK_RATE: f32 = 0.002;

type Random = Xoshiro256PlusPlus;

#[derive(clap::Args)]
pub struct Digits {
    /// How many numbers to draw and learn from
    #[arg(long, value_name = "N", default_value_t = 1_200_000)]
    samples: usize,
    /// The folder under which Debian's packages put their fonts
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/fonts")]
    fonts: PathBuf,
}

impl Digits {
    pub fn run(self) -> Result<()> {
        let families = fonts::load(&self.fonts)?;
        println!("{} fonts of {} packages", families.iter().map(Vec::len).sum::<usize>(), families.len());
        let mut random = Random::seed_from_u64(1);
        let (mut trainer, start) = (Trainer::new(&mut random), Instant::now());
        let batches = (self.samples / BATCH / ROUNDS).max(1);
        for round in 0..ROUNDS {
            let mut loss = 0.0;
            for batch in 0..batches {
                loss += (0..BATCH).map(|_| trainer.learn(samples::draw(&families, &mut random))).sum::<f32>();
                let done = (round * batches + batch) as f32 / (ROUNDS * batches) as f32;
                trainer.step(PEAK_RATE * (done * 50.0).min(1.0 - done));
            }
            // No sample is drawn twice, so this is the loss on numbers that the network had not seen.
            let loss = loss / (batches * BATCH) as f32;
            println!("round {} of {ROUNDS}: loss {loss:.4} after {:.0?}", round + 1, start.elapsed());
        }
        Ok(fs::write(cargo::root().join(WEIGHTS), trainer.encode())?)
    }
}

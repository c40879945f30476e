//! `puzzle scramble`.

use anyhow::Result;
use clap::{Args, value_parser};
use puzzle_core::notation::GoalChoice;
use puzzle_core::{Board, Puzzle, Scrambler, Size};
use serde::Serialize;

use crate::args::{FormatArgs, GoalArgs};
use crate::exit::{self, Exit};
use crate::output::Output;
use crate::output::records::Records;

/// Print random solvable boards, one a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle scramble --size 4x4
  puzzle scramble --size 5x3 --seed 7 --count 3 --moves 20")]
pub struct Scramble {
    /// Columns and rows, each from 2 to 256 [default: the goal's size, or 4x4]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The same seed gives the same boards, in every release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, short = 'n', value_name = "K", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    goal: GoalArgs,
    /// Walk this many random moves from the goal, instead of drawing from all solvable boards
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000_000))]
    moves: Option<u32>,
    #[command(flatten)]
    format: FormatArgs,
}

#[derive(Serialize)]
struct Record<'a> {
    index: usize,
    board: &'a Board,
    goal: &'a Board,
    seed: u64,
}

impl Scramble {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let goal: GoalChoice = self.goal.read(self.size)?;
        let seed: u64 = self.seed.unwrap_or_else(Scrambler::fresh_seed);
        let mut scrambler = Scrambler::new(goal.board(self.size.or(goal.size()).unwrap_or_default())?, seed);
        let records = Records::start(output, self.format, &["index", "board", "goal", "seed"]);
        for index in (1..=self.count).take_while(|_| exit::stopped().is_none()) {
            let puzzle: Puzzle = match self.moves {
                Some(moves) => scrambler.walk(moves as usize),
                None => scrambler.shuffle(),
            };
            if let Some(records) = &records {
                records.write(&Record { index, board: puzzle.start(), goal: puzzle.goal(), seed });
            } else {
                output.line(puzzle.start());
            }
        }
        Ok(Exit::Done)
    }
}

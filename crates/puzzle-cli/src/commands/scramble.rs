//! `puzzle scramble`.

use anyhow::Result;
use clap::{Args, value_parser};
use puzzle_core::notation::GoalChoice;
use puzzle_core::{Board, Puzzle, Scrambler, Size};
use puzzle_solvers::{DistanceError, DistanceScrambler, SolveError};
use serde::Serialize;

use crate::answer::Resource;
use crate::args::{FormatArgs, GoalArgs, LimitArgs};
use crate::exit::{self, Exit};
use crate::output::Output;
use crate::output::records::Records;

/// Print random solvable boards, one a line
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle scramble --size 4x4
  puzzle scramble --size 5x3 --seed 7 --count 3 --moves 20
  puzzle scramble --size 3x3 --distance 12")]
#[command(mut_arg("time_limit", |arg| arg.help("Time for each board, or `none` [default: 60]")))]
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
    /// Draw boards that are proven to be exactly this many moves from the goal
    #[arg(long, value_name = "D", conflicts_with = "moves")]
    distance: Option<usize>,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten, next_help_heading = "Limits of --distance")]
    limits: LimitArgs,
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
        let goal = goal.board(self.size.or(goal.size()).unwrap_or_default())?;
        let mut scrambler = Scrambler::new(goal.clone(), seed);
        let mut exact = self.distance.map(|distance| {
            (DistanceScrambler::new(goal, distance, seed), self.limits.context_for("proving", output))
        });
        let records = Records::start(output, self.format, &["index", "board", "goal", "seed"]);
        for index in (1..=self.count).take_while(|_| exit::stopped().is_none()) {
            let puzzle: Puzzle = match (&mut exact, self.moves) {
                (Some((exact, context)), _) => match exact.draw(context) {
                    Ok(puzzle) => puzzle,
                    Err(DistanceError::Stopped(error)) => return Ok(give_up(&error, output)),
                    Err(error) => return Err(error.into()),
                },
                (None, Some(moves)) => scrambler.walk(moves as usize),
                (None, None) => scrambler.shuffle(),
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

fn give_up(error: &SolveError, output: &Output) -> Exit {
    let Some(resource) = Resource::of(error) else {
        return exit::stopped().unwrap_or_else(|| {
            output.error(&error.to_string());
            Exit::Fault
        });
    };
    output.error(&format!("no board was proven to be that far before {error}: raise {}", resource.option()));
    Exit::Limit
}

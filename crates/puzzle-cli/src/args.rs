//! The list of commands, and the options that several of them share.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context as _, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use puzzle_core::notation::{GoalChoice, Notation};
use puzzle_core::{Size, files};
use puzzle_solvers::Strategy;

use crate::commands::{check, compare, completions, levels, man, render, scramble, solve, tables, verify};
use crate::exit::Exit;
use crate::output::Output;

const AFTER_HELP: &str = "\
Examples:
  puzzle solve '4 1 3/7 2 5/0 8 6'
  puzzle scramble --size 3x3 --count 5 | puzzle solve --json

A board is its rows with / between them and 0 for the blank; lists, grids and JSON work too.
A move is U, D, L or R: the way that the tile travels.

Exit codes: 0 done; 1 unsolvable, or verify failed; 2 bad input; 3 a limit was hit; 130 interrupted.
PUZZLE_CACHE_DIR and PUZZLE_DATA_DIR override the folders for tables and for your own levels.";

/// Solves, checks, scrambles and draws sliding-tile puzzles of any size
#[derive(Parser)]
#[command(name = "puzzle", version, arg_required_else_help = true, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Verify(verify::Verify),
    Scramble(scramble::Scramble),
    Compare(compare::Compare),
    Render(render::Render),
    Levels(levels::ListLevels),
    Tables(tables::ManageTables),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self, output: &Output) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(output),
            Self::Check(command) => command.run(output),
            Self::Verify(command) => command.run(output),
            Self::Scramble(command) => command.run(output),
            Self::Compare(command) => command.run(output),
            Self::Render(command) => command.run(output),
            Self::Levels(command) => command.run(output),
            Self::Tables(command) => command.run(output),
            Self::Completions(command) => command.run(output),
            Self::Man(command) => command.run(output),
        }
    }
}

#[derive(Args)]
pub struct GoalArgs {
    /// The goal: standard (blank last, the default), blank-first, snail, or any board or file
    #[arg(long, short)]
    goal: Option<OsString>,
}

impl GoalArgs {
    /// `size` shapes a goal that is a flat list.
    pub fn read(&self, size: Option<Size>) -> Result<GoalChoice> {
        let goal = self.goal.as_ref().map(|goal| files::read_goal(goal, size).context("--goal"));
        Ok(goal.transpose()?.unwrap_or_default())
    }
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// A level's id or number, in place of a board (see `puzzle levels`)
    #[arg(long, value_name = "ID", conflicts_with_all = ["goal", "size"])]
    pub level: Option<String>,
    #[command(flatten)]
    pub goal: GoalArgs,
    /// Columns and rows, to shape a flat list that is not a square
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
}

#[derive(Args)]
pub struct InputArgs {
    /// A board, or files of boards; - or nothing for standard input
    #[arg(value_name = "INPUT", conflicts_with = "level", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct SolverArgs {
    /// The strategy
    #[arg(long, short, default_value = "auto", value_parser = strategy(), ignore_case = true)]
    pub solver: Strategy,
    /// For an unsolvable board, solve to the goal with two tiles exchanged
    #[arg(long)]
    pub nearest: bool,
}

#[derive(Args)]
pub struct ResourceArgs {
    /// Memory for the whole run, tables included
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// Threads for the whole run [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct LimitArgs {
    /// Time for each board, or `none` [default: 2 for auto and beam, 60 for the rest]
    #[arg(long, short, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    pub time_limit: Option<TimeLimit>,
    #[command(flatten)]
    pub resources: ResourceArgs,
}

#[derive(Clone, Copy)]
pub struct TimeLimit(pub Option<Duration>);

#[derive(Args)]
pub struct NotationArgs {
    /// Moves as the way that the tile travels, the way that the blank does, or the tile's number
    #[arg(long, default_value = "tile", value_parser = notation(), ignore_case = true)]
    pub notation: Notation,
}

#[derive(Args)]
pub struct JsonArgs {
    /// Print JSON Lines, and nothing else on standard output
    #[arg(long)]
    pub json: bool,
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let values =
        Strategy::ALL.iter().map(|&strategy| PossibleValue::new(strategy.name()).help(strategy.summary()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Strategy>())
}

fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.iter().map(|notation| notation.name()))
        .try_map(|name| Notation::from_name(&name).ok_or("no such notation"))
}

fn time_limit(text: &str) -> Result<TimeLimit, &'static str> {
    /// About thirty years. Clocks overflow on much more.
    const FOREVER: f64 = 1e9;
    match text.parse::<f64>() {
        _ if text.eq_ignore_ascii_case("none") => Ok(TimeLimit(None)),
        Ok(seconds) if seconds > 0.0 => {
            Ok(TimeLimit((seconds < FOREVER).then(|| Duration::from_secs_f64(seconds))))
        }
        _ => Err("write a number of seconds above 0, such as 0.5, or `none` for no limit"),
    }
}

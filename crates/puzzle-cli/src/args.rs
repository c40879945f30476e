//! The options that several commands share.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use puzzle_core::notation::{GoalChoice, Notation, Order};
use puzzle_core::{AnyGoal, Metric, Size, files};
use puzzle_solvers::Strategy;

#[derive(Args)]
pub struct GoalArgs {
    /// The goal: standard (blank last, the default), blank-first, snail, or any board or file
    #[arg(long, short)]
    goal: Option<OsString>,
}

impl GoalArgs {
    /// `size` shapes a goal that is a flat list.
    pub fn read(&self, size: Option<Size>) -> Result<GoalChoice> {
        let goal = self.goal.as_ref().map(|goal| files::read_any_goal(goal, size, Order::Rows));
        match goal.transpose().context("--goal")?.unwrap_or_default() {
            AnyGoal::Plain(goal) => Ok(goal),
            AnyGoal::Pattern(_) => {
                bail!("--goal: this command needs each tile once, and no free cells or other faces")
            }
        }
    }

    pub fn argument(&self) -> Option<&OsString> {
        self.goal.as_ref()
    }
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
    /// Nodes for each board, in place of the default time limit; answers then repeat exactly
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub node_limit: Option<u64>,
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

#[derive(Args, Clone, Copy)]
pub struct MetricArgs {
    /// What counts as a move: each tile that slides, or several tiles of a line that slide together
    #[arg(long, default_value = "single", value_parser = metric(), ignore_case = true)]
    pub metric: Metric,
}

#[derive(Args, Clone, Copy)]
pub struct FormatArgs {
    /// Print JSON Lines, and nothing else on standard output
    #[arg(long)]
    pub json: bool,
    /// Print CSV under a header row, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

pub fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let values =
        Strategy::ALL.iter().map(|&strategy| PossibleValue::new(strategy.name()).help(strategy.summary()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Strategy>())
}

fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.iter().map(|notation| notation.name()))
        .try_map(|name| name.parse::<Notation>())
}

fn metric() -> impl TypedValueParser<Value = Metric> {
    PossibleValuesParser::new(Metric::ALL.iter().map(|metric| metric.name()))
        .try_map(|name| name.parse::<Metric>())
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

//! The list of commands.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    check, compare, completions, levels, man, render, review, scan, scramble, solve, tables, verify,
};
use crate::exit::Exit;
use crate::output::Output;

const AFTER_HELP: &str = "\
Examples:
  puzzle solve \"4 1 3/7 2 5/0 8 6\"
  puzzle scramble --size 3x3 --count 5 | puzzle solve --json

A board is its rows with / between them and 0 for the blank; lists, grids and
JSON work too. A move is U, D, L or R: the way that the tile travels.

Exit codes: 0 done; 1 unsolvable, or verify failed; 2 bad input; 3 a limit was
hit; 130 interrupted. PUZZLE_CACHE_DIR and PUZZLE_DATA_DIR override the folders
for tables and for your own levels.";

/// Solves, checks, scrambles and draws sliding-tile puzzles of any size
#[derive(Parser)]
#[command(name = "puzzle", version, arg_required_else_help = true, after_help = AFTER_HELP, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Scan(scan::Scan),
    Verify(verify::Verify),
    Review(review::ReviewGames),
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
            Self::Scan(command) => command.run(output),
            Self::Verify(command) => command.run(output),
            Self::Review(command) => command.run(output),
            Self::Scramble(command) => command.run(output),
            Self::Compare(command) => command.run(output),
            Self::Render(command) => command.run(output),
            Self::Levels(command) => command.run(output),
            Self::Tables(command) => command.run(output),
            Self::Completions(command) => command.run(Cli::command(), output),
            Self::Man(command) => command.run(Cli::command(), output),
        }
    }
}

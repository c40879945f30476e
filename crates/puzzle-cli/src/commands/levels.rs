//! `puzzle levels`.

use anyhow::Result;
use clap::Args;
use puzzle_core::files::{self, Levels};
use puzzle_core::notation::printable;
use puzzle_core::{Board, Goal, Level};
use serde::Serialize;

use crate::args::FormatArgs;
use crate::exit::Exit;
use crate::output::Output;
use crate::output::records::Records;
use crate::output::table::Column::{Left, Right};

/// List the built-in levels, and your own from levels/ in the data folder
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle levels
  puzzle solve --level 1")]
pub struct ListLevels {
    #[command(flatten)]
    format: FormatArgs,
}

#[derive(Serialize)]
struct Record<'a> {
    id: &'a str,
    name: &'a str,
    board: &'a Board,
    goal: &'a Board,
    par: Option<usize>,
    optimal: bool,
}

impl ListLevels {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let levels = Levels::load(files::data_dir().as_deref());
        if let Some(records) =
            Records::start(output, self.format, &["id", "name", "board", "goal", "par", "optimal"])
        {
            levels.all().iter().for_each(|level| records.write(&record(level)));
        } else {
            print_table(levels.all(), output);
        }
        levels.errors().iter().chain(levels.warnings()).for_each(|error| output.warning(&error.to_string()));
        Ok(Exit::Done)
    }
}

fn record(level: &Level) -> Record<'_> {
    let (board, goal): (&Board, &Board) = (level.puzzle().start(), level.puzzle().goal());
    Record {
        id: level.id(),
        name: level.name(),
        board,
        goal,
        par: level.par(),
        optimal: level.is_par_optimal(),
    }
}

fn print_table(levels: &[Level], output: &Output) {
    let row = |level: &Level| {
        let goal: &str = Goal::identify(level.puzzle().goal()).map_or("custom", Goal::name);
        let par: String = level.par().map_or_else(|| "-".to_owned(), |par| par.to_string());
        let proof: &str = if level.is_par_optimal() { "(shortest)" } else { "" };
        let (id, name) = (printable(level.id()), printable(level.name()));
        vec![id, name, level.puzzle().size().to_string(), goal.to_owned(), par, proof.to_owned()]
    };
    let columns =
        [Left("Id", 0), Left("Name", 0), Left("Size", 0), Left("Goal", 0), Right("Par", 0), Left("", 0)];
    output.line(output.table(&columns, levels.iter().map(row)));
}

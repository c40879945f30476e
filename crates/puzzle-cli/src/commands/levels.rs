//! `puzzle levels`.

use anyhow::Result;
use clap::Args;
use puzzle_core::files::{self, Levels};
use puzzle_core::notation::printable;
use puzzle_core::{Board, Goal, Level};
use serde::Serialize;
use textwrap::core::display_width;

use crate::args::FormatArgs;
use crate::exit::Exit;
use crate::output::records::Records;
use crate::output::{Output, STRONG};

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
    const WIDEST: usize = 40;
    let width = |text: fn(&Level) -> &str| {
        levels.iter().map(|level| display_width(&printable(text(level)))).max().unwrap_or(0).min(WIDEST)
    };
    let (id_width, name_width): (usize, usize) = (width(Level::id), width(Level::name));
    let columns = |[id, name, size, goal, par]: [&str; 5]| {
        let (id, name) = (padded(id, id_width), padded(name, name_width));
        format!("{id}  {name}  {size:7} {goal:11} {par:>5}")
    };
    output.line(output.paint(STRONG, columns(["Id", "Name", "Size", "Goal", "Par"])));
    for level in levels {
        let (id, name, size) =
            (printable(level.id()), printable(level.name()), level.puzzle().size().to_string());
        let goal: &str = Goal::identify(level.puzzle().goal()).map_or("custom", Goal::name);
        let par: String = level.par().map_or_else(|| "-".to_owned(), |par| par.to_string());
        let proof: &str = if level.is_par_optimal() { " (shortest)" } else { "" };
        output.line(format_args!("{}{proof}", columns([&id, &name, &size, goal, &par])));
    }
}

/// Pads by the columns of a terminal, of which a Chinese character takes two.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}

//! `puzzle tables`.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use clap::{Args, Subcommand};
use puzzle_core::notation::printable;
use puzzle_core::{Board, Metric, Size, files};
use puzzle_solvers::{TableError, TableInfo, Tables};
use serde::Serialize;

use crate::args::{GoalArgs, MetricArgs, ResourceArgs};
use crate::exit::Exit;
use crate::output::table::Column::{Left, Right};
use crate::output::{Output, units};

/// Build, list or delete the heuristic tables that speed up shortest solutions
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle tables build 3x3
  puzzle tables list")]
pub struct ManageTables {
    #[command(subcommand)]
    action: Action,
    /// Print a line of JSON for each table built, listed or deleted
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Build the strongest tables for a size that fit in memory; solvers use them from then on
    #[command(after_help = "Example:\n  puzzle tables build 3x3 --goal snail")]
    Build {
        /// Columns and rows, such as 4x4
        size: Size,
        #[command(flatten)]
        goal: GoalArgs,
        #[command(flatten)]
        counting: MetricArgs,
        #[command(flatten)]
        resources: ResourceArgs,
    },
    /// Show the tables in the cache
    #[command(after_help = "Example:\n  puzzle tables list --json")]
    List,
    /// Delete the tables in the cache
    #[command(after_help = "Example:\n  puzzle tables clear")]
    Clear,
}

#[derive(Serialize)]
struct Record<'a> {
    size: Size,
    blank: usize,
    metric: Metric,
    partition: &'a str,
    bytes: u64,
    path: Option<String>,
}

impl ManageTables {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let folder: PathBuf = files::cache_dir().context("there is no cache folder: set PUZZLE_CACHE_DIR")?;
        let unreadable = || folder.display().to_string();
        let (tables, verb): (Vec<TableInfo>, &str) = match &self.action {
            Action::Build { size, goal, counting, resources } => {
                let goal: Board = goal.read(Some(*size))?.board(*size)?;
                match resources.context(output).with_metric(counting.metric).build_tables(&goal) {
                    Ok(table) => (vec![table], "ready in"),
                    Err(TableError::Stopped(error)) if error.stats().is_some() => {
                        output.error(&format!("{error}: raise --memory-limit"));
                        return Ok(Exit::Limit);
                    }
                    Err(error) => return Err(error.into()),
                }
            }
            Action::List => (Tables::at(&folder).list().with_context(unreadable)?, "in"),
            Action::Clear => (Tables::at(&folder).clear().with_context(unreadable)?, "deleted from"),
        };
        if self.json {
            tables.iter().for_each(|table| output.json(&record(table)));
        } else {
            print_table(&tables, verb, &folder, output);
        }
        Ok(Exit::Done)
    }
}

fn record(table: &TableInfo) -> Record<'_> {
    let path: Option<String> = table.path.as_ref().map(|path| path.display().to_string());
    Record {
        size: table.size,
        blank: table.blank,
        metric: table.metric,
        partition: &table.partition,
        bytes: table.bytes,
        path,
    }
}

fn print_table(tables: &[TableInfo], verb: &str, folder: &Path, output: &Output) {
    let row = |table: &TableInfo| {
        let (column, row) = table.size.position(table.blank);
        let (blank, bytes) =
            (format!("row {}, column {}", row + 1, column + 1), units::bytes(table.bytes as usize));
        vec![table.size.to_string(), blank, table.metric.to_string(), printable(&table.partition), bytes]
    };
    if !tables.is_empty() {
        let columns = [
            Left("Size", 6),
            Left("Goal's blank", 17),
            Left("Metric", 7),
            Left("Partition", 0),
            Right("On disk", 9),
        ];
        output.line(output.table(&columns, tables.iter().map(row)));
    }
    let folder: String = printable(&folder.to_string_lossy());
    output.line(format_args!("{} {verb} {folder}", units::counted(tables.len(), "table")));
}

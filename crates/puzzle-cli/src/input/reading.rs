//! The puzzles in one source.

use std::ffi::OsStr;
use std::io::Read;
use std::iter;

use anyhow::{Context, Result};
use puzzle_core::answers::{AnswerFile, AnswerRow};
use puzzle_core::notation::{GoalChoice, Order, Reader};
use puzzle_core::{Goal, Size, files};

use super::{Parsed, PuzzleArgs, open, prefix};

/// Each puzzle with its name, if it has one.
type Puzzles = Box<dyn Iterator<Item = (Option<String>, Parsed)> + Send>;

/// What the options say of every source.
#[derive(Clone)]
pub(super) struct Reading {
    /// That of `--goal`.
    goal: Option<GoalChoice>,
    size: Option<Size>,
    order: Order,
    pairs: bool,
}

impl Reading {
    pub(super) fn new(args: &PuzzleArgs) -> Result<Self> {
        let mut reading = Self { goal: None, size: args.size, order: args.order, pairs: args.pairs };
        reading.goal = match args.goal.argument() {
            Some(goal) if args.order != Order::Rows && goal.to_str().and_then(Goal::from_name).is_none() => {
                let bytes = files::open_boards(goal).context("--goal")?;
                Some(GoalChoice::Board(reading.reader(bytes).single().context("--goal")?))
            }
            Some(_) => Some(args.goal.read(args.size)?),
            None => None,
        };
        Ok(reading)
    }

    fn reader<R: Read>(&self, bytes: R) -> Reader<R> {
        Reader::new(bytes).with_size(self.size).with_order(self.order)
    }

    pub(super) fn puzzles(&self, source: &OsStr) -> Puzzles {
        let (reading, prefix) = (self.clone(), prefix(source));
        match open(source).map(AnswerFile::open) {
            Err(error) => Box::new(iter::once((None, Err(error.to_string())))),
            Ok(Ok(rows)) => {
                Box::new(rows.map(move |row| (row.name().map(str::to_owned), reading.row(&row, &prefix))))
            }
            Ok(Err(bytes)) => Box::new(reading.entries(bytes, prefix).map(|parsed| (None, parsed))),
        }
    }

    /// A row of an answer file keeps its own goal.
    pub(super) fn row(&self, row: &AnswerRow, prefix: &str) -> Parsed {
        let puzzle = row.puzzle(self.goal.as_ref().unwrap_or(&GoalChoice::default()), self.size, self.order);
        puzzle.map_err(|error| format!("{prefix}line {}: {error}", row.line()))
    }

    /// `--goal` overrides a labelled goal.
    fn entries(self, bytes: impl Read, prefix: String) -> impl Iterator<Item = Parsed> {
        let mut entries = if self.pairs { self.reader(bytes).pairs() } else { self.reader(bytes).entries() };
        iter::from_fn(move || {
            let puzzle = match (entries.next()?, &self.goal) {
                (Ok(entry), Some(goal)) => goal.puzzle(entry.start),
                (Ok(entry), None) => entry.puzzle(&GoalChoice::default()),
                (Err(error), _) => return Some(Err(format!("{prefix}{error}"))),
            };
            Some(puzzle.map_err(|error| format!("{prefix}line {}: {error}", entries.line())))
        })
    }
}

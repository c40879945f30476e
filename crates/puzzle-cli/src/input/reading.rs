//! The puzzles in one source.

use std::ffi::OsStr;
use std::iter;
use std::path::Path;

use anyhow::{Context, Result};
use puzzle_core::answers::{AnswerFile, AnswerRow};
use puzzle_core::notation::{Order, Reader};
use puzzle_core::{AnyGoal, Size, files};

use super::{NO_ROWS, Parsed, Place, PuzzleArgs, only, open, prefix};
use crate::scanning::{ScanArgs, is_image};

type Puzzles = Box<dyn Iterator<Item = (Place, Parsed)> + Send>;

/// What the options say of every source.
#[derive(Clone)]
pub(super) struct Reading {
    /// That of `--goal`, which overrides any in the input.
    goal: Option<AnyGoal>,
    size: Option<Size>,
    order: Order,
    pairs: bool,
    scan: ScanArgs,
}

impl Reading {
    pub(super) fn new(args: &PuzzleArgs) -> Result<Self> {
        let goal = args.goal.argument().map(|goal| files::read_any_goal(goal, args.size, args.order));
        Ok(Self {
            goal: goal.transpose().context("--goal")?,
            size: args.size,
            order: args.order,
            pairs: args.pairs,
            scan: ScanArgs::default(),
        })
    }

    pub(super) fn with_scan(self, scan: ScanArgs) -> Self {
        Self { scan, ..self }
    }

    pub(super) fn puzzles(&self, source: &OsStr) -> Puzzles {
        let (reading, prefix) = (self.clone(), prefix(source));
        let refusal = |message: String| Box::new(iter::once((Place::default(), Err(message))));
        if is_image(Path::new(source)) {
            return Box::new(iter::once((Place::default(), self.image(Path::new(source), &prefix))));
        }
        match open(source).map(|bytes| AnswerFile::open(bytes).map(Iterator::peekable)) {
            Err(error) => refusal(error.to_string()),
            Ok(Ok(mut rows)) => match rows.peek() {
                None => refusal(format!("{prefix}{NO_ROWS}")),
                Some(_) => Box::new(rows.map(move |row| (Place::of(&row), reading.row(&row, &prefix)))),
            },
            Ok(Err(bytes)) => {
                let reader = Reader::new(bytes).with_size(self.size).with_order(self.order);
                let puzzles =
                    if self.pairs { reader.pairs() } else { reader.entries() }.puzzles(reading.goal);
                Box::new(puzzles.map(move |puzzle| {
                    (Place::default(), puzzle.map_err(|error| format!("{prefix}{error}")))
                }))
            }
        }
    }

    /// An image is read as the text that `puzzle scan` prints of it.
    fn image(&self, path: &Path, prefix: &str) -> Parsed {
        let text = self.scan.transcribe(path, self.size).map_err(|error| format!("{error:#}"))?;
        let puzzles = Reader::new(text.as_bytes()).entries().puzzles(self.goal.clone());
        only(puzzles.map(|puzzle| puzzle.map_err(|error| format!("{prefix}{error}"))))
    }

    pub(super) fn row(&self, row: &AnswerRow, prefix: &str) -> Parsed {
        let puzzle = row.any_puzzle(self.goal.as_ref(), self.size, self.order);
        puzzle.map_err(|error| format!("{prefix}line {}: {error}", row.line()))
    }
}

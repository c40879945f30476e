//! The boards and moves that `verify` and `review` are given.

use std::ffi::{OsStr, OsString};
use std::iter;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use puzzle_core::answers::{AnswerFile, AnswerRow};
use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{AnyPuzzle, Direction, Metric};

use super::{NO_ROWS, Place, PuzzleArgs, Reading, STDIN, check_notation, open, prefix, read_moves};
use crate::args::NotationArgs;
use crate::exit;

/// A puzzle, and what was played on it.
pub struct Game {
    pub puzzle: AnyPuzzle,
    pub moves: Result<Vec<Direction>, MovesError>,
    /// That which the moves were written in.
    pub notation: Notation,
}

/// Each game, or why the text in its place is none.
type Games = Box<dyn Iterator<Item = (Place, Result<Game, String>)> + Send>;

#[derive(Args)]
pub struct GameArgs {
    /// A board, a file, or - for standard input; alone, an answer file
    #[arg(required = true, value_hint = clap::ValueHint::FilePath)]
    board: Option<OsString>,
    /// Moves such as DDLULU or "D2 L U L U", a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<OsString>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    written: NotationArgs,
}

impl GameArgs {
    pub fn notation(&self) -> Notation {
        self.written.notation
    }

    /// Whether the games are in a file, and so come to an end.
    pub fn are_in_file(&self) -> bool {
        self.board.as_ref().is_some_and(|board| Path::new(board).is_file())
    }

    /// The one game of the arguments, or every game of their answer file, as it comes.
    pub fn open(&self, metric: Metric) -> Result<Games> {
        let (parsed, moves) = match (self.puzzle.level()?, &self.board, &self.moves) {
            (None, Some(board), Some(moves)) if board == STDIN && moves == STDIN => {
                bail!("standard input can give the board or the moves, not both")
            }
            (None, Some(board), Some(moves)) => (self.puzzle.single(board)?, moves),
            // With a level, the moves are the first argument.
            (Some(level), Some(moves), None) => (Ok(level), moves),
            (None, Some(file), None) if file == STDIN || Path::new(file).exists() => {
                return self.rows(file, metric);
            }
            (None, Some(board), None) => {
                open(board)?;
                bail!("give the moves after the board, as in \"1 2/0 3\" L")
            }
            _ => bail!("give a board or --level, and then the moves, as in \"1 2/0 3\" L"),
        };
        let notation = self.notation();
        let game = parsed.and_then(|puzzle| check_notation(puzzle, notation)).map(|puzzle| Game {
            moves: read_moves(moves, notation, metric, puzzle.start()),
            puzzle,
            notation,
        });
        Ok(Box::new(iter::once((Place { index: 1, ..Place::default() }, game))))
    }

    fn rows(&self, file: &OsStr, metric: Metric) -> Result<Games> {
        let (reading, notation, prefix) = (Reading::new(&self.puzzle)?, self.notation(), prefix(file));
        let mut rows = AnswerFile::open(open(file)?).map(Iterator::peekable).map_err(|_| {
            anyhow!(
                "{prefix}this is not an answer file, which is JSON or CSV with the fields `board` and \
                 `moves`; for one board, give its moves too"
            )
        })?;
        if rows.peek().is_none() {
            bail!("{prefix}{NO_ROWS}");
        }
        let games = (1..).zip(rows).map(move |(index, row)| {
            let game = reading.row(&row, &prefix).and_then(|puzzle| {
                game(puzzle, &row, notation, metric)
                    .map_err(|fault| format!("{prefix}line {}: {fault}", row.line()))
            });
            (Place { index, ..Place::of(&row) }, game)
        });
        Ok(Box::new(games.take_while(|_| exit::stopped().is_none())))
    }
}

/// A row that names its notation is read in that, and in the metric that it names.
fn game(puzzle: AnyPuzzle, row: &AnswerRow, notation: Notation, metric: Metric) -> Result<Game, String> {
    let notation = row.notation().map_err(|error| error.to_string())?.unwrap_or(notation);
    let (puzzle, moves) =
        (check_notation(puzzle, notation)?, row.moves().ok_or("the row has no field `moves`")?);
    match notation.read_in(metric.max(row.metric().unwrap_or_default()), moves.as_bytes(), puzzle.start()) {
        moves @ (Ok(_) | Err(MovesError::NotAdjacent { .. })) => Ok(Game { puzzle, moves, notation }),
        // The line that matters is the file's, and not the cell's.
        Err(error) => Err(error.to_string().trim_start_matches("line 1: ").to_owned()),
    }
}

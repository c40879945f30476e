//! The boards and moves that `verify` and `review` are given.

use std::ffi::{OsStr, OsString};
use std::iter;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use puzzle_core::answers::{AnswerFile, AnswerRow};
use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{Direction, Puzzle};

use super::{Place, PuzzleArgs, Reading, STDIN, open, prefix, read_moves};
use crate::args::NotationArgs;
use crate::exit;

/// A puzzle, and what was played on it.
pub struct Game {
    pub puzzle: Puzzle,
    pub moves: Result<Vec<Direction>, MovesError>,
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

    /// The one game of the arguments, or every game of their answer file, as it comes.
    pub fn open(&self) -> Result<Games> {
        let (parsed, moves) = match (self.puzzle.level()?, &self.board, &self.moves) {
            (None, Some(board), Some(moves)) if board == STDIN && moves == STDIN => {
                bail!("standard input can give the board or the moves, not both")
            }
            (None, Some(board), Some(moves)) => (self.puzzle.single(board)?, moves),
            // With a level, the moves are the first argument.
            (Some(level), Some(moves), None) => (Ok(level), moves),
            (None, Some(file), None) if file == STDIN || Path::new(file).exists() => return self.rows(file),
            (None, Some(board), None) => {
                open(board)?;
                bail!("give the moves after the board, as in \"1 2/0 3\" L")
            }
            _ => bail!("give a board or --level, and then the moves, as in \"1 2/0 3\" L"),
        };
        let game =
            parsed.map(|puzzle| Game { moves: read_moves(moves, self.notation(), puzzle.start()), puzzle });
        Ok(Box::new(iter::once((Place { index: 1, file: None, name: None }, game))))
    }

    fn rows(&self, file: &OsStr) -> Result<Games> {
        let (reading, notation, prefix) = (Reading::new(&self.puzzle)?, self.notation(), prefix(file));
        let mut rows = AnswerFile::open(open(file)?).map(Iterator::peekable).map_err(|_| {
            anyhow!(
                "{prefix}this is not an answer file, which is JSON Lines or CSV with the fields `board` and \
                 `moves`; for one board, give its moves too"
            )
        })?;
        if rows.peek().is_none() {
            bail!("{prefix}there are no rows under the header");
        }
        let games = (1..).zip(rows).map(move |(index, row)| {
            let game = reading.row(&row, &prefix).and_then(|puzzle| {
                game(puzzle, &row, notation).map_err(|fault| format!("{prefix}line {}: {fault}", row.line()))
            });
            (Place { index, file: None, name: row.name().map(str::to_owned) }, game)
        });
        Ok(Box::new(games.take_while(|_| exit::stopped().is_none())))
    }
}

fn game(puzzle: Puzzle, row: &AnswerRow, notation: Notation) -> Result<Game, String> {
    match notation.read(row.moves().ok_or("the row has no field `moves`")?, puzzle.start()) {
        moves @ (Ok(_) | Err(MovesError::NotAdjacent { .. })) => Ok(Game { puzzle, moves }),
        // The line that matters is the file's, and not the cell's.
        Err(error) => Err(error.to_string().trim_start_matches("line 1: ").to_owned()),
    }
}

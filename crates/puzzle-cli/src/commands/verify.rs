//! `puzzle verify`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Result, bail};
use clap::Args;
use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{Board, Direction, Puzzle, VerifyError};

use crate::answer::{Answer, Outcome};
use crate::args::{JsonArgs, NotationArgs, PuzzleArgs};
use crate::exit::Exit;
use crate::input::{Parsed, Place, STDIN};
use crate::output::report::Report;
use crate::output::text::abridged;
use crate::output::{Output, units};

/// Replay moves, and say whether they solve a board
#[derive(Args)]
#[command(
    override_usage = "puzzle verify [OPTIONS] <BOARD> <MOVES>\n       puzzle verify [OPTIONS] --level <ID> <MOVES>",
    after_help = "\
Examples:
  puzzle verify '4 1 3/7 2 5/0 8 6' 'D2 L U L U'
  puzzle verify '4 1 3/7 2 5/0 8 6' '7 4 1 2 5 6' --notation numbers"
)]
pub struct Verify {
    /// A board, a file, or - for standard input
    #[arg(required = true, value_hint = clap::ValueHint::FilePath)]
    board: Option<OsString>,
    /// Moves such as DDLULU or 'D2 L U L U', a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    moves: Option<OsString>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    written: NotationArgs,
    /// Print the board after each legal move
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    format: JsonArgs,
}

impl Verify {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let (parsed, moves): (Parsed, &OsStr) = match (self.puzzle.level()?, &self.board, &self.moves) {
            (None, Some(board), Some(moves)) if board == STDIN && moves == STDIN => {
                bail!("standard input can give the board or the moves, not both")
            }
            (None, Some(board), Some(moves)) => (self.puzzle.single(board)?, moves),
            // With a level, the moves are the first argument.
            (Some(level), Some(moves), None) => (Ok(level), moves),
            _ => bail!("give a board or --level, and then the moves: puzzle verify '1 2/0 3' L"),
        };
        let outcome: Outcome =
            parsed.map_or_else(|message| Outcome::Invalid { message }, |puzzle| self.replay(puzzle, moves));
        let mut report = Report::new(output, self.format.json).with_moves(self.written.notation, self.steps);
        report.print(&Answer { place: Place::FIRST, outcome });
        Ok(report.exit())
    }

    fn replay(&self, puzzle: Puzzle, moves: &OsStr) -> Outcome {
        let notation: Notation = self.written.notation;
        let mut moves: Vec<Direction> = match read_moves(moves, notation, puzzle.start()) {
            Ok(moves) => moves,
            Err(ref error @ MovesError::NotAdjacent { ref played, length, .. }) => {
                return Outcome::Replayed {
                    puzzle,
                    moves: played.clone(),
                    length,
                    failure: Some(error.to_string()),
                };
            }
            Err(error) => return Outcome::Invalid { message: error.to_string() },
        };
        let length: usize = moves.len();
        let error: Option<VerifyError> = puzzle.verify(&moves).err();
        let failure: Option<String> = error.as_ref().map(|error| explain(error, &puzzle, &moves, notation));
        if let Some(VerifyError::Illegal(illegal)) = error {
            moves.truncate(illegal.index);
        }
        Outcome::Replayed { puzzle, moves, length, failure }
    }
}

/// The moves that an argument holds or names.
pub fn read_moves(argument: &OsStr, notation: Notation, start: &Board) -> Result<Vec<Direction>, MovesError> {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let looks_like_path: bool = text.contains('/') || text.ends_with(".txt");
    if argument == STDIN {
        notation.read_from(io::stdin(), start)
    } else if (path.exists() && !path.is_dir()) || (looks_like_path && !text.contains('#')) {
        notation
            .read_from(File::open(path).map_err(|error| MovesError::Io(format!("{text}: {error}")))?, start)
    } else {
        notation.read(&text, start)
    }
}

fn explain(error: &VerifyError, puzzle: &Puzzle, moves: &[Direction], notation: Notation) -> String {
    let fault: String = match error {
        VerifyError::Illegal(illegal) if notation == Notation::Blank => {
            format!(
                "move {} is illegal: the blank cannot move {}",
                illegal.index + 1,
                illegal.direction.opposite()
            )
        }
        VerifyError::MissedGoal(end) => {
            format!(
                "the goal was missed: after {} the board is {}",
                units::counted(moves.len(), "legal move"),
                abridged(end)
            )
        }
        other => other.to_string(),
    };
    // Courses differ on whose way a letter names, which is the commonest cause of all.
    let reversed: Vec<Direction> = moves.iter().map(|direction| direction.opposite()).collect();
    let advice: &str = match notation {
        _ if !puzzle.is_solvable() => "; no moves can reach this goal, as `puzzle check` explains",
        Notation::Tile if puzzle.verify(&reversed).is_ok() => "; the moves do solve it with --notation blank",
        Notation::Blank if puzzle.verify(&reversed).is_ok() => "; the moves do solve it with --notation tile",
        _ => "",
    };
    format!("{fault}{advice}")
}

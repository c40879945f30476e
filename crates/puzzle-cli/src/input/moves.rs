//! The moves that an argument stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::Path;

use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{AnyPuzzle, Board, Direction, Metric};

use super::STDIN;

/// The moves that an argument holds or names.
pub fn read_moves(
    argument: &OsStr,
    notation: Notation,
    metric: Metric,
    start: &Board,
) -> Result<Vec<Direction>, MovesError> {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let looks_like_path: bool = !text.contains('\n') && (text.contains('/') || text.ends_with(".txt"));
    if argument == STDIN {
        notation.read_in(metric, io::stdin(), start)
    } else if (path.exists() && !path.is_dir()) || (looks_like_path && !text.contains('#')) {
        notation.read_in(
            metric,
            File::open(path).map_err(|error| MovesError::Io(format!("{text}: {error}")))?,
            start,
        )
    } else {
        notation.read_in(metric, text.as_bytes(), start)
    }
}

/// Moves can be the numbers of tiles only if each tile shows its own.
pub fn check_notation(puzzle: AnyPuzzle, notation: Notation) -> Result<AnyPuzzle, String> {
    let is_numbered = || puzzle.start().tiles().iter().all(|&tile| puzzle.face(tile) == tile.into());
    if notation == Notation::Numbers && puzzle.plain().is_none() && !is_numbered() {
        return Err("--notation numbers needs tiles that are numbered from 1, each once".to_owned());
    }
    Ok(puzzle)
}

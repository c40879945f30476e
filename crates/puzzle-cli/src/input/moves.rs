//! The moves that an argument stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::Path;

use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{Board, Direction};

use super::STDIN;

/// The moves that an argument holds or names.
pub fn read_moves(argument: &OsStr, notation: Notation, start: &Board) -> Result<Vec<Direction>, MovesError> {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    let looks_like_path: bool = !text.contains('\n') && (text.contains('/') || text.ends_with(".txt"));
    if argument == STDIN {
        notation.read_from(io::stdin(), start)
    } else if (path.exists() && !path.is_dir()) || (looks_like_path && !text.contains('#')) {
        notation
            .read_from(File::open(path).map_err(|error| MovesError::Io(format!("{text}: {error}")))?, start)
    } else {
        notation.read(&text, start)
    }
}

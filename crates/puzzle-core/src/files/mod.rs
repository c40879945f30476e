//! What a front end needs from the disk: its folders, the player's levels, and arguments that may name a
//! file. Nothing here writes.

mod argument;
mod levels;

use std::fmt;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

pub use argument::{open_boards, read_board, read_goal};
pub use levels::Levels;

use crate::notation::printable;

const FOLDER: &str = "sliding-puzzle";

/// Where settings, records and the player's `levels/` are kept: `PUZZLE_DATA_DIR`, or else the platform's
/// folder. `None` if the user has no home. It may not exist yet.
pub fn data_dir() -> Option<PathBuf> {
    overridden("PUZZLE_DATA_DIR").or_else(|| Some(choose_native_strategy().ok()?.data_dir().join(FOLDER)))
}

/// Where heuristic tables are kept: `PUZZLE_CACHE_DIR`, or else the platform's folder. `None` if the user has
/// no home. It may not exist yet.
pub fn cache_dir() -> Option<PathBuf> {
    overridden("PUZZLE_CACHE_DIR").or_else(|| Some(choose_native_strategy().ok()?.cache_dir().join(FOLDER)))
}

fn overridden(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Why a file or an argument cannot be used. It displays on one line, with the file's name if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: Option<PathBuf>,
    cause: String,
}

impl FileError {
    fn new<'a>(path: impl Into<Option<&'a Path>>, cause: impl fmt::Display) -> Self {
        Self { path: path.into().map(Path::to_owned), cause: cause.to_string() }
    }

    /// The file at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", printable(&path.to_string_lossy()))?;
        }
        f.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for FileError {}

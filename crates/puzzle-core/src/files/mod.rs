//! What a front end needs from the disk: its folders, the player's levels, and arguments that may name a
//! file. Nothing here writes.

mod argument;
mod error;
mod levels;

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

pub use argument::{open_boards, read_any_goal, read_board, read_entry, read_goal};
pub use error::{FileError, FileErrorKind};
pub use levels::Levels;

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

//! The rules of play, for any front end: sliding, undo, the timer, hints, playback, records and lessons.
//!
//! Nothing here reads a clock. Whatever touches the timer is told the time.
//!
//! ```
//! use std::time::{Duration, Instant};
//! use puzzle_core::play::{Game, Origin};
//! use puzzle_core::{Board, Direction, Puzzle, Size};
//!
//! let start = Board::new(Size::new(3, 2)?, [1, 2, 3, 0, 4, 5])?;
//! let mut game = Game::new(Puzzle::standard(start), Origin::Custom);
//! let began = Instant::now();
//! game.slide(Direction::Left, began);
//! game.slide(Direction::Left, began + Duration::from_secs(2));
//! assert!(game.is_finished());
//! assert_eq!(game.elapsed(began + Duration::from_secs(60)), Duration::from_secs(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily;
mod game;
mod history;
mod lesson;
mod plan;
mod playback;
mod recording;
mod records;
mod run;
mod saved;
mod series;
#[cfg(test)]
mod tests;
mod timer;
mod variant;

#[cfg(not(target_family = "wasm"))]
use std::time::Instant;

// A browser cannot make the standard one.
#[cfg(target_family = "wasm")]
use web_time::Instant;

pub use daily::streak;
pub use game::{Game, Origin, Slide};
pub use history::{Change, History};
pub use lesson::{Exercise, Lesson, Standing};
pub use plan::Plan;
pub use playback::{Playback, Speed};
pub use recording::{Division, Recording, Split};
pub use records::{Category, Record, Unranked, average};
pub use run::Run;
pub use saved::{Progress, ResumeError};
pub use variant::Variant;

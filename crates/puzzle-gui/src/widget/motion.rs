//! A run of tiles on its way to its cells.

use std::time::{Duration, Instant};

use puzzle_core::{Board, Direction};

use super::board::Run;

/// The time between frames. Software drawing has no vertical sync to set the pace.
pub const FRAME: Duration = Duration::from_millis(12);
/// How long a slide by hand takes.
pub const SLIDE_TIME: Duration = Duration::from_millis(110);

/// The next one cuts it short, so it never falls behind the model.
#[derive(Clone, Copy)]
pub struct Motion {
    pub from: Run,
    pub began: Instant,
    pub lasts: Duration,
}

impl Motion {
    /// Where the run is, until it arrives.
    pub fn at(self, now: Instant) -> Option<Run> {
        let left = 1.0 - (now - self.began).div_duration_f32(self.lasts);
        (left > 0.0).then_some(Run { share: self.from.share * left * left, ..self.from })
    }
}

impl Run {
    /// The tiles that have just slid this way, with `share` of their way still to show.
    pub fn slid(board: &Board, direction: Direction, tiles: usize, share: f32) -> Option<Self> {
        let end = (0..tiles).try_fold(board.blank(), |cell, _| board.size().neighbour(cell, direction))?;
        Some(Self { end, share })
    }
}

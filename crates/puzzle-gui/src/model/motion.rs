//! A slide that is under way.

use std::time::{Duration, Instant};

use puzzle_core::play::Run;

/// The time between frames. Software drawing has no vertical sync to set the pace.
pub const FRAME: Duration = Duration::from_millis(12);
/// How long a slide takes by hand or at a step.
pub const SLIDE_TIME: Duration = Duration::from_millis(110);

/// A run on its way to its cells. The next one cuts it short, so it never falls behind the game.
#[derive(Clone, Copy)]
pub struct Motion {
    from: Run,
    began: Instant,
    lasts: Duration,
}

impl Motion {
    pub fn new(from: Run, began: Instant, lasts: Duration) -> Self {
        Self { from, began, lasts }
    }

    /// Where the run is, until it has arrived.
    pub fn at(self, now: Instant) -> Option<Run> {
        let left = 1.0 - (now - self.began).div_duration_f32(self.lasts);
        (left > 0.0).then_some(Run { share: self.from.share * left * left, ..self.from })
    }
}

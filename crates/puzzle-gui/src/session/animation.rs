//! What moves on the screen after the model has changed, and when to draw it.

use std::time::{Duration, Instant};

use puzzle_core::play::Slide;

use super::{Activity, Session};
use crate::shared::Shared;
use crate::widget::board::Run;
use crate::widget::motion::{FRAME, Motion};

const FADE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Animation {
    motion: Option<Motion>,
    /// When the missing piece begins to fade in.
    solved_at: Option<Instant>,
}

impl Session {
    /// Shows the slide just made, from where `share` of its way is left.
    pub(super) fn animate_slide(&mut self, slide: Slide, share: f32, lasts: Duration, shared: &Shared) {
        if let Some(run) = Run::slid(self.game().board(), slide.direction, slide.tiles, share) {
            self.animate(run, lasts, shared);
        }
    }

    pub(super) fn animate(&mut self, from: Run, lasts: Duration, shared: &Shared) {
        let is_on = shared.settings.animate;
        self.animation = Animation {
            motion: (is_on && lasts > FRAME).then_some(Motion { from, began: self.now, lasts }),
            solved_at: (is_on && self.game().is_solved()).then_some(self.now + lasts),
        };
    }

    /// The run that is on its way.
    pub fn moving(&self) -> Option<Run> {
        self.animation.motion?.at(self.now)
    }

    /// How far the picture's missing piece has faded in.
    pub fn missing_piece(&self) -> f32 {
        let faded = |since: Instant| (self.now - since).div_duration_f32(FADE).min(1.0);
        if self.game().is_solved() { self.animation.solved_at.map_or(1.0, faded) } else { 0.0 }
    }

    /// When the window next has something new to draw. An idle one has nothing.
    pub fn next_frame(&self) -> Option<Instant> {
        let soon = self.now + FRAME;
        if self.moving().is_some() || (self.game().is_solved() && self.missing_piece() < 1.0) {
            return Some(soon);
        }
        let into_second = Duration::from_nanos(self.game().elapsed(self.now).subsec_nanos().into());
        let tick = self.game().is_running().then(|| self.now + Duration::from_secs(1) - into_second);
        match &self.activity {
            Activity::Watching(watch) => watch.due().map(|due| due.max(soon)).or(tick),
            _ => tick,
        }
    }
}

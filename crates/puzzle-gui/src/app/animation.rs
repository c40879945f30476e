//! What moves on the screen after the model has changed, and when to draw it.

use std::time::{Duration, Instant};

use puzzle_core::play::Slide;

use super::App;

/// The time between frames. Software drawing has no vertical sync to set the pace.
const FRAME: Duration = Duration::from_millis(12);
const FADE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Animation {
    motion: Option<Motion>,
    /// When the missing piece begins to fade in.
    solved_at: Option<Instant>,
}

/// The animation of the last slide. The next one cuts it short, so it never falls behind the model.
#[derive(Clone, Copy)]
struct Motion {
    slide: Slide,
    began: Instant,
    lasts: Duration,
}

impl App {
    pub(super) fn animate(&mut self, slide: Slide, lasts: Duration) {
        let visible: bool = self.settings.animate && lasts > FRAME;
        self.animation.motion = visible.then_some(Motion { slide, began: self.now, lasts });
        self.animation.solved_at =
            (self.settings.animate && self.game().is_solved()).then_some(self.now + lasts);
    }

    /// The slide on its way, and the share of the way that is left.
    pub fn motion(&self) -> Option<(Slide, f32)> {
        let Motion { slide, began, lasts } = self.animation.motion?;
        let left: f32 = 1.0 - (self.now - began).div_duration_f32(lasts);
        (left > 0.0).then_some((slide, left * left))
    }

    /// How far the picture's missing piece has faded in.
    pub fn missing_piece(&self) -> f32 {
        let faded = |since: Instant| (self.now - since).div_duration_f32(FADE).min(1.0);
        if self.game().is_solved() { self.animation.solved_at.map_or(1.0, faded) } else { 0.0 }
    }

    /// When the window next has something new to draw. An idle one has nothing.
    pub fn next_frame(&self) -> Option<Instant> {
        let soon: Instant = self.now + FRAME;
        let fading: bool =
            self.files.picture.is_some() && self.game().is_solved() && self.missing_piece() < 1.0;
        if self.motion().is_some() || fading {
            return Some(soon);
        }
        let into_second = Duration::from_nanos(self.game().elapsed(self.now).subsec_nanos().into());
        let tick: Option<Instant> =
            self.game().is_running().then(|| self.now + Duration::from_secs(1) - into_second);
        self.playback_due().map(|due| due.max(soon)).or(tick)
    }
}

//! A stopwatch that is told the time.

use std::time::Duration;

use super::Instant;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Timer {
    pub(super) fn paused_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn elapsed(self, now: Instant) -> Duration {
        self.banked.saturating_add(self.running_since.map_or(Duration::ZERO, |since| now - since))
    }

    pub(super) fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn pause(&mut self, now: Instant) {
        *self = Self::paused_at(self.elapsed(now));
    }
}

//! Choosing a beam's width, layer by layer, so that an attempt ends just as its time does.

use std::time::{Duration, Instant};

/// Narrower beams stall so often that they save no time.
const NARROWEST: usize = 12;
/// The time for a board until it has been measured, with room for a slow machine.
const FIRST_GUESS_SECONDS: f64 = 400e-9;
/// The speed is measured over about so many of the latest boards.
const SAMPLE_BOARDS: f64 = 200_000.0;

/// What limits a beam's width. Time ranks higher, as more of it is what the next attempt can offer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortage {
    Memory,
    Time,
}

pub(super) struct Pace {
    end: Instant,
    memory: usize,
    expected_layers: usize,
    layers: usize,
    last_layer: Instant,
    /// Fading sums, whose ratio is the time for a board.
    seconds: f64,
    boards: f64,
    shortage: Option<Shortage>,
}

impl Pace {
    /// A pace for about `expected_layers` more moves within `time` and `memory`.
    pub(super) fn new(time: Duration, memory: usize, expected_layers: usize) -> Self {
        let (now, boards) = (Instant::now(), 1000.0);
        Self {
            end: now + time,
            memory,
            expected_layers,
            layers: 0,
            last_layer: now,
            seconds: boards * FIRST_GUESS_SECONDS,
            boards,
            shortage: None,
        }
    }

    pub(super) fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The width of the next layer, after one of `boards`. Each takes `board_bytes`, and a byte a layer.
    pub(super) fn next_width(&mut self, boards: usize, board_bytes: usize) -> usize {
        let now = Instant::now();
        let fading: f64 = SAMPLE_BOARDS / (SAMPLE_BOARDS + boards as f64);
        self.seconds = self.seconds * fading + (now - self.last_layer).as_secs_f64();
        self.boards = self.boards * fading + boards as f64;
        (self.last_layer, self.layers) = (now, self.layers + 1);

        // An attempt that runs long narrows down, rather than run out of time.
        let layers_left: usize =
            self.expected_layers.saturating_sub(self.layers).max(self.expected_layers / 12 + 4);
        let seconds_left: f64 = self.end.saturating_duration_since(now).as_secs_f64();
        let by_time = (seconds_left / layers_left as f64 * self.boards / self.seconds) as usize;
        let by_memory: usize = self.memory / (board_bytes + self.expected_layers.min(2000) * 3 / 2);
        let width: usize = by_time.min(by_memory).max(NARROWEST);
        if 3 * boards >= width {
            self.shortage =
                self.shortage.max(Some(if by_time < by_memory { Shortage::Time } else { Shortage::Memory }));
        }
        width
    }
}

//! Playing a plan by itself, at a chosen pace.

use std::time::Duration;

use super::{Game, Instant, Slide};

/// The microseconds that a move takes at each speed level.
const PACES: [u64; 10] = [1_000_000, 500_000, 250_000, 120_000, 60_000, 25_000, 5_000, 500, 50, 7];

/// After a longer gap, such as a hidden window, playback goes on from where it was.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// A speed level, from [`SLOWEST`](Self::SLOWEST) to [`FASTEST`](Self::FASTEST).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Speed(u8);

impl Speed {
    /// Level 1: a move a second.
    pub const SLOWEST: Self = Self(1);
    /// The top level, which plays the millions of moves of a 100×100 board in well under a minute.
    pub const FASTEST: Self = Self(PACES.len() as u8);

    /// The speed of this level, or of the nearest that exists.
    pub fn new(level: u8) -> Self {
        Self(level).clamp(Self::SLOWEST, Self::FASTEST)
    }

    /// The level, from 1.
    pub fn level(self) -> u8 {
        self.0
    }

    /// The time that one move takes.
    pub fn pace(self) -> Duration {
        Duration::from_micros(PACES[usize::from(self.0) - 1])
    }
}

/// 120 ms a move.
impl Default for Speed {
    fn default() -> Self {
        Self(4)
    }
}

/// The pacing of a game's [`Plan`](super::Plan) as it plays. It begins paused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    due: Option<Instant>,
}

impl Playback {
    /// When the next move is due, or `None` while paused.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Starts or resumes, with a move due at once.
    pub fn play(&mut self, now: Instant) {
        self.due = Some(now);
    }

    /// Pauses.
    pub fn pause(&mut self) {
        self.due = None;
    }

    /// Makes the moves that are due, and pauses at the end. Returns the last tile's move, if any moved.
    pub fn advance(&mut self, game: &mut Game, speed: Speed, now: Instant) -> Option<Slide> {
        let (due, late) = self.overdue(now)?;
        let moves: u32 = 1 + late.div_duration_f64(speed.pace()) as u32;
        let slide =
            game.plan().map(|plan| plan.position() + moves as usize).and_then(|to| game.seek(to, now));
        self.due = game.plan().filter(|plan| plan.remaining() > 0).map(|_| due + speed.pace() * moves);
        slide
    }

    /// Like [`advance`](Self::advance), at the pace of a recording: `times` has the time of each move of the plan.
    pub fn replay(&mut self, game: &mut Game, times: &[Duration], now: Instant) -> Option<Slide> {
        let (due, late) = self.overdue(now)?;
        self.due = None;
        let next: Duration = *times.get(game.plan()?.position())?;
        let to: usize = times.partition_point(|&time| time.saturating_sub(next) <= late);
        self.due = times.get(to).and_then(|&time| due.checked_add(time - next));
        game.seek(to, now)
    }

    /// If a move is due: since when, and for how long.
    fn overdue(&self, now: Instant) -> Option<(Instant, Duration)> {
        let late: Duration = now.checked_duration_since(self.due?)?;
        Some(if late > LONGEST_GAP { (now, Duration::ZERO) } else { (now - late, late) })
    }
}

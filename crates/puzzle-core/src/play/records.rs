//! Best results and averages.

use std::time::Duration;

use crate::Size;

/// What a [`Record`] is kept for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    /// Fresh random boards of this size, with the standard goal.
    Size(Size),
    /// The level of this id.
    Level(String),
}

/// Why a game sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unranked {
    /// It has not reached the goal.
    #[error("it is not finished")]
    Unfinished,
    /// A hint or playback was used.
    #[error("a hint or playback was used")]
    Assisted,
    /// It has been finished before.
    #[error("it has been counted once")]
    AlreadyScored,
    /// It is the player's own board.
    #[error("it is a custom board")]
    CustomBoard,
    /// The board was restarted, or chosen by its seed.
    #[error("it was restarted or chosen by its seed")]
    KnownBoard,
    /// The goal is not the standard one.
    #[error("its goal is not the standard one")]
    OtherGoal,
    /// It is a daily board, which anyone can try beforehand.
    #[error("it is the daily board")]
    DailyBoard,
}

/// A player's results in one [`Category`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The number of games finished.
    pub games: u64,
    /// The shortest time.
    pub best_time: Option<Duration>,
    /// The fewest moves, perhaps of another game than the shortest time.
    pub fewest_moves: Option<usize>,
    /// The times of the last twelve games, the oldest first.
    pub recent: Vec<Duration>,
}

impl Record {
    const RECENT: usize = 12;

    /// Counts a finished game.
    pub fn add(&mut self, time: Duration, moves: usize) {
        self.games = self.games.saturating_add(1);
        self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
        self.fewest_moves = Some(self.fewest_moves.map_or(moves, |fewest| fewest.min(moves)));
        self.recent.push(time);
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
    }

    /// The mean of the last `games` times without the best and the worst, as speed-solvers count it.
    /// `None` for fewer than three games, or more than there are.
    pub fn average(&self, games: usize) -> Option<Duration> {
        average(&self.recent[self.recent.len().checked_sub(games)?..])
    }
}

/// The mean without the best and the worst twentieth of the times, rounded up, as speed-solvers count it.
/// `None` for fewer than three.
pub fn average(times: &[Duration]) -> Option<Duration> {
    let (mut times, trimmed) = (times.to_vec(), times.len().div_ceil(20));
    times.sort_unstable();
    let kept: &[Duration] = times.get(trimmed..times.len() - trimmed)?;
    kept.iter().copied().fold(Duration::ZERO, Duration::saturating_add).checked_div(kept.len() as u32)
}

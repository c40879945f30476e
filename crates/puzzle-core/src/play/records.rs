//! Best results and averages.

use std::time::Duration;

use super::Variant;
use crate::Size;

/// What a [`Record`] is kept for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    /// Fresh random boards of this size, with the standard goal.
    Size(Size),
    /// The level of this id.
    Level(String),
    /// Fresh random games of a variant, whose first board has this size.
    Variant(Variant, Size),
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
    /// The best that each of the [`AVERAGES`](Self::AVERAGES) has been.
    pub best_averages: [Option<Duration>; 2],
}

impl Record {
    /// The numbers of games whose best averages are kept.
    pub const AVERAGES: [usize; 2] = [5, 12];
    const RECENT: usize = 12;

    /// Counts a finished game.
    pub fn add(&mut self, time: Duration, moves: usize) {
        self.games = self.games.saturating_add(1);
        self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
        self.fewest_moves = Some(self.fewest_moves.map_or(moves, |fewest| fewest.min(moves)));
        self.recent.push(time);
        self.note_averages();
    }

    /// Counts the averages of the recent games toward the best ones, and forgets all but the last twelve.
    pub fn note_averages(&mut self) {
        for (best, games) in self.best_averages.iter_mut().zip(Self::AVERAGES) {
            // In whole milliseconds, so that one which has been stored equals the same one worked out again.
            let whole = |time: Duration| Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
            *best = self.recent.windows(games).filter_map(average).map(whole).chain(*best).min();
        }
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
    }

    /// Recounts the latest games, whose record by themselves was `before` and is now `after`: one has been struck
    /// out, say. What this record has from still earlier games is kept.
    pub fn revise(&mut self, before: &Self, after: &Self) {
        fn revised<T: Ord + Copy>(own: Option<T>, before: Option<T>, after: Option<T>) -> Option<T> {
            own.filter(|&own| before.is_none_or(|before| own < before)).into_iter().chain(after).min()
        }
        self.games = self.games.saturating_sub(before.games).saturating_add(after.games);
        self.best_time = revised(self.best_time, before.best_time, after.best_time);
        self.fewest_moves = revised(self.fewest_moves, before.fewest_moves, after.fewest_moves);
        for (index, own) in self.best_averages.iter_mut().enumerate() {
            *own = revised(*own, before.best_averages[index], after.best_averages[index]);
        }
        self.recent.truncate(self.recent.len().saturating_sub(before.recent.len()));
        self.recent.extend(&after.recent);
        self.best_time = self.recent.iter().copied().chain(self.best_time).min();
        self.note_averages();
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

//! Playing back a solution.

use std::time::Duration;

use puzzle_core::Tile;
use puzzle_core::play::{Plan, Speed};
use puzzle_guide::Push;
use puzzle_solvers::Stats;

use super::{Activity, Outcome, Session};
use crate::i18n::{Phrase, phrase};
use crate::model::{Env, Notice, Player, Seek};

/// A solution of more moves than this starts faster than the player's speed, to end as soon as one of
/// this length would, or within [`BRIEF`].
const PATIENCE_IN_MOVES: u32 = 500;
const BRIEF: Duration = Duration::from_secs(60);

/// A solution that was found and can be played.
pub struct Watch {
    pub(super) has_begun: bool,
    /// Of the search that found it.
    pub stats: Stats,
    /// For an unsolvable board, the tiles that end up exchanged.
    pub swap: Option<[Tile; 2]>,
}

impl Session {
    /// The playback, and the solution that it plays.
    pub fn watched(&self) -> Option<(&Watch, &Plan)> {
        let Activity::Watching(watch) = &self.activity else { return None };
        Some((watch, self.game().plan()?))
    }

    /// While the playback waits: the rest of the solution, as a hand would make it.
    pub fn pushes(&self) -> impl Iterator<Item = Push> {
        let waiting = self.watched().filter(|_| !self.player.is_playing());
        waiting.into_iter().flat_map(|(watch, plan)| {
            Push::all(self.game().board(), &plan.moves()[plan.position()..], watch.stats.metric)
        })
    }

    /// The solution's moves as letters. Taking them away is help.
    pub fn copy_moves(&mut self) -> Option<(String, Notice)> {
        let (watch, plan) = self.watched()?;
        let letters: String = plan.moves().iter().map(|direction| direction.letter()).collect();
        let moves = Phrase::moves(watch.stats.metric.length(plan.moves()));
        self.assist();
        Some((letters, Notice::news(phrase!(MovesCopied, moves = moves))))
    }

    /// Offers the moves that the player has loaded.
    pub(super) fn begin_watching(&mut self, stats: Stats, swap: Option<[Tile; 2]>, chosen: Speed) {
        let (length, longest) =
            (self.player.moves().len() as f64, BRIEF.max(chosen.pace() * PATIENCE_IN_MOVES));
        let mut speeds = (chosen.level()..Speed::FASTEST.level()).map(Speed::new);
        let speed = speeds.find(|speed| speed.pace().mul_f64(length) <= longest).unwrap_or(Speed::FASTEST);
        self.turn_to(Activity::Watching(Watch { has_begun: false, stats, swap }));
        self.player.set_speed(speed);
    }

    pub(super) fn toggle_playback(&mut self, env: Env<'_>) {
        if self.player.is_playing() {
            return self.player.pause();
        }
        self.player.play_at(env.now);
        self.play(|player| player.tick(env));
    }

    pub(super) fn seek(&mut self, seek: Seek, env: Env<'_>) {
        self.play(|player| player.seek(seek, env));
    }

    /// Lets the player move along the solution that is being watched, and catches up with it.
    pub(super) fn play(&mut self, advance: impl FnOnce(&mut Player)) {
        let (Activity::Watching(watch), from) = (&mut self.activity, self.player.position()) else { return };
        advance(&mut self.player);
        let (moves, to) = (self.player.moves(), self.player.position());
        if from == to {
            return;
        }
        if let Some(route) = &mut self.route {
            route.follow(moves[from.min(to)..to].iter().copied());
            route.follow(moves[to..from.max(to)].iter().rev().map(|direction| direction.opposite()));
        }
        (watch.has_begun, self.was_played_back) = (true, true);
        self.assist();
        if self.player.next_board() {
            self.forget_last_game();
        }
    }

    pub(super) fn change_speed(&mut self, by: i8, env: Env<'_>) -> Option<Outcome> {
        let before = self.watched().and(self.player.speed()).unwrap_or(env.settings.speed());
        let speed = Speed::new(before.level().saturating_add_signed(by));
        self.player.set_speed(speed);
        let moves = Phrase::moves(speed.pace().as_secs_f64().recip().round() as usize);
        let [level, levels] = [speed, Speed::FASTEST].map(|speed| usize::from(speed.level()));
        let notice = Notice::news(phrase!(SpeedChanged, level = level, levels = levels, moves = moves));
        // A speed that was raised for a long solution would be too fast for the next.
        if before == env.settings.speed() { Some(Outcome::SpeedChosen(speed, notice)) } else { notice.into() }
    }
}

//! Playing back a solution.

use std::time::{Duration, Instant};

use puzzle_core::Tile;
use puzzle_core::play::{Plan, Playback, Slide, Speed};
use puzzle_solvers::Stats;

use super::{Activity, Message, Session, State};
use crate::action::{Action, Notice, Reply};
use crate::i18n::{Phrase, phrase};
use crate::shared::Shared;

/// Slower levels rest between moves rather than creep.
const LONGEST_SLIDE: Duration = Duration::from_millis(220);
/// A solution of more moves than this starts faster than the player's speed, to end as soon as one of
/// this length would, or within [`BRIEF`].
const PATIENCE_IN_MOVES: u32 = 500;
const BRIEF: Duration = Duration::from_secs(60);

/// A solution that was found and can be played.
pub struct Watch {
    playback: Playback,
    has_begun: bool,
    pub speed: Speed,
    /// Of the search that found it.
    pub stats: Stats,
    /// For an unsolvable board, the tiles that end up exchanged.
    pub swap: Option<[Tile; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Step(isize),
    /// By tenths of the solution.
    Jump(isize),
    Seek(usize),
    Faster(i8),
    CopyMoves,
}

impl Watch {
    pub(super) fn new(length: usize, stats: Stats, swap: Option<[Tile; 2]>, chosen: Speed) -> Self {
        let longest = BRIEF.max(chosen.pace() * PATIENCE_IN_MOVES);
        let mut speeds = (chosen.level()..Speed::FASTEST.level()).map(Speed::new);
        let speed =
            speeds.find(|speed| speed.pace().mul_f64(length as f64) <= longest).unwrap_or(Speed::FASTEST);
        Self { playback: Playback::default(), has_begun: false, speed, stats, swap }
    }

    pub(super) fn state(&self) -> State {
        match self.due() {
            Some(_) => State::Playing,
            None if self.has_begun => State::Paused,
            None => State::Found,
        }
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.playback.due()
    }

    pub(super) fn pause(&mut self) {
        self.playback.pause();
    }
}

impl Session {
    /// The playback, and the solution that it plays.
    pub fn watched(&self) -> Option<(&Watch, &Plan)> {
        let Activity::Watching(watch) = &self.activity else { return None };
        Some((watch, self.game().plan()?))
    }

    pub(super) fn steer(&mut self, transport: Transport, shared: &Shared) -> Reply<Message> {
        let (position, length) =
            self.watched().map_or((0, 0), |(_, plan)| (plan.position(), plan.moves().len()));
        match transport {
            Transport::Step(by) => self.seek(position.saturating_add_signed(by), shared),
            Transport::Jump(by) => {
                self.seek(position.saturating_add_signed(by * length.div_ceil(10) as isize), shared)
            }
            Transport::Seek(position) => self.seek(position, shared),
            Transport::Faster(by) => return self.change_speed(by, shared),
            Transport::CopyMoves => return self.copy_moves(shared),
        }
        Reply::none()
    }

    pub(super) fn toggle_playback(&mut self, shared: &Shared) {
        let Activity::Watching(watch) = &mut self.activity else { return };
        if watch.due().is_some() {
            watch.pause();
        } else {
            watch.playback.play(self.now);
            self.advance_playback(shared);
        }
    }

    pub(super) fn advance_playback(&mut self, shared: &Shared) {
        let from = self.game().plan().map_or(0, Plan::position);
        let Activity::Watching(watch) = &mut self.activity else { return };
        let pace = watch.speed.pace();
        if let Some(slide) = watch.playback.advance(self.history.game_mut(), watch.speed, self.now) {
            self.played(from, slide, pace.min(LONGEST_SLIDE), shared);
        }
    }

    fn seek(&mut self, position: usize, shared: &Shared) {
        let from = self.game().plan().map_or(0, Plan::position);
        let Activity::Watching(watch) = &mut self.activity else { return };
        watch.pause();
        if let Some(slide) = self.history.game_mut().seek(position, self.now) {
            let lasts = if position.abs_diff(from) == 1 { Speed::default().pace() } else { Duration::ZERO };
            self.played(from, slide, lasts, shared);
        }
    }

    /// Catches up with the plan, which has been played from this position.
    fn played(&mut self, from: usize, last: Slide, lasts: Duration, shared: &Shared) {
        self.was_played_back = true;
        self.assist();
        if let Activity::Watching(watch) = &mut self.activity {
            watch.has_begun = true;
        }
        if let Some((route, plan)) = self.route.as_mut().zip(self.history.game().plan()) {
            let (moves, to) = (plan.moves(), plan.position());
            route.follow(moves[from.min(to)..to].iter().copied());
            route.follow(moves[to..from.max(to)].iter().rev().map(|direction| direction.opposite()));
        }
        self.animate_slide(last, 1.0, lasts, shared);
    }

    fn change_speed(&mut self, by: i8, shared: &Shared) -> Reply<Message> {
        let before = self.watched().map_or(shared.settings.speed(), |(watch, _)| watch.speed);
        let speed = Speed::new(before.level().saturating_add_signed(by));
        if let Activity::Watching(watch) = &mut self.activity {
            watch.speed = speed;
            // A move that is already overdue at the old pace would be thousands at the new one.
            if watch.due().is_some() {
                watch.playback.play(self.now + speed.pace());
            }
        }
        let moves = Phrase::moves(speed.pace().as_secs_f64().recip().round() as usize);
        let [level, levels] = [speed, Speed::FASTEST].map(|speed| usize::from(speed.level()));
        // A speed that was raised for a long solution would be too fast for the next.
        let is_own = before == shared.settings.speed();
        Reply::notify(Notice::news(phrase!(SpeedChanged, level = level, levels = levels, moves = moves)))
            .and(is_own.then(|| Action::set(move |settings| settings.speed = speed.level())))
    }

    fn copy_moves(&mut self, shared: &Shared) -> Reply<Message> {
        let Some(plan) = self.game().plan() else { return Reply::none() };
        let letters: String = plan.moves().iter().map(|direction| direction.letter()).collect();
        let copied = Notice::news(phrase!(
            MovesCopied,
            moves = Phrase::moves(shared.settings.metric().length(plan.moves()))
        ));
        self.assist();
        Reply::run(iced::clipboard::write(letters)).and(Action::Notify(copied))
    }
}

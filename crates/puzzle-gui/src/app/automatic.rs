//! Playing back a solution.

use std::time::{Duration, Instant};

use iced::Task;
use puzzle_core::Tile;
use puzzle_core::play::{Plan, Playback, Slide, Speed};

use super::{App, State, manual::Manual};
use crate::words;

/// Slower levels rest between moves rather than creep.
const LONGEST_SLIDE: Duration = Duration::from_millis(220);

/// A solution that was found and can be played.
pub struct Replay {
    playback: Playback,
    begun: bool,
    /// For an unsolvable board, the tiles that end up exchanged.
    pub swap: Option<[Tile; 2]>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Stop,
    Step(isize),
    /// By tenths of the solution.
    Jump(isize),
    Seek(usize),
    Speed(i8),
    CopyMoves,
}

impl Replay {
    pub fn new(swap: Option<[Tile; 2]>) -> Self {
        Self { playback: Playback::default(), begun: false, swap }
    }

    pub fn state(&self) -> State {
        match self.playback.due() {
            Some(_) => State::Playing,
            None if self.begun => State::Paused,
            None => State::Found,
        }
    }
}

impl App {
    pub(super) fn on_automatic(&mut self, message: Message) -> Task<super::Message> {
        let (position, length) = self.playable().map_or((0, 0), |plan| (plan.position(), plan.moves().len()));
        match message {
            Message::Stop => self.stop_and_say_so(),
            Message::Step(by) => self.seek(position.saturating_add_signed(by)),
            Message::Jump(by) => self.seek(position.saturating_add_signed(by * length.div_ceil(10) as isize)),
            Message::Seek(position) => self.seek(position),
            Message::Speed(by) => self.change_speed(by),
            Message::CopyMoves => return self.copy_moves(),
        }
        Task::none()
    }

    /// The solution under the playback controls. A search holds the board still.
    pub fn playable(&self) -> Option<&Plan> {
        self.game().plan().filter(|_| self.replay.is_some() && self.search.is_none())
    }

    pub(super) fn playback_due(&self) -> Option<Instant> {
        self.playable().and(self.replay.as_ref())?.playback.due()
    }

    pub(super) fn toggle_playback(&mut self) {
        let (solved, timing): (bool, bool) = (self.game().is_solved(), self.game().is_running());
        match (self.playable().map(Plan::remaining), &mut self.replay) {
            (Some(0), _) => {}
            (Some(_), Some(replay)) if replay.playback.due().is_some() => replay.playback.pause(),
            (Some(_), Some(replay)) => {
                replay.playback.play(self.now);
                (replay.begun, self.sheet) = (true, None);
                self.advance_playback();
            }
            _ if self.search.is_some() || solved => {}
            _ if timing => self.pause_timer(),
            _ => self
                .tell("There is nothing to play yet: Search (F5) first, or move a tile to play it yourself."),
        }
    }

    pub(super) fn pause_playback(&mut self) {
        self.replay.iter_mut().for_each(|replay| replay.playback.pause());
    }

    pub(super) fn advance_playback(&mut self) {
        let speed: Speed = self.settings.speed();
        let Some(replay) = self.replay.as_mut().filter(|_| self.search.is_none()) else { return };
        if let Some(slide) = replay.playback.advance(self.history.game_mut(), speed, self.now) {
            self.played(slide, speed.pace().min(LONGEST_SLIDE));
        }
    }

    fn seek(&mut self, position: usize) {
        let Some(from) = self.playable().map(Plan::position) else { return };
        self.pause_playback();
        if let Some(slide) = self.history.game_mut().seek(position, self.now) {
            let is_step: bool = self.playable().is_some_and(|plan| plan.position().abs_diff(from) == 1);
            self.played(slide, if is_step { Speed::default().pace() } else { Duration::ZERO });
        }
    }

    fn played(&mut self, slide: Slide, lasts: Duration) {
        (self.manual, self.game_is_saved, self.notice) = (Manual::default(), false, None);
        self.animate(slide, lasts);
        let length: Option<usize> = self.playable().filter(|plan| plan.remaining() == 0).map(Plan::position);
        let Some(replay) = &mut self.replay else { return };
        replay.begun = true;
        match (length, replay.swap) {
            (Some(length), None) => self.tell(format!("Solved by playback in {}.", words::moves(length))),
            (Some(_), Some([a, b])) => {
                self.tell(format!("This is as near as it gets: tiles {a} and {b} are exchanged."))
            }
            (None, _) => {}
        }
    }

    fn change_speed(&mut self, by: i8) {
        let speed = Speed::new(self.settings.speed().level().saturating_add_signed(by));
        self.settings.speed = speed.level();
        // A move that is already overdue at the old pace would be thousands at the new one.
        if let Some(replay) = self.replay.as_mut().filter(|replay| replay.playback.due().is_some()) {
            replay.playback.play(self.now + speed.pace());
        }
        let rate: String = words::moves(speed.pace().as_secs_f64().recip().round() as usize);
        self.tell(format!(
            "Playback speed {} of {}: {rate} a second.",
            speed.level(),
            Speed::FASTEST.level()
        ));
    }

    fn copy_moves(&mut self) -> Task<super::Message> {
        let Some(plan) = self.game_mut().hint() else { return Task::none() };
        let letters: String = plan.moves().iter().map(|direction| direction.letter()).collect();
        self.tell(format!("Copied {}, each as the way that the tile travels.", words::moves(letters.len())));
        iced::clipboard::write(letters)
    }

    /// Ends the search and the playback. The board stays as it is.
    pub(super) fn stop(&mut self) {
        (self.search, self.replay) = (None, None);
    }

    pub(super) fn stop_and_say_so(&mut self) {
        if self.search.is_some() || (self.replay.is_some() && !self.game().is_solved()) {
            self.tell("Stopped. Move a tile to play on from here, or search again.");
        }
        self.stop();
    }
}

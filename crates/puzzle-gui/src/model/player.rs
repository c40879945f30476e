//! The board player: a board that is moved by hand or plays moves by itself, and what is in motion on it.
//!
//! The game in hand has one, and so do Review, Learn and Solves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use puzzle_core::play::{Change, Game, History, Origin, Plan, Playback, Recording, Run, Slide, Speed};
use puzzle_core::{Direction, Puzzle};

use super::motion::{FRAME, Motion, SLIDE_TIME};
use super::{Command, Env, Seek};

/// Slower playback rests between moves rather than creep.
const LONGEST_SLIDE: Duration = Duration::from_millis(220);
/// How long a picture's missing piece takes to fade in.
const FADE: Duration = Duration::from_millis(700);

pub struct Player {
    history: History,
    playback: Playback,
    pace: Pace,
    motion: Option<Motion>,
    /// When the missing piece begins to fade in.
    solved_at: Option<Instant>,
    now: Instant,
}

enum Pace {
    Steady(Speed),
    AsRecorded(Arc<Recording>),
}

impl Player {
    pub fn new(history: History, now: Instant) -> Self {
        let pace = Pace::Steady(Speed::default());
        Self { history, playback: Playback::default(), pace, motion: None, solved_at: None, now }
    }

    /// A board to play on, for which nothing is kept.
    pub fn of(puzzle: Puzzle, now: Instant) -> Self {
        Self::new(History::new(Game::new(puzzle, Origin::Custom)), now)
    }

    /// At the start of a recording, which plays at the speed at which it was made.
    pub fn replaying(recording: Arc<Recording>, now: Instant) -> Self {
        let mut player = Self::of(recording.puzzle().clone(), now);
        player.load(recording.moves().to_vec(), false);
        Self { pace: Pace::AsRecorded(recording), ..player }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    /// The last time that it was told.
    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn set_time(&mut self, now: Instant) {
        self.now = now;
    }

    /// Begins another game, and keeps this one for Undo.
    pub fn replace(&mut self, game: Game) {
        self.history.replace(game, self.now);
        self.come_to_rest();
    }

    /// Carries out a command that moves tiles by hand, which ends any playback. Other commands do nothing.
    pub fn handle(&mut self, command: Command, env: Env<'_>) -> Option<Change> {
        self.now = env.now;
        let (game, mut share_left) = (self.history.game_mut(), 1.0);
        let change = match command {
            Command::Arrow(arrow) => Change::Slid(game.slide(env.settings.way_of(arrow), env.now)?),
            Command::Slide(run) => {
                share_left -= run.share;
                Change::Slid(game.slide_from(run.end, env.now)?)
            }
            Command::Undo => self.history.undo(env.now)?,
            Command::Redo => self.history.redo(env.now)?,
            Command::Release(run) => {
                self.animate(Some(run), SLIDE_TIME, env);
                return None;
            }
            _ => return None,
        };
        self.come_to_rest();
        if self.next_board() {
            return Some(Change::Switched);
        }
        if let Change::Slid(slide) = change {
            self.animate(Run::after(slide, self.game().board(), share_left), SLIDE_TIME, env);
        }
        Some(change)
    }

    /// Goes on to the next board of a series, if this one is finished. Says whether it did.
    pub fn next_board(&mut self) -> bool {
        let has_next = self.history.game_mut().next_board(self.now);
        if has_next {
            self.come_to_rest();
        }
        has_next
    }

    /// Takes up moves to play, which must be legal on the board as it stands.
    pub fn load(&mut self, moves: Vec<Direction>, is_shortest: bool) {
        self.playback.pause();
        self.history.game_mut().adopt(moves, is_shortest).expect("the moves were found for this board");
    }

    /// How many of the loaded moves have been played.
    pub fn position(&self) -> usize {
        self.game().plan().map_or(0, Plan::position)
    }

    pub fn moves(&self) -> &[Direction] {
        self.game().plan().map_or(&[], Plan::moves)
    }

    /// `None` for a recording.
    pub fn speed(&self) -> Option<Speed> {
        if let Pace::Steady(speed) = self.pace { Some(speed) } else { None }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.pace = Pace::Steady(speed);
        // A move that is already overdue at the old pace would be thousands at the new one.
        if self.is_playing() {
            self.playback.play(self.now + speed.pace());
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.due().is_some()
    }

    /// Plays on, with the next move at this time.
    pub fn play_at(&mut self, due: Instant) {
        self.playback.play(due);
    }

    pub fn pause(&mut self) {
        self.playback.pause();
    }

    /// Carries out a command for moves that are only watched. At their end, they play from the start again.
    pub fn watch(&mut self, command: Command, env: Env<'_>) {
        match (command, command.as_seek()) {
            (_, Some(seek)) => self.seek(seek, env),
            (Command::StartOrPause, _) if self.is_playing() => self.pause(),
            (Command::StartOrPause, _) => {
                if self.position() == self.moves().len() {
                    self.seek(Seek::To(0), env);
                }
                self.play_at(env.now + self.next_wait());
            }
            _ => {}
        }
    }

    /// Pauses, and goes there.
    pub fn seek(&mut self, seek: Seek, env: Env<'_>) {
        let from = self.position();
        let to = seek.target(from, self.moves().len());
        self.now = env.now;
        self.pause();
        let last = self.history.game_mut().seek(to, env.now);
        self.show_played(from, last, SLIDE_TIME, env);
    }

    /// Lets the time pass, and makes the moves that are due.
    pub fn tick(&mut self, env: Env<'_>) {
        let (from, game) = (self.position(), self.history.game_mut());
        let (last, lasts) = match &self.pace {
            Pace::Steady(speed) => {
                (self.playback.advance(game, *speed, env.now), speed.pace().min(LONGEST_SLIDE))
            }
            Pace::AsRecorded(recording) => {
                (self.playback.replay(game, recording.times(), env.now), SLIDE_TIME)
            }
        };
        self.now = env.now;
        self.show_played(from, last, lasts, env);
    }

    /// The run that is on its way.
    pub fn moving(&self) -> Option<Run> {
        self.motion?.at(self.now)
    }

    /// How far the picture's missing piece has faded in.
    pub fn missing_piece(&self) -> f32 {
        let faded = |since: Instant| (self.now - since).div_duration_f32(FADE).min(1.0);
        if self.game().is_solved() { self.solved_at.map_or(1.0, faded) } else { 0.0 }
    }

    /// When it next has something new to draw. At rest it has nothing.
    pub fn next_frame(&self) -> Option<Instant> {
        let soon = self.now + FRAME;
        let is_in_motion = self.moving().is_some() || (self.game().is_solved() && self.missing_piece() < 1.0);
        if is_in_motion { Some(soon) } else { self.playback.due().map(|due| due.max(soon)) }
    }

    fn next_wait(&self) -> Duration {
        let made = self.position();
        match &self.pace {
            Pace::Steady(speed) => speed.pace(),
            Pace::AsRecorded(recording) => recording.time_after(made + 1) - recording.time_after(made),
        }
    }

    fn come_to_rest(&mut self) {
        (self.motion, self.solved_at) = (None, None);
        self.pause();
    }

    /// Animates the moves since a position if they are one slide. More than that just appear.
    fn show_played(&mut self, from: usize, last: Option<Slide>, lasts: Duration, env: Env<'_>) {
        let Some(mut slide) = last else { return };
        let played = &self.moves()[from.min(self.position())..from.max(self.position())];
        let is_one_slide = played.iter().all(|&way| way == played[0]);
        slide.tiles = played.len();
        self.animate(Run::after(slide, self.game().board(), 1.0).filter(|_| is_one_slide), lasts, env);
    }

    fn animate(&mut self, from: Option<Run>, lasts: Duration, env: Env<'_>) {
        let is_on = env.settings.animate;
        self.motion = from.filter(|_| is_on && lasts > FRAME).map(|from| Motion::new(from, env.now, lasts));
        self.solved_at = (is_on && self.game().is_solved()).then_some(env.now + lasts);
    }
}

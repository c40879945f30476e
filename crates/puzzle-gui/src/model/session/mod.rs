//! The game in hand, and what is being done with it.

mod by_hand;
mod copies;
mod finish;
mod hint;
mod playback;
mod search;
mod status;

use std::time::{Duration, Instant};

use puzzle_core::play::{Game, History, Speed, Variant};
use puzzle_core::{Puzzle, Tile};
use puzzle_solvers::Route;

pub use self::finish::{Finish, Par};
use self::hint::Hint;
pub use self::playback::Watch;
pub use self::search::Search;
use super::{Command, Env, Notice, Player};
use crate::i18n::Key;

pub struct Session {
    player: Player,
    activity: Activity,
    /// The shortest way to the goal that is known.
    route: Option<Route>,
    /// If the game cannot be solved, the swap that would mend it. No move changes that it is needed.
    mending_swap: Option<[Tile; 2]>,
    /// The timer was stopped by playback, not by the player, so the board stays in sight.
    was_played_back: bool,
    /// The puzzle of the game whose board the editor has.
    lent: Option<Puzzle>,
    /// The cell under the pointer.
    pointed: Option<usize>,
    is_saved: bool,
}

/// Each owns the job that it waits for, so that turning to another ends the job.
pub enum Activity {
    ByHand(Hint),
    Finished(Finish),
    Searching(Search),
    Watching(Watch),
}

/// What the title ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Playing,
    Paused,
    Searching,
    Found,
    Solved,
}

/// What comes of a change, beyond the game itself.
pub enum Outcome {
    Said(Notice),
    /// The player's own speed of playback is now this.
    SpeedChosen(Speed, Notice),
    /// The player has reached the goal by hand.
    Finished,
}

impl From<Notice> for Option<Outcome> {
    fn from(notice: Notice) -> Self {
        Some(Outcome::Said(notice))
    }
}

impl Session {
    pub fn new(history: History, is_saved: bool, now: Instant) -> Self {
        Self {
            mending_swap: history.game().puzzle().solvability().swap(),
            player: Player::new(history, now),
            activity: Activity::ByHand(Hint::default()),
            route: None,
            was_played_back: false,
            lent: None,
            pointed: None,
            is_saved,
        }
    }

    pub(super) fn obey(&mut self, command: Command, env: Env<'_>) -> Option<Outcome> {
        match command {
            Command::Arrow(_) if self.watched().is_some() => self.seek(command.as_seek()?, env),
            Command::Seek(seek) => self.seek(seek, env),
            Command::Faster(by) => return self.change_speed(by, env),
            // An untouched random board would lose its claim to a record for nothing.
            Command::Restart if self.state() == State::Ready => {}
            Command::Restart => return self.begin(self.game().restarted()),
            Command::StartOrPause => self.start_or_pause(env),
            Command::Uncover => self.uncover(),
            Command::Hint => return self.hint(env),
            // The lessons' method goes by the numbers on the tiles.
            Command::Explain if self.game().pattern().is_some_and(|pattern| !pattern.is_numbered()) => {
                return self.hint(env);
            }
            Command::Explain => return self.explain(),
            Command::Search => return self.search(false, env),
            Command::Solve => return self.search(true, env),
            Command::Stop => return self.stop(),
            Command::Arrow(_) | Command::Slide(_) | Command::Release(_) | Command::Undo | Command::Redo => {
                return self.handle(command, env);
            }
        }
        None
    }

    pub(super) fn tick(&mut self, env: Env<'_>) -> Option<Outcome> {
        match &mut self.activity {
            Activity::ByHand(_) => return self.hear_hint(),
            Activity::Searching(_) => return self.hear_search(env),
            Activity::Finished(finish) => finish.hear_par(),
            Activity::Watching(_) => self.play(|player| player.tick(env)),
        }
        None
    }

    pub(super) fn begin(&mut self, game: Game) -> Option<Outcome> {
        let was_under_way = self.game().has_begun() && !self.game().is_solved();
        self.player.replace(game);
        self.forget_last_game();
        (was_under_way && self.is_solvable()).then(|| Outcome::Said(Notice::news(Key::GameReplaced)))
    }

    /// Takes up another metric, for which no hint or solution of the last one holds.
    pub(super) fn recount(&mut self, env: Env<'_>) -> Option<Outcome> {
        self.route = None;
        match &mut self.activity {
            Activity::Finished(finish) => finish.count(self.player.game(), env),
            Activity::ByHand(hint) => *hint = Hint::explained(hint.advice.take()),
            _ => self.hand_back(),
        }
        None
    }

    /// Stops the timer and the playback while the board is out of sight. Says if the timer was running.
    pub fn look_away(&mut self) -> bool {
        self.player.pause();
        let (was_running, now) = (self.game().is_running(), self.now());
        if was_running {
            self.game_mut().pause(now);
        }
        was_running
    }

    /// Resumes a paused game, since its board is about to be seen.
    pub fn uncover(&mut self) {
        if self.is_covered() {
            let now = self.now();
            self.game_mut().start(now);
        }
    }

    /// For whatever shows the board elsewhere, or takes a copy of it. That is help with a blindfold game.
    pub fn reveal(&mut self) {
        self.uncover();
        if self.game().variant() == Some(Variant::Blindfold) && !self.game().is_solved() {
            self.assist();
        }
    }

    pub fn assist(&mut self) {
        self.game_mut().assist();
        self.mark_earlier_tries();
    }

    pub fn set_time(&mut self, now: Instant) {
        self.player.set_time(now);
    }

    pub fn now(&self) -> Instant {
        self.player.now()
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn history(&self) -> &History {
        self.player.history()
    }

    pub fn game(&self) -> &Game {
        self.player.game()
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn pointed(&self) -> Option<usize> {
        self.pointed
    }

    pub fn is_solvable(&self) -> bool {
        self.mending_swap.is_none()
    }

    pub fn state(&self) -> State {
        match &self.activity {
            Activity::Searching(_) => State::Searching,
            _ if self.game().is_solved() => State::Solved,
            Activity::Watching(_) if self.player.is_playing() => State::Playing,
            Activity::Watching(watch) if watch.has_begun => State::Paused,
            Activity::Watching(_) => State::Found,
            _ if self.game().is_running() => State::Playing,
            _ if self.is_untouched() => State::Ready,
            _ => State::Paused,
        }
    }

    /// A board whose timer the player has stopped is hidden, or it could be studied for a record.
    pub fn is_covered(&self) -> bool {
        let game = self.game();
        !(game.is_running() || game.is_solved() || self.is_untouched() || self.was_played_back)
    }

    /// When the window next has something new to draw. An idle one has nothing.
    pub fn next_frame(&self) -> Option<Instant> {
        let (game, now) = (self.game(), self.now());
        let into_second = Duration::from_nanos(game.elapsed(now).subsec_nanos().into());
        self.player.next_frame().or(game.is_running().then(|| now + Duration::from_secs(1) - into_second))
    }

    pub fn has_changes(&self) -> bool {
        !self.is_saved || self.game().is_running()
    }

    pub fn mark_saved(&mut self) {
        self.is_saved = true;
    }

    fn is_untouched(&self) -> bool {
        !self.game().has_begun() && self.game().elapsed(self.now()).is_zero()
    }

    /// The game, which will be saved again.
    fn game_mut(&mut self) -> &mut Game {
        self.is_saved = false;
        self.player.history_mut().game_mut()
    }

    /// Ends whatever was being done, with its job or its playback.
    fn turn_to(&mut self, activity: Activity) {
        self.player.pause();
        self.activity = activity;
    }

    fn hand_back(&mut self) {
        self.turn_to(Activity::ByHand(Hint::default()));
    }

    fn forget_last_game(&mut self) {
        self.hand_back();
        (self.route, self.pointed, self.was_played_back, self.is_saved) = (None, None, false, false);
        self.mending_swap = self.game().puzzle().solvability().swap();
        self.mark_copied_games();
    }

    fn start_or_pause(&mut self, env: Env<'_>) {
        match &self.activity {
            Activity::Watching(_) => self.toggle_playback(env),
            Activity::Finished(_) => {}
            Activity::ByHand(_) | Activity::Searching(_) => self.toggle_timer(),
        }
    }

    /// Ends the search, the playback or the explaining. The board stays as it is.
    fn stop(&mut self) -> Option<Outcome> {
        if let Activity::ByHand(hint) = &mut self.activity {
            hint.advice = None;
        }
        if !matches!(self.activity, Activity::Searching(_) | Activity::Watching(_)) {
            return None;
        }
        self.hand_back();
        (!self.game().is_solved()).then(|| Outcome::Said(Notice::news(Key::Stopped)))
    }
}

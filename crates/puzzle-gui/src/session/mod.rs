//! The game in hand, and what is being done with it.

mod animation;
mod by_hand;
mod copies;
mod finish;
mod hint;
mod route;
mod search;
mod status;
mod watch;

use std::time::Instant;

use puzzle_core::play::{Game, History, Origin};
use puzzle_core::{Board, Direction, Puzzle, Scrambler, Tile};
use puzzle_solvers::{Solution, SolveError};

use self::animation::Animation;
pub use self::finish::{Finish, Par};
use self::hint::Hint;
pub use self::hint::look_for_solution;
pub use self::route::Route;
pub use self::search::Search;
pub use self::watch::{Transport, Watch};
use crate::action::{Notice, Reply};
use crate::i18n::Key;
use crate::job::Report;
use crate::shared::Shared;
use crate::widget::board::Run;

pub struct Session {
    history: History,
    activity: Activity,
    /// The shortest way to the goal that is known.
    route: Option<Route>,
    /// If the game cannot be solved, the swap that would mend it. No move changes that it is needed.
    mending_swap: Option<[Tile; 2]>,
    /// The timer was stopped by playback, not by the player, so the board stays in sight.
    was_played_back: bool,
    /// The puzzle of the game whose board the editor has.
    lent: Option<Puzzle>,
    animation: Animation,
    /// The cell under the pointer.
    pointed: Option<usize>,
    is_saved: bool,
    /// When the message in hand arrived.
    now: Instant,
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

/// Something that the player does with the game.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Arrow(Direction),
    /// Slides a run, which a drag may have carried part of the way.
    Slide(Run),
    /// Lets a run that was dragged too little spring back.
    Release(Run),
    Undo,
    Redo,
    Restart,
    Uncover,
    /// The timer or, while a solution is being watched, the playback.
    StartOrPause,
    Hint,
    /// A hint by the method of the lessons, which follows the moves until it is stopped.
    Explain,
    Search,
    /// Searches, and plays what it finds.
    Solve,
    Stop,
    Transport(Transport),
}

/// Something that happens to the game by itself.
#[derive(Clone)]
pub enum Message {
    Frame,
    Hover(Option<usize>),
    HintFound(Report<Answer>),
    ParFound(Report<Answer>),
    Searched(Report<search::Event>),
}

pub type Answer = Result<Solution, SolveError>;

/// A game of this seed, or else of a fresh one.
pub fn random_game(goal: Board, chosen_seed: Option<u64>) -> Game {
    let seed = chosen_seed.unwrap_or_else(Scrambler::fresh_seed);
    let origin = if chosen_seed.is_some() { Origin::Seeded(seed) } else { Origin::Random(seed) };
    Game::new(Scrambler::new(goal, seed).shuffle(), origin)
}

impl Session {
    pub fn new(history: History, is_saved: bool) -> Self {
        Self {
            mending_swap: history.game().puzzle().solvability().swap(),
            history,
            activity: Activity::ByHand(Hint::default()),
            route: None,
            was_played_back: false,
            lent: None,
            animation: Animation::default(),
            pointed: None,
            is_saved,
            now: Instant::now(),
        }
    }

    pub fn command(&mut self, command: Command, shared: &Shared) -> Reply<Message> {
        match command {
            Command::Arrow(arrow) => return self.press_arrow(arrow, shared),
            Command::Slide(run) => return self.slide(run, shared),
            Command::Release(run) => self.spring_back(run, shared),
            Command::Undo => return self.retrace(History::undo, shared),
            Command::Redo => return self.retrace(History::redo, shared),
            // An untouched random board would lose its claim to a record for nothing.
            Command::Restart if self.state() == State::Ready => {}
            Command::Restart => return self.begin(self.game().restarted()),
            Command::StartOrPause => self.start_or_pause(shared),
            Command::Uncover => self.uncover(),
            Command::Hint => return self.hint(shared),
            Command::Explain => return self.explain(),
            Command::Search => return self.search(false, shared),
            Command::Solve => return self.search(true, shared),
            Command::Stop => return self.stop(),
            Command::Transport(transport) => return self.steer(transport, shared),
        }
        Reply::none()
    }

    pub fn update(&mut self, message: Message, shared: &Shared) -> Reply<Message> {
        match message {
            Message::Frame => self.advance_playback(shared),
            Message::Hover(cell) => return self.hover(cell, shared),
            Message::HintFound(report) => return self.take_hint(report),
            Message::ParFound(report) => self.take_par(report),
            Message::Searched(report) => return self.hear_search(report, shared),
        }
        Reply::none()
    }

    /// Begins another game, and keeps this one for Undo.
    pub fn begin(&mut self, game: Game) -> Reply<Message> {
        let was_under_way = self.game().moves() > 0 && !self.game().is_solved();
        self.history.replace(game, self.now);
        self.forget_last_game();
        if was_under_way && self.mending_swap.is_none() {
            return Reply::notify(Notice::news(Key::GameReplaced));
        }
        Reply::none()
    }

    /// Takes up another metric, for which no hint or solution of the last one holds.
    pub fn recount(&mut self, shared: &Shared) -> Reply<Message> {
        self.route = None;
        match &mut self.activity {
            Activity::Finished(finish) => return finish.count(self.history.game(), shared),
            Activity::ByHand(hint) => *hint = Hint::explained(hint.advice.take()),
            _ => self.activity = Activity::ByHand(Hint::default()),
        }
        Reply::none()
    }

    /// Stops the timer and the playback while the board is out of sight. Says if the timer was running.
    pub fn look_away(&mut self) -> bool {
        if let Activity::Watching(watch) = &mut self.activity {
            watch.pause();
        }
        let (was_running, now) = (self.game().is_running(), self.now);
        if was_running {
            self.game_mut().pause(now);
        }
        was_running
    }

    /// Resumes a paused game, since its board is about to be seen.
    pub fn uncover(&mut self) {
        if self.is_covered() {
            let now = self.now;
            self.game_mut().start(now);
        }
    }

    pub fn assist(&mut self) {
        self.game_mut().assist();
        self.mark_earlier_tries();
    }

    pub fn set_time(&mut self, now: Instant) {
        self.now = now;
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn game(&self) -> &Game {
        self.history.game()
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
            Activity::Watching(watch) => watch.state(),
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

    pub fn has_changes(&self) -> bool {
        !self.is_saved || self.game().is_running()
    }

    pub fn mark_saved(&mut self) {
        self.is_saved = true;
    }

    fn is_untouched(&self) -> bool {
        self.game().moves() == 0 && self.game().elapsed(self.now).is_zero()
    }

    /// The game, which will be saved again.
    fn game_mut(&mut self) -> &mut Game {
        self.is_saved = false;
        self.history.game_mut()
    }

    fn forget_last_game(&mut self) {
        (self.activity, self.animation) = (Activity::ByHand(Hint::default()), Animation::default());
        (self.route, self.pointed, self.was_played_back, self.is_saved) = (None, None, false, false);
        self.mending_swap = self.game().puzzle().solvability().swap();
        self.mark_copied_games();
    }

    fn start_or_pause(&mut self, shared: &Shared) {
        match &self.activity {
            Activity::Watching(_) => self.toggle_playback(shared),
            Activity::Finished(_) => {}
            Activity::ByHand(_) | Activity::Searching(_) => self.toggle_timer(),
        }
    }

    /// Ends the search, the playback or the explaining. The board stays as it is.
    fn stop(&mut self) -> Reply<Message> {
        if let Activity::ByHand(hint) = &mut self.activity {
            hint.advice = None;
        }
        if !matches!(self.activity, Activity::Searching(_) | Activity::Watching(_)) {
            return Reply::none();
        }
        self.activity = Activity::ByHand(Hint::default());
        if self.game().is_solved() { Reply::none() } else { Reply::notify(Notice::news(Key::Stopped)) }
    }
}

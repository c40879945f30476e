//! All that the window shows and the player changes, with no iced in it.

mod advice;
pub mod calendar;
mod command;
mod engine;
mod games;
mod guiding;
pub mod images;
pub mod job;
mod motion;
mod notice;
pub mod pictures;
mod player;
pub mod reading;
pub mod session;
pub mod strategies;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Instant;

use puzzle_core::Board;
use puzzle_core::files::Levels;
use puzzle_core::picture::Picture;
use puzzle_core::play::{Game, History};
use puzzle_guide::Guide;
use puzzle_solvers::Tables;

pub use self::advice::Advice;
pub use self::command::{Command, Seek};
pub use self::engine::{Answer, Engine, Env};
pub use self::games::random_game;
pub use self::guiding::{Guiding, Tiles};
pub use self::notice::{Notice, Tone};
pub use self::player::Player;
use self::session::{Outcome, Session};
use crate::store::{Feat, Log, Records, Settings, Stored};

pub struct Model {
    pub settings: Settings,
    pub records: Records,
    pub log: Log,
    pub levels: Arc<Levels>,
    pub picture: Option<Arc<Picture>>,
    pub engine: Engine,
    pub session: Session,
    pub guiding: Guiding,
    /// What the status line says until the player next does something.
    pub notice: Option<Notice>,
    /// The goal of the last random game, and so of the next.
    random_goal: Board,
    /// Once there is a result that should not wait for the next autosave: what it adds to the records.
    unsaved: Option<Vec<Feat>>,
}

/// A change to the settings. It is no copy of them, so two changes between frames both hold.
#[derive(Clone)]
pub struct SettingsChange(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl SettingsChange {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

impl Model {
    /// With no `game`, the stored one is resumed.
    pub fn new(
        stored: Stored,
        game: Option<Game>,
        levels: Arc<Levels>,
        tables: Tables,
        now: Instant,
    ) -> Self {
        let Stored { settings, records, history, log, guide, .. } = stored;
        let (is_resumed, random_goal) = (history.is_some() && game.is_none(), Board::standard(settings.size));
        let history = match (history, game) {
            (Some(mut history), Some(game)) => {
                history.replace(game, now);
                history
            }
            (Some(history), None) => history,
            (None, game) => History::new(game.unwrap_or_else(|| random_game(random_goal.clone(), None))),
        };
        let mut model = Self {
            settings,
            records,
            log,
            levels,
            picture: None,
            engine: Engine::new(tables),
            session: Session::new(history, is_resumed, now),
            guiding: Guiding::new(guide.saved.into()),
            notice: None,
            random_goal,
            unsaved: None,
        };
        model.remember_random_goal();
        // It may have been closed in the middle of a search.
        model.with_guide(|_| {});
        model
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn env(&self) -> Env<'_> {
        Env { now: self.session.now(), settings: &self.settings, engine: &self.engine }
    }

    /// Does this with the game in hand.
    pub fn obey(&mut self, command: Command) {
        self.notice = None;
        self.with_session(|session, env| session.obey(command, env));
        self.remember_random_goal();
    }

    /// The pointer has come over this cell, or left the board.
    pub fn hover(&mut self, cell: Option<usize>) {
        if let Some(slide) = self.session.hover(cell, &self.settings) {
            self.obey(slide);
        }
    }

    /// Catches up with the time, and with what jobs have reported.
    pub fn tick(&mut self) {
        self.with_session(Session::tick);
        self.guiding.tick(Env { now: self.session.now(), settings: &self.settings, engine: &self.engine });
        self.notice = self.engine.tick().or(self.notice.take());
    }

    /// Does this in "Solve my puzzle".
    pub fn guide(&mut self, action: puzzle_guide::Action) {
        self.notice = None;
        self.guiding
            .act(action, Env { now: self.session.now(), settings: &self.settings, engine: &self.engine });
    }

    pub fn with_guide<T>(&mut self, change: impl FnOnce(&mut Guide) -> T) -> T {
        self.guiding
            .change(change, Env { now: self.session.now(), settings: &self.settings, engine: &self.engine })
    }

    /// Hands what is left of the solution on show to "Solve my puzzle". Says whether there is one that reaches the goal.
    pub fn follow_solution(&mut self) -> bool {
        let Some((watch, plan)) = self.session.watched() else { return false };
        let (moves, metric) = (plan.moves()[plan.position()..].to_vec(), watch.stats.metric);
        // From the middle of a slide, the rest may not be the fewest slides.
        let is_shortest =
            plan.is_shortest() && (metric == puzzle_core::Metric::Single || plan.position() == 0);
        let puzzle = self.game().remaining();
        let pieces = self
            .picture
            .iter()
            .flat_map(|picture| picture.cut(puzzle.goal(), pictures::piece_side(puzzle.size())));
        let pieces = pieces.map(|piece| puzzle_guide::Image::from(piece).into()).collect();
        self.session.assist();
        self.with_guide(|guide| guide.take_up((&(&puzzle).into(), pieces), &moves, metric, is_shortest))
    }

    pub fn change_settings(&mut self, change: &SettingsChange) {
        let metric = self.settings.metric();
        change.0(&mut self.settings);
        if self.settings.metric() != metric {
            self.with_session(Session::recount);
        }
    }

    pub fn build_tables(&mut self) {
        self.engine.build_tables(self.game().puzzle().goal().clone(), &self.settings);
    }

    pub fn keep(&mut self, feat: Feat) {
        self.records.add(&feat);
        self.unsaved.get_or_insert_default().push(feat);
    }

    pub fn has_unsaved_result(&self) -> bool {
        self.unsaved.is_some()
    }

    pub fn take_unsaved_feats(&mut self) -> Vec<Feat> {
        self.unsaved.take().unwrap_or_default()
    }

    fn with_session(&mut self, change: impl FnOnce(&mut Session, Env<'_>) -> Option<Outcome>) {
        let env = Env { now: self.session.now(), settings: &self.settings, engine: &self.engine };
        match change(&mut self.session, env) {
            Some(Outcome::Said(notice)) => self.notice = Some(notice),
            Some(Outcome::SpeedChosen(speed, notice)) => {
                (self.settings.speed, self.notice) = (speed.level(), Some(notice))
            }
            Some(Outcome::Finished) => {
                let level = games::level_after(&self.levels, self.session.game(), 0);
                let (solve, feat) = self.session.finish(&self.records, level, env);
                self.unsaved.get_or_insert_default();
                solve.into_iter().for_each(|solve| self.log.add(solve));
                feat.into_iter().for_each(|feat| self.keep(feat));
            }
            None => {}
        }
    }
}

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
pub mod splits;
pub mod strategies;
#[cfg(test)]
mod tests;
pub mod variants;

use std::sync::Arc;
use std::time::Instant;

use puzzle_core::files::Levels;
use puzzle_core::picture::Picture;
use puzzle_core::play::{Division, Game, History};
use puzzle_core::{Board, Metric};
use puzzle_guide::Guide;
use puzzle_solvers::Tables;

pub use self::advice::Advice;
pub use self::command::{Command, Seek};
pub use self::engine::{Answer, Engine, Env};
pub use self::games::Draw;
pub use self::guiding::{Guiding, Tiles};
use self::job::Job;
pub use self::notice::{Notice, Tone};
pub use self::player::Player;
use self::session::{Outcome, Session};
use self::splits::Split;
use crate::store::{Feat, Log, Records, Settings, Solve, Stored};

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
    /// The latest in the log, and its splits.
    pub last_solve: Option<(Solve, Vec<Split>)>,
    /// That of the last random game, and so of the next.
    last_draw: Draw,
    /// Finds in the log what the records of an earlier release lack.
    catching_up: Option<Job<Vec<Feat>>>,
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
        let (is_resumed, last_draw) =
            (history.is_some() && game.is_none(), Draw::Goal(Board::standard(settings.size)));
        let history = match (history, game) {
            (Some(mut history), Some(game)) => {
                history.replace(game, now);
                history
            }
            (Some(history), None) => history,
            (None, game) => History::new(game.unwrap_or_else(|| last_draw.clone().game(None))),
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
            last_solve: None,
            last_draw,
            catching_up: None,
            unsaved: None,
        };
        // It may have been closed in the middle of a search.
        model.with_guide(|_| {});
        model.remember_draw();
        model.set_last_solve(model.log.last());
        model.catch_up_with_log();
        model
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// A picture would hide the faces that a pattern is about.
    pub fn picture_on_tiles(&self) -> Option<&Arc<Picture>> {
        self.picture.as_ref().filter(|_| self.game().own_pattern().is_none())
    }

    pub fn env(&self) -> Env<'_> {
        Env { now: self.session.now(), settings: &self.settings, engine: &self.engine }
    }

    /// Does this with the game in hand.
    pub fn obey(&mut self, command: Command) {
        self.notice = None;
        if matches!(command, Command::StartOrPause)
            && self.game().is_finished()
            && self.session.watched().is_none()
        {
            return self.play_next();
        }
        self.with_session(|session, env| session.obey(command, env));
        self.remember_draw();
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
        let feats = self.catching_up.as_ref().and_then(Job::latest);
        feats.into_iter().flatten().for_each(|feat| self.keep(feat));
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
        let is_shortest = plan.is_shortest() && (metric == Metric::Single || plan.position() == 0);
        let (puzzle, goal) = (self.game().remaining_pattern(), self.game().puzzle().goal());
        let pieces = self
            .picture_on_tiles()
            .into_iter()
            .flat_map(|picture| picture.cut(goal, pictures::piece_side(goal.size())));
        let pieces = pieces.map(|piece| puzzle_guide::Image::from(piece).into()).collect();
        self.session.assist();
        self.with_guide(|guide| guide.take_up((&puzzle, pieces), &moves, metric, is_shortest))
    }

    pub fn change_settings(&mut self, change: &SettingsChange) {
        let (metric, colouring) = (self.settings.metric(), self.settings.colouring);
        change.0(&mut self.settings);
        if self.settings.colouring != colouring {
            let last = self.last_solve.take();
            self.set_last_solve(last.map(|(solve, _)| solve));
        }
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

    /// Its splits are by fringe for one who colours the tiles that way, and otherwise by row.
    fn set_last_solve(&mut self, solve: Option<Solve>) {
        let division = self.settings.colouring.bands().unwrap_or(Division::Rows);
        let splits = solve.as_ref().map(|solve| splits::splits(solve, division, self.settings.metric()));
        self.last_solve = solve.zip(splits);
    }

    fn catch_up_with_log(&mut self) {
        let (lacking, log) = (self.records.lacking_best_averages(), self.log.clone());
        self.catching_up = (!lacking.is_empty()).then(|| {
            self.env().spawn(move |reporter| {
                let Ok((logged, _)) = log.list(Metric::Single, || !reporter.is_cancelled()) else {
                    return Vec::new();
                };
                lacking.into_iter().map(|category| Records::best_averages(category, &logged)).collect()
            })
        });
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
                if let Some(solve) = solve {
                    self.log.add(solve.clone());
                    self.set_last_solve(Some(solve));
                }
                feat.into_iter().for_each(|feat| self.keep(feat));
            }
            None => {}
        }
    }
}

//! What every page may read, and only the application changes.

use std::path::PathBuf;
use std::sync::Arc;

use puzzle_core::files::Levels;
use puzzle_core::picture::Picture;
use puzzle_core::play::{Game, Origin};
use puzzle_core::{Board, Level, Metric};
use puzzle_solvers::Context;

use crate::engine::Engine;
use crate::i18n::{Language, Phrase};
use crate::store::{Log, Records, Settings};
use crate::widget::board::Scene;

pub struct Shared {
    pub settings: Settings,
    /// From the command line or the settings. `None` follows the system.
    pub chosen_language: Option<Language>,
    pub records: Records,
    pub log: Log,
    pub levels: Arc<Levels>,
    pub picture: Option<Arc<Picture>>,
    pub engine: Engine,
    pub data_dir: PathBuf,
    /// Physical pixels to a unit of the main window's layout.
    pub scale: f32,
}

impl Shared {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or_else(Language::of_system)
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language().say(phrase)
    }

    pub fn context(&self) -> Context {
        self.engine.context(&self.settings).with_metric(self.settings.metric())
    }

    /// A board of numbers at rest, in the player's colours.
    pub fn scene<'a>(&self, board: &'a Board, goal: &'a Board) -> Scene<'a> {
        Scene::new(board, goal, self.scale, self.settings.colouring)
    }

    /// A level's own par, which counts single tiles.
    pub fn par(&self, level: &Level) -> Option<usize> {
        level.par().filter(|_| self.settings.metric() == Metric::Single)
    }

    /// The level that a game is of.
    pub fn level(&self, game: &Game) -> Option<&Level> {
        self.level_after(game, 0)
    }

    /// The level this many places after the game's.
    pub fn level_after(&self, game: &Game, places: isize) -> Option<&Level> {
        let Origin::Level(id) = game.origin() else { return None };
        let index = self.levels.all().iter().position(|level| level.id() == id)?;
        self.levels.all().get(index.checked_add_signed(places)?)
    }
}

//! The page as it is kept between visits.

use puzzle_core::play::{Game, Origin, Progress};
use puzzle_core::{Board, Puzzle};
use puzzle_guide::words::Language;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Link, Model, Tab};

const VERSION: u32 = 1;

/// What to store, as JSON. It is cheap to take and to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    tab: Tab,
    language: Option<String>,
    link: Option<Link>,
    guide: puzzle_guide::Saved,
    game: SavedGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    start: Board,
    moves: String,
    undone: usize,
}

impl Model {
    /// What to store. Store it again whenever it differs from the last.
    pub fn saved(&self) -> Saved {
        let Progress { moves, undone, .. } = self.play.game.progress(Instant::now());
        Saved {
            version: VERSION,
            tab: self.tab,
            language: self.language.map(|language| language.tag().to_owned()),
            link: self.link.clone(),
            guide: self.guide.saved(),
            game: SavedGame { start: self.play.game.puzzle().start().clone(), moves, undone },
        }
    }

    /// The page as it was stored.
    ///
    /// # Errors
    /// The cause, if the text is damaged or of a later version.
    pub fn restore(json: &str, seed: u64) -> Result<Self, Box<dyn std::error::Error>> {
        let Saved { version, tab, language, link, guide, game } = serde_json::from_str(json)?;
        if version != VERSION {
            return Err(format!("version {version} is not known").into());
        }
        let mut progress = Progress::default();
        (progress.moves, progress.undone) = (game.moves, game.undone);
        let goal = Board::standard(game.start.size());
        let language = language.as_deref().and_then(Language::from_tag);
        let mut model = Self { tab, language, link, guide: guide.into(), ..Self::new(seed) };
        model.play.game = Game::resume(Puzzle::new(game.start, goal)?, Origin::Custom, &progress)?;
        Ok(model)
    }
}

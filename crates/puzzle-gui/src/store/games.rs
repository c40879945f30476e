//! `game.toml`: the game in progress, and the unfinished one that it replaced.

use std::time::{Duration, Instant};

use puzzle_core::play::{Game, History, Origin, Progress, Variant};
use puzzle_core::{Board, FaceBoard, Pattern, PatternPuzzle, Puzzle};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::file::Format;
use super::solve::SolvedBoard;
use super::{millis, playable};
use crate::i18n::{Key, Phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Games {
    game: SavedGame,
    replaced: Option<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    #[serde(deserialize_with = "printed")]
    start: Board,
    #[serde(deserialize_with = "printed")]
    goal: Board,
    moves: String,
    undone: usize,
    elapsed_ms: u64,
    assisted: bool,
    scored: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    logged: bool,
    /// The moves before each slide, and its time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times_ms: Vec<(usize, u64)>,
    variant: Option<String>,
    origin: SavedOrigin,
    pattern: Option<SavedPattern>,
    /// The boards of a series that are solved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<SolvedBoard>,
}

/// What the tiles show, and a goal that more than one board may meet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedPattern {
    start: FaceBoard,
    goal: Pattern,
}

/// The program wrote the board, so any other form is damage.
fn printed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    Board::from_printed(&String::deserialize(deserializer)?).map_err(de::Error::custom)
}

/// Seeds are text, because TOML's integers end at half of their range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum SavedOrigin {
    Random { seed: String },
    Seeded { seed: String },
    Level { id: String },
    Daily { day: u32 },
    Custom,
}

impl Games {
    pub fn of(history: &History, now: Instant) -> Self {
        let unfinished = history.replaced().iter().rfind(|game| game.has_begun() && !game.is_finished());
        Self {
            game: SavedGame::of(history.game(), now),
            replaced: unfinished.map(|game| SavedGame::of(game, now)),
        }
    }

    pub fn resume(&self) -> Option<History> {
        let mut history = History::new(self.replaced.as_ref().unwrap_or(&self.game).resume()?);
        if self.replaced.is_some() {
            history.replace(self.game.resume()?, Instant::now());
        }
        Some(history)
    }
}

impl SavedGame {
    fn of(game: &Game, now: Instant) -> Self {
        let Progress {
            moves,
            undone,
            elapsed,
            assisted,
            scored,
            logged,
            times,
            variant,
            pattern,
            earlier,
            ..
        } = game.progress(now);
        let origin: SavedOrigin = match game.origin() {
            Origin::Random(seed) => SavedOrigin::Random { seed: seed.to_string() },
            Origin::Seeded(seed) => SavedOrigin::Seeded { seed: seed.to_string() },
            Origin::Level(id) => SavedOrigin::Level { id: id.clone() },
            &Origin::Daily(day) => SavedOrigin::Daily { day },
            _ => SavedOrigin::Custom,
        };
        let (start, goal): (Board, Board) = (game.puzzle().start().clone(), game.puzzle().goal().clone());
        let times_ms = times.into_iter().map(|(place, time)| (place, millis(time))).collect();
        Self {
            start,
            goal,
            moves,
            undone,
            elapsed_ms: millis(elapsed),
            assisted,
            scored,
            logged,
            times_ms,
            variant: variant.map(Variant::id),
            origin,
            pattern: pattern.map(|puzzle| SavedPattern {
                start: puzzle.faces_on(puzzle.start()),
                goal: puzzle.goal().clone(),
            }),
            earlier: earlier.iter().map(|board| SolvedBoard::of(board, variant)).collect(),
        }
    }

    fn resume(&self) -> Option<Game> {
        playable(self.start.size()).ok()?;
        let origin: Origin = match &self.origin {
            SavedOrigin::Random { seed } => Origin::Random(seed.parse().ok()?),
            SavedOrigin::Seeded { seed } => Origin::Seeded(seed.parse().ok()?),
            SavedOrigin::Level { id } => Origin::Level(id.clone()),
            &SavedOrigin::Daily { day } => Origin::Daily(day),
            SavedOrigin::Custom => Origin::Custom,
        };
        let mut progress = Progress::default();
        progress.moves.clone_from(&self.moves);
        progress.variant = self.variant.as_deref().map_or(Some(None), |id| Variant::from_id(id).map(Some))?;
        progress.earlier =
            self.earlier.iter().map(|board| board.recording(progress.variant)).collect::<Option<_>>()?;
        progress.pattern =
            self.pattern.clone().map(|saved| PatternPuzzle::new(saved.start, saved.goal)).transpose().ok()?;
        progress.undone = self.undone;
        progress.elapsed = Duration::from_millis(self.elapsed_ms);
        progress.assisted = self.assisted;
        progress.scored = self.scored;
        progress.logged = self.logged;
        progress.times =
            self.times_ms.iter().map(|&(place, time)| (place, Duration::from_millis(time))).collect();
        Game::resume(Puzzle::new(self.start.clone(), self.goal.clone()).ok()?, origin, &progress).ok()
    }
}

impl Format for Games {
    const FILE: &'static str = "game.toml";
    const VERSION: i64 = 1;

    fn check(&self) -> Result<(), Phrase> {
        self.resume().map(drop).ok_or(Key::ImpossibleGame.into())
    }
}

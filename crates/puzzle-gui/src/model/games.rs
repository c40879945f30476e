//! The ways to begin a game.

use puzzle_core::files::Levels;
use puzzle_core::play::{Game, Origin, Variant};
use puzzle_core::{Board, Level, Puzzle, Scrambler, Size};

use super::reading::Stated;
use super::{Model, Notice};
use crate::i18n::phrase;
use crate::store::playable;

/// What a random game is drawn for.
#[derive(Clone)]
pub enum Draw {
    Goal(Board),
    Variant(Variant, Size),
}

impl Draw {
    /// A game of this seed, or else of a fresh one.
    pub fn game(self, chosen_seed: Option<u64>) -> Game {
        let seed = chosen_seed.unwrap_or_else(Scrambler::fresh_seed);
        let origin = if chosen_seed.is_some() { Origin::Seeded(seed) } else { Origin::Random(seed) };
        match self {
            Self::Goal(goal) => Game::new(Scrambler::new(goal, seed).shuffle(), origin),
            Self::Variant(variant, size) => Game::of_variant(variant, size, origin),
        }
    }
}

pub(super) fn level_after<'a>(levels: &'a Levels, game: &Game, places: isize) -> Option<&'a Level> {
    let Origin::Level(id) = game.origin() else { return None };
    let index = levels.all().iter().position(|level| level.id() == id)?;
    levels.all().get(index.checked_add_signed(places)?)
}

impl Model {
    /// The level that the game in hand is of.
    pub fn level(&self) -> Option<&Level> {
        self.level_after(0)
    }

    /// The level this many places after that one.
    pub fn level_after(&self, places: isize) -> Option<&Level> {
        level_after(&self.levels, self.game(), places)
    }

    /// Begins another game, and keeps this one for Undo.
    pub fn begin(&mut self, game: Game) {
        self.notice = None;
        self.with_session(|session, _| session.begin(game));
        self.remember_draw();
    }

    /// Another random board like the last.
    pub fn new_game(&mut self) {
        self.shuffle(self.last_draw.clone(), None);
    }

    pub fn shuffle(&mut self, draw: Draw, seed: Option<u64>) {
        self.begin(draw.game(seed));
        self.settings.size = self.game().puzzle().size();
    }

    /// After a finished game: the next level, or else another random game.
    pub fn play_next(&mut self) {
        match self.level_after(1).map(|level| level.id().to_owned()) {
            Some(id) => _ = self.play_level(&id),
            None => self.new_game(),
        }
    }

    /// A daily board that is under way goes on.
    pub fn play_daily(&mut self, today: u32) {
        let daily = Game::daily(today);
        if self.game().origin() != daily.origin() || self.game().is_solved() {
            self.begin(daily);
        }
    }

    /// Says whether the level can be played here.
    pub fn play_level(&mut self, id: &str) -> bool {
        let Ok(puzzle) = self.levels.find(id).map(|level| level.puzzle().clone()) else { return false };
        let size = playable(puzzle.size());
        match size.clone() {
            Ok(_) => self.begin(Game::new(puzzle, Origin::Level(id.to_owned()))),
            Err(cause) => self.notice = Some(Notice::trouble(phrase!(CannotPlay, cause = cause))),
        }
        size.is_ok()
    }

    /// A board with no goal of its own keeps the one in use, unless that is a level's, a pattern's or of another size.
    pub fn play_stated(&mut self, Stated { board, goal }: Stated) {
        let goal = goal.as_ref().or((self.level().is_none() && self.game().own_pattern().is_none())
            .then_some(self.game().puzzle().goal()));
        let puzzle = goal.and_then(|goal| Puzzle::new(board.clone(), goal.clone()).ok());
        self.begin(Game::new(puzzle.unwrap_or_else(|| Puzzle::standard(board)), Origin::Custom));
    }

    pub(super) fn remember_draw(&mut self) {
        let game = self.session.game();
        if matches!(game.origin(), Origin::Random(_) | Origin::Seeded(_)) {
            let first = game.first_puzzle();
            self.last_draw = game
                .variant()
                .map_or_else(|| Draw::Goal(first.goal().clone()), |it| Draw::Variant(it, first.size()));
        }
    }
}

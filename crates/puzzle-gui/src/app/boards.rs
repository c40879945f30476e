//! Choosing the board to play.

use std::hash::{BuildHasher, RandomState};

use iced::Task;
use iced::advanced::widget::{operate, operation::focusable};
use puzzle_core::notation::GoalChoice;
use puzzle_core::play::{Game, Origin};
use puzzle_core::{Board, Goal, Level, Puzzle, Scrambler, Size, Tile};

use super::animation::Animation;
use super::manual::Manual;
use super::{App, Sheet, State, Tab};
use crate::sizes::{self, SizeFields};
use crate::{reading, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Random,
    Custom,
    Levels,
}

/// The panel's choices for the next board.
pub struct Chooser {
    pub source: Source,
    pub size: SizeFields,
    pub goal: GoalChoice,
    pub seed: String,
    pub shows_more: bool,
    /// Edit was pressed outside custom mode.
    pub offering_custom: bool,
    /// If the game cannot be solved, the swap that would mend it. No move changes that it is needed.
    pub mending_swap: Option<[Tile; 2]>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Source(Source),
    Size(sizes::Edit),
    Square(usize),
    Goal(Goal),
    Seed(String),
    ToggleMore,
    Generate,
    /// Enter in a field, after which the keys go back to the board.
    Submit,
    Restart,
    Level(String),
    Edit,
    AnswerOffer(bool),
    Copy,
    Paste,
    Pasted(Option<String>),
}

impl Chooser {
    pub fn new(size: Size) -> Self {
        Self {
            source: Source::Random,
            size: SizeFields::of(size),
            goal: GoalChoice::default(),
            seed: String::new(),
            shows_more: false,
            offering_custom: false,
            mending_swap: None,
        }
    }
}

/// A seed that is short enough to read out.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// A game of this seed, or else of a fresh one.
pub fn random_game(goal: Board, chosen_seed: Option<u64>) -> Game {
    let seed: u64 = chosen_seed.unwrap_or_else(fresh_seed);
    let origin: Origin = if chosen_seed.is_some() { Origin::Seeded(seed) } else { Origin::Random(seed) };
    Game::new(Scrambler::new(goal, seed).shuffle(), origin)
}

impl App {
    pub(super) fn on_boards(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Source(source) => self.choose_source(source),
            Message::Size(edit) => self.chooser.size.apply(edit),
            Message::Square(side) => {
                (0..2).for_each(|index| self.chooser.size.apply(sizes::Edit::Typed(index, side.to_string())));
                self.generate();
            }
            Message::Goal(goal) => self.chooser.goal = GoalChoice::Named(goal),
            Message::Seed(text) => {
                self.chooser.seed = text.chars().filter(char::is_ascii_digit).take(20).collect()
            }
            Message::ToggleMore => self.chooser.shows_more ^= true,
            Message::Generate => self.generate(),
            Message::Submit => {
                self.generate();
                return operate(focusable::unfocus());
            }
            // An untouched random board would lose its claim to a record for nothing.
            Message::Restart if self.state() == State::Ready => {}
            Message::Restart => self.begin(self.game().restarted()),
            Message::Level(id) => self.play_level(id),
            Message::Edit if self.chooser.source == Source::Custom => return self.open_editor(),
            Message::Edit => (self.chooser.offering_custom, self.tab) = (true, Tab::Game),
            Message::AnswerOffer(false) => self.chooser.offering_custom = false,
            Message::AnswerOffer(true) => {
                self.choose_source(Source::Custom);
                return self.open_editor();
            }
            Message::Copy => {
                self.tell("Copied the board.");
                return iced::clipboard::write(self.game().board().to_string());
            }
            Message::Paste => {
                return iced::clipboard::read().map(|text| super::Message::Boards(Message::Pasted(text)));
            }
            Message::Pasted(text) => self.paste(&text.unwrap_or_default()),
        }
        Task::none()
    }

    fn choose_source(&mut self, source: Source) {
        (self.chooser.source, self.chooser.offering_custom) = (source, false);
        self.show((source == Source::Levels).then_some(Sheet::Levels));
    }

    fn generate(&mut self) {
        let size: Size = match self.chooser.size.size() {
            Ok(size) => size,
            Err(problem) => return self.warn(problem),
        };
        let typed: Option<&String> = Some(&self.chooser.seed).filter(|seed| !seed.is_empty());
        let Ok(seed) = typed.map(|seed| seed.parse()).transpose() else {
            return self.warn(format!("A seed is a whole number up to {}.", u64::MAX));
        };
        self.chooser.seed.clear();
        self.settings.size = size;
        self.begin(random_game(
            self.chooser.goal.board(size).unwrap_or_else(|_| Board::standard(size)),
            seed,
        ));
    }

    fn play_level(&mut self, id: String) {
        let Ok(level) = self.levels.find(&id) else { return };
        match sizes::playable(level.puzzle().size()) {
            Ok(_) => self.begin(Game::new(level.puzzle().clone(), Origin::Level(id))),
            Err(problem) => self.warn(words::sentence(problem)),
        }
    }

    /// The level being played.
    pub fn level(&self) -> Option<&Level> {
        self.level_after(0)
    }

    /// The level this many places after the one being played.
    pub fn level_after(&self, places: isize) -> Option<&Level> {
        let Origin::Level(id) = self.game().origin() else { return None };
        let index: usize = self.levels.all().iter().position(|level| level.id() == id)?;
        self.levels.all().get(index.checked_add_signed(places)?)
    }

    fn paste(&mut self, text: &str) {
        match reading::board_from_text(text, self.game().puzzle().size()) {
            Ok(board) => self.play_custom(board),
            Err(problem) => self.warn(format!("Nothing was pasted. {}", words::sentence(problem))),
        }
    }

    /// The board keeps the goal in use, unless that is a level's or of another size.
    pub(super) fn play_custom(&mut self, board: Board) {
        let goal: Option<&Board> = self.level().is_none().then_some(self.game().puzzle().goal());
        let puzzle: Option<Puzzle> = goal.and_then(|goal| Puzzle::new(board.clone(), goal.clone()).ok());
        self.begin(Game::new(puzzle.unwrap_or_else(|| Puzzle::standard(board)), Origin::Custom));
    }

    pub(super) fn begin(&mut self, game: Game) {
        let interrupted: bool = self.game().moves() > 0 && !self.game().is_solved();
        self.history.replace(game, self.now);
        self.game_changed();
        if interrupted && self.notice.is_none() {
            self.tell("New board. Undo brings back the game that it replaced.");
        }
    }

    /// Drops all that belonged to the game before, and makes the panel agree with this one.
    pub(super) fn game_changed(&mut self) {
        self.stop();
        (self.manual, self.animation) = (Manual::default(), Animation::default());
        (self.sheet, self.notice, self.game_is_saved) = (None, None, false);
        let (puzzle, chooser) = (self.history.game().puzzle(), &mut self.chooser);
        chooser.source = match self.history.game().origin() {
            Origin::Random(_) | Origin::Seeded(_) => Source::Random,
            Origin::Level(_) => Source::Levels,
            _ => Source::Custom,
        };
        if chooser.source == Source::Random {
            (chooser.size, chooser.goal) = (SizeFields::of(puzzle.size()), puzzle.goal().into());
        }
        (chooser.offering_custom, chooser.mending_swap) = (false, puzzle.solvability().swap());
        self.warn_if_unsolvable();
        self.check_tables();
    }

    pub(super) fn warn_if_unsolvable(&mut self) -> bool {
        let Some([a, b]) = self.chooser.mending_swap else { return false };
        let goal: String = words::goal(self.game().puzzle().goal());
        self.warn(format!(
            "This board cannot reach {goal}. Exchanging tiles {a} and {b} in the editor mends it, \
             and Search finds the nearest result."
        ));
        true
    }
}

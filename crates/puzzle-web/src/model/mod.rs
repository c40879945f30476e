//! What the page holds, with no browser in it.

mod job;
mod link;
mod play;
mod saved;

use puzzle_core::Direction;
use puzzle_guide::view::View;
use puzzle_guide::words::{Key, Language, Phrase};
use puzzle_guide::{Action, Guide, Reply, Step};
use serde::{Deserialize, Serialize};

pub use self::job::{Job, context};
pub use self::link::Link;
pub use self::play::Play;
pub use self::saved::Saved;

/// A section of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    /// Solve my puzzle.
    #[default]
    Solve,
    /// A random board.
    Play,
}

/// Both sections, and which is on show.
#[derive(Debug)]
pub struct Model {
    /// The section that is drawn and takes actions.
    pub tab: Tab,
    /// The language, if one was chosen over the browser's.
    pub language: Option<Language>,
    guide: Guide,
    play: Play,
    /// The guide's puzzle. It stays at the first board while the moves are followed.
    link: Option<Link>,
}

impl Model {
    /// A first visit. The seed gives the random boards.
    pub fn new(seed: u64) -> Self {
        Self { tab: Tab::Solve, language: None, guide: Guide::default(), play: Play::new(seed), link: None }
    }

    /// The flow of [`Tab::Solve`].
    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    /// The game of [`Tab::Play`].
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// What to draw.
    pub fn view(&self) -> View {
        match self.tab {
            Tab::Play => self.play.view(),
            Tab::Solve => {
                let view = self.guide.view();
                // The window's words are for a clipboard, and leave out the camera.
                match view.prompt.key {
                    Key::GuideGive => View { prompt: Key::WebGive.into(), ..view },
                    Key::GuideWantsPicture => View { prompt: Key::WebWantsPicture.into(), ..view },
                    _ => view,
                }
            }
        }
    }

    /// Does what a person asked. An image or a whole puzzle is for the guide, wherever it is given.
    pub fn act(&mut self, action: Action) {
        if matches!(action, Action::Image(..) | Action::Open { .. }) {
            self.tab = Tab::Solve;
        }
        if self.tab == Tab::Play {
            return self.play.act(action);
        }
        let is_along_moves = self.guide.follow().is_some()
            && matches!(action, Action::Continue | Action::Back | Action::Seek(_) | Action::Tap(_));
        self.guide.act(action);
        if !is_along_moves {
            self.update_link();
        }
    }

    /// What an arrow key does, if anything.
    pub fn arrow_key(&self, direction: Direction) -> Option<Action> {
        match (self.tab, direction) {
            (Tab::Play, _) => self.play.tap_towards(direction),
            (Tab::Solve, Direction::Right) => self.guide.follow().map(|_| Action::Continue),
            (Tab::Solve, Direction::Left) => self.guide.follow().map(|_| Action::Back),
            (Tab::Solve, _) => None,
        }
    }

    /// Takes news of the [job](Self::job).
    pub fn receive(&mut self, reply: Reply) {
        match self.tab {
            Tab::Solve => {
                self.guide.receive(reply);
                self.update_link();
            }
            Tab::Play => self.play.receive(reply),
        }
    }

    /// Shows why something failed, until the next action.
    pub fn complain(&mut self, fault: Phrase) {
        match self.tab {
            Tab::Solve => self.guide.complain(fault),
            Tab::Play => self.play.complain(fault),
        }
    }

    /// What the address should say.
    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref().filter(|_| self.tab == Tab::Solve)
    }

    /// Opens a link. That of the puzzle in hand changes nothing, so a reload keeps its pieces and its place.
    pub fn open(&mut self, link: Link) {
        self.tab = Tab::Solve;
        if self.link.as_ref() != Some(&link) {
            self.act(Action::Open { board: link.board, goal: link.goal });
        }
    }

    fn update_link(&mut self) {
        let puzzle = self.guide.puzzle().filter(|_| !matches!(self.guide.step(), Step::Give | Step::Corners));
        self.link = puzzle.map(|(board, goal)| Link { board: board.to_string(), goal: goal.to_string() });
    }
}

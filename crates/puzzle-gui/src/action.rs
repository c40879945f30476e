//! What a page or the session asks of the application.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;
use puzzle_core::files::Levels;
use puzzle_core::{Board, Puzzle};

use crate::i18n::{Language, Phrase};
use crate::screen::Place;
use crate::session::Command;
use crate::store::{Feat, PictureSource, Settings, Solve};

#[derive(Clone)]
pub enum Action {
    /// Goes back to the board, and does this with the game.
    Command(Command),
    Open(Place),
    Close,
    /// Another random board like the last.
    NewGame,
    Shuffle {
        goal: Board,
        seed: Option<u64>,
    },
    PlayLevel(String),
    PlayDaily,
    PlayCustom(Puzzle),
    Edit,
    Copy,
    Paste,
    OpenFile(PathBuf),
    ChoosePicture(Option<PictureSource>),
    /// `None` follows the system.
    ChooseLanguage(Option<Language>),
    Set(Arc<dyn Fn(&mut Settings) + Send + Sync>),
    Keep(Feat),
    Log(Solve),
    /// The player has been shown something that helps with the game.
    Assist,
    ReplaceLevels(Arc<Levels>),
    BuildTables,
    CancelTables,
    Notify(Notice),
}

impl Action {
    pub fn set(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self::Set(Arc::new(change))
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// What the status line says.
#[derive(Clone, Debug)]
pub struct Notice {
    pub phrase: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// What could be done next.
    Prompt,
    News,
    Trouble,
}

impl Notice {
    pub fn prompt(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::Prompt }
    }

    pub fn news(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::News }
    }

    pub fn trouble(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), tone: Tone::Trouble }
    }
}

/// What comes of a message: work that reports back to its sender, and actions for the application.
#[must_use]
pub struct Reply<Message> {
    pub task: Task<Message>,
    pub actions: Vec<Action>,
}

impl<Message: Send + 'static> Reply<Message> {
    pub fn none() -> Self {
        Self::run(Task::none())
    }

    pub fn run(task: Task<Message>) -> Self {
        Self { task, actions: Vec::new() }
    }

    pub fn act(action: Action) -> Self {
        Self::none().and(action)
    }

    pub fn notify(notice: Notice) -> Self {
        Self::act(Action::Notify(notice))
    }

    pub fn and(mut self, action: impl Into<Option<Action>>) -> Self {
        self.actions.extend(action.into());
        self
    }

    pub fn map<Outer: Send + 'static>(self, wrap: fn(Message) -> Outer) -> Reply<Outer> {
        Reply { task: self.task.map(wrap), actions: self.actions }
    }
}

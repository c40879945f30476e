//! The application: it routes messages, and carries out the actions that come back.

mod actions;
mod keys;
mod loading;
mod saving;
mod windows;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use iced::{Task, window};
use puzzle_core::Board;
use puzzle_core::files::Levels;
use puzzle_core::play::{Game, History};
use puzzle_solvers::Tables;

use self::loading::{Loaded, Loading};
use self::saving::Saving;
use crate::action::{Action, Notice, Reply};
use crate::engine::{BuildEvent, Engine};
use crate::i18n::Language;
use crate::job::Report;
use crate::screen::editor::{self, Editor};
use crate::screen::{OpenPage, PageMessage};
use crate::session::{self, Session, random_game};
use crate::shared::Shared;
use crate::store::{PictureSource, Receipt, Store};

/// What the program starts from.
#[derive(Clone)]
pub struct Launch {
    /// With `None`, the last game is resumed.
    pub game: Option<Game>,
    pub picture: Option<PathBuf>,
    pub language: Option<Language>,
    pub levels: Arc<Levels>,
    pub data_dir: PathBuf,
    pub tables: Tables,
}

pub struct App {
    pub shared: Shared,
    pub session: Session,
    /// The page that has the board's place, and whether the timer runs again when it is left.
    pub page: Option<(OpenPage, bool)>,
    pub editor: Option<(window::Id, Editor)>,
    /// The goal of the last random game, and so of the next.
    random_goal: Board,
    /// What the status line says until the player next does something.
    notice: Option<Notice>,
    loading: Option<Loading>,
    saving: Saving,
    pub main_window: window::Id,
    system_is_dark: bool,
}

#[derive(Clone)]
pub enum Message {
    Act(Action),
    /// A key's action, unless the open page has its own use for it.
    Shortcut(Action),
    Letter(keys::Letter),
    Session(session::Message),
    Page(PageMessage),
    Editor(editor::Message),
    Pasted(Option<String>),
    Loaded(Report<Loaded>),
    Building(Report<BuildEvent>),
    Autosave,
    Saved(Option<Receipt>),
    Dismiss,
    Escape,
    Resized(iced::Size),
    Rescaled(f32),
    SystemTheme(iced::theme::Mode),
    Quit,
}

impl App {
    /// The application without its window, and the loading that it has begun.
    pub fn new(launch: Launch) -> (Self, Task<Message>) {
        let (store, stored) = Store::open(launch.data_dir.clone());
        let (settings, is_resumed) = (stored.settings, stored.history.is_some() && launch.game.is_none());
        let history = match (stored.history, launch.game) {
            (Some(mut history), Some(game)) => {
                history.replace(game, Instant::now());
                history
            }
            (Some(history), None) => history,
            (None, game) => {
                History::new(game.unwrap_or_else(|| random_game(Board::standard(settings.size), None)))
            }
        };
        let picture = launch.picture.map(PictureSource::File).or(settings.picture.clone());
        let mut app = Self {
            random_goal: Board::standard(settings.size),
            saving: Saving::new(store, settings.clone(), stored.problems),
            shared: Shared {
                chosen_language: launch
                    .language
                    .or(settings.language.as_deref().and_then(Language::from_tag)),
                settings,
                records: stored.records,
                log: stored.log,
                levels: launch.levels,
                picture: None,
                engine: Engine::new(launch.tables),
                data_dir: launch.data_dir,
                scale: 1.0,
            },
            session: Session::new(history, is_resumed),
            page: None,
            editor: None,
            notice: None,
            loading: None,
            main_window: window::Id::unique(),
            system_is_dark: false,
        };
        app.remember_random_goal();
        app.saving.report_broken(&app.shared.levels);
        let loading = picture.map_or_else(Task::none, |source| app.load_picture(source));
        (app, loading)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.session.set_time(Instant::now());
        match message {
            Message::Act(action) => return self.perform(action),
            Message::Shortcut(action) => return self.take_shortcut(action),
            Message::Letter(letter) => {
                let action = letter.action(self.shared.settings.move_keys);
                return action.map_or_else(Task::none, |action| self.take_shortcut(action));
            }
            Message::Session(message) => {
                let reply = self.session.update(message, &self.shared);
                return self.follow(reply.map(Message::Session));
            }
            Message::Page(message) => {
                let Some((page, _)) = &mut self.page else { return Task::none() };
                let reply = page.update(message, &self.shared);
                return self.follow(reply.map(Message::Page));
            }
            Message::Editor(message) => return self.edit(message),
            Message::Pasted(text) => return self.paste(&text.unwrap_or_default()),
            Message::Loaded(report) => return self.take_loaded(report),
            Message::Building(report) => self.notice = self.shared.engine.hear(report).or(self.notice.take()),
            Message::Autosave => return self.autosave(),
            Message::Saved(receipt) => self.take_receipt(receipt),
            Message::Dismiss => self.saving.dismiss_alert(),
            Message::Escape if self.page.is_some() => return self.perform(Action::Close),
            Message::Escape => return self.perform(session::Command::Stop.into()),
            Message::Resized(size) => {
                self.shared.settings.window = Some([size.width as u16, size.height as u16])
            }
            Message::Rescaled(scale) => self.shared.scale = scale,
            Message::SystemTheme(mode) => self.system_is_dark = mode == iced::theme::Mode::Dark,
            Message::Quit => return self.quit(),
        }
        Task::none()
    }

    fn take_shortcut(&mut self, action: Action) -> Task<Message> {
        let for_page = match action {
            // It searches the game's board from anywhere.
            Action::Command(session::Command::Search) => None,
            Action::Command(command) => self.place().and_then(|place| place.on_key(command)),
            _ => None,
        };
        self.update(for_page.map_or(Message::Act(action), Message::Page))
    }

    fn follow(&mut self, reply: Reply<Message>) -> Task<Message> {
        let tasks: Vec<_> = reply.actions.into_iter().map(|action| self.perform(action)).collect();
        Task::batch(tasks.into_iter().chain([reply.task]))
    }
}

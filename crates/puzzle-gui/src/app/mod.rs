//! The application: the one place that knows every page. It turns their events into changes and tasks.

mod actions;
mod events;
mod frame;
mod images;
mod keys;
pub mod launch;
mod loading;
mod pages;
pub mod probe;
mod saving;
mod small;
mod windows;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use iced::{Task, window};
use puzzle_core::files::Levels;
use puzzle_core::play::Game;
use puzzle_solvers::Tables;

pub use self::actions::Action;
use self::images::Intake;
use self::loading::Loading;
pub use self::pages::{Page, PageMessage, Place};
use self::saving::Saving;
use self::small::Small;
use crate::i18n::Language;
use crate::model::{Command, Model};
use crate::screen::editor::{self, Editor};
use crate::screen::guide;
use crate::screen::lab::Lab;
use crate::screen::parts::Look;
use crate::store::{Receipt, Store};

/// What the program starts from.
#[derive(Clone)]
pub struct Launch {
    /// With `None`, the last game is resumed.
    pub game: Option<Game>,
    pub picture: Option<PathBuf>,
    /// An image of a puzzle to solve.
    pub screenshot: Option<PathBuf>,
    pub language: Option<Language>,
    pub levels: Arc<Levels>,
    pub data_dir: PathBuf,
    pub tables: Tables,
}

pub struct App {
    pub model: Model,
    /// The page that has the board's place.
    pub page: Option<Page>,
    /// The timer was stopped for that page, and runs again when it is left.
    is_paused_for_page: bool,
    /// The Lab as it was left.
    lab: Option<Box<Lab>>,
    pub editor: Option<(window::Id, Editor)>,
    loading: Option<Loading>,
    pub intake: Intake,
    small: Small,
    saving: Saving,
    data_dir: PathBuf,
    /// From the command line or the settings. `None` follows the system.
    pub chosen_language: Option<Language>,
    pub main_window: window::Id,
    /// Physical pixels to a unit of the main window's layout.
    pub scale: f32,
    system_is_dark: bool,
}

#[derive(Clone)]
pub enum Message {
    Act(Action),
    /// A key's action, unless the open page has its own use for it.
    Shortcut(Action),
    Letter(keys::Letter),
    Page(PageMessage),
    Editor(editor::Message),
    /// A frame is due, or a job has reported.
    Tick,
    Pasted(Option<String>),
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
        let (store, mut stored) = Store::open(launch.data_dir.clone());
        let is_guiding = launch.screenshot.is_some()
            || (stored.guide.is_open && launch.game.is_none() && launch.picture.is_none());
        let picture = launch.picture.map(loading::file).or(stored.settings.picture.clone());
        let mut app = Self {
            saving: Saving::new(
                store,
                stored.settings.clone(),
                stored.guide.clone(),
                std::mem::take(&mut stored.problems),
            ),
            chosen_language: launch.language.or(stored
                .settings
                .language
                .as_deref()
                .and_then(Language::from_tag)),
            model: Model::new(stored, launch.game, launch.levels, launch.tables, Instant::now()),
            page: None,
            is_paused_for_page: false,
            lab: None,
            editor: None,
            loading: None,
            // A test must not read the clipboard of whoever runs it.
            intake: Intake::new(if cfg!(test) { || None } else { crate::model::images::from_clipboard }),
            small: Small::default(),
            data_dir: launch.data_dir,
            main_window: window::Id::unique(),
            scale: 1.0,
            system_is_dark: false,
        };
        app.saving.report_broken(&app.model.levels);
        picture.into_iter().for_each(|source| app.load_picture(source));

        app.page = is_guiding.then_some(Page::Guide);
        launch.screenshot.into_iter().for_each(|path| app.open_screenshot(path));
        let loading = app.listen_to_jobs();
        (app, loading)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.model.session.set_time(Instant::now());
        let task = self.route(message);
        let saving = if self.model.has_unsaved_result() { self.save() } else { Task::none() };
        Task::batch([task, saving, self.fit_page(), self.listen_to_jobs()])
    }

    pub fn look(&self) -> Look {
        let (settings, language) =
            (&self.model.settings, self.chosen_language.unwrap_or_else(Language::of_system));
        Look { language, colouring: settings.colouring, metric: settings.metric(), scale: self.scale }
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Act(action) => return self.perform(action),
            Message::Shortcut(action) => return self.take_shortcut(action),
            Message::Letter(letter) => {
                let action = letter.action(self.model.settings.move_keys);
                return action.map_or_else(Task::none, |action| self.take_shortcut(action));
            }
            Message::Page(message) => return self.update_page(message),
            Message::Editor(message) => return self.edit(message),
            Message::Tick => {
                self.model.tick();
                self.tick_loading();
                return Task::batch([self.tick_intake(), self.tick_page()]);
            }
            Message::Pasted(text) => self.paste(&text.unwrap_or_default()),
            Message::Autosave => return self.autosave(),
            Message::Saved(receipt) => self.take_receipt(receipt),
            Message::Dismiss => self.saving.dismiss_alert(),
            Message::Escape if self.intake.is_asking() => return self.use_image(None),
            Message::Escape
                if self.place() == Some(Place::Guide) && self.model.guiding.guide().request().is_some() =>
            {
                self.model.guide(puzzle_guide::Action::Stop)
            }
            Message::Escape if self.page.is_some() => return self.perform(Action::Close),
            Message::Escape => return self.perform(Command::Stop.into()),
            Message::Resized(size) => self.note_size(size),
            Message::Rescaled(scale) => self.scale = scale,
            Message::SystemTheme(mode) => self.system_is_dark = mode == iced::theme::Mode::Dark,
            Message::Quit => return self.quit(),
        }
        Task::none()
    }

    fn take_shortcut(&mut self, action: Action) -> Task<Message> {
        // Someone who is following moves may type into this window by mistake for their game's.
        if self.place() == Some(Place::Guide)
            && !matches!(action, Action::Paste | Action::Copy | Action::Open(Place::Open | Place::Keys))
        {
            if let Action::Command(command) = action {
                guide::on_key(self.model.guiding.guide(), command)
                    .into_iter()
                    .for_each(|action| self.model.guide(action));
            }
            return Task::none();
        }
        let for_page = match action {
            // It searches the game's board from anywhere.
            Action::Command(Command::Search) => None,
            Action::Command(command) => self.page.as_ref().and_then(|page| page.on_key(command)),
            _ => None,
        };
        self.route(for_page.map_or(Message::Act(action), Message::Page))
    }

    /// Has each report of the jobs that were just started bring a tick.
    fn listen_to_jobs(&self) -> Task<Message> {
        let wakeups = self.model.engine.jobs.take_wakeups();
        Task::batch(wakeups.into_iter().map(|wakeups| Task::run(wakeups, |()| Message::Tick)))
    }
}

//! The state of the program, and how messages change it. Each module here handles one kind of message.

mod animation;
pub mod automatic;
pub mod boards;
pub mod files;
pub mod keys;
pub mod manual;
mod saving;
pub mod search;
pub mod tables;
mod windows;

use std::path::PathBuf;
use std::time::Instant;

use iced::{Task, Theme, window};
use puzzle_core::Board;
use puzzle_core::files::Levels;
use puzzle_core::play::{Game, History};
use puzzle_solvers::{CancelToken, Context, Tables};

use crate::editor::{self, Editor};
use crate::store::{Settings, Store};
use crate::theme;
pub use boards::random_game;

/// What the program starts from.
#[derive(Clone)]
pub struct Launch {
    /// With `None`, the last game is resumed.
    pub game: Option<Game>,
    pub picture: Option<PathBuf>,
    pub levels: Levels,
    pub data_dir: PathBuf,
    pub tables: Tables,
}

pub struct App {
    /// When the message in hand arrived.
    pub now: Instant,
    pub history: History,
    pub settings: Settings,
    pub store: Store,
    pub levels: Levels,
    pub mode: Mode,
    pub chooser: boards::Chooser,
    pub manual: manual::Manual,
    pub search: Option<search::Search>,
    pub comparison: Option<search::Comparison>,
    pub replay: Option<automatic::Replay>,
    pub tables: tables::LargeTables,
    pub files: files::Files,
    pub tab: Tab,
    pub sheet: Option<Sheet>,
    pub notice: Option<Notice>,
    /// Problems that stay on show until they are dismissed.
    pub alerts: Vec<String>,
    pub editor: Option<(window::Id, Editor)>,
    pub scale: f32,
    pub main_window: window::Id,
    animation: animation::Animation,
    alerted: Vec<String>,
    saved_settings: Settings,
    game_is_saved: bool,
    data_dir: PathBuf,
    system_is_dark: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Manual(manual::Message),
    Automatic(automatic::Message),
    Search(search::Message),
    Tables(tables::Message),
    Boards(boards::Message),
    Files(files::Message),
    Editor(editor::Message),
    /// Space: the timer or the playback, by the mode.
    StartOrPause,
    Mode(Mode),
    Set(Box<Settings>),
    Tab(Tab),
    Sheet(Option<Sheet>),
    Escape,
    Dismiss,
    Frame,
    Autosave,
    Rescaled(f32),
    SystemTheme(iced::theme::Mode),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Manual,
    Automatic,
}

/// What the title ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Playing,
    Paused,
    Searching,
    Found,
    Solved,
}

/// A page of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Game,
    Picture,
    Options,
}

/// A page that takes the board's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Levels,
    Compare,
    Records,
    Keys,
    Open,
}

/// What the status line says until the next thing happens.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub is_trouble: bool,
}

impl App {
    /// The application without its window, and the loading that it has begun.
    pub fn new(launch: Launch) -> (Self, Task<Message>) {
        let (store, settings, saved) = Store::open(launch.data_dir.clone());
        let (now, resumed): (Instant, bool) = (Instant::now(), saved.is_some() && launch.game.is_none());
        let history: History = match (saved, launch.game) {
            (Some(mut history), Some(game)) => {
                history.replace(game, now);
                history
            }
            (Some(history), None) => history,
            (None, Some(game)) => History::new(game),
            (None, None) => History::new(random_game(Board::standard(settings.size), None)),
        };
        let mut app = Self {
            now,
            history,
            chooser: boards::Chooser::new(settings.size),
            saved_settings: settings.clone(),
            settings,
            store,
            levels: launch.levels,
            mode: Mode::Manual,
            manual: manual::Manual::default(),
            search: None,
            comparison: None,
            replay: None,
            tables: tables::LargeTables::new(launch.tables),
            files: files::Files::default(),
            tab: Tab::Game,
            sheet: None,
            notice: None,
            alerts: Vec::new(),
            editor: None,
            scale: 1.0,
            main_window: window::Id::unique(),
            animation: animation::Animation::default(),
            alerted: Vec::new(),
            game_is_saved: false,
            data_dir: launch.data_dir,
            system_is_dark: false,
        };
        app.game_changed();
        app.game_is_saved = resumed;
        app.collect_problems();
        let picture: Task<Message> = app.load_first_picture(launch.picture);
        (app, picture)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.now = Instant::now();
        let task: Task<Message> = self.handle(message);
        self.collect_problems();
        task
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Manual(message) => return self.on_manual(message),
            Message::Automatic(message) => return self.on_automatic(message),
            Message::Search(message) => return self.on_search(message),
            Message::Tables(message) => return self.on_tables(message),
            Message::Boards(message) => return self.on_boards(message),
            Message::Files(message) => return self.on_files(message),
            Message::Editor(message) => return self.on_editor(message),
            Message::StartOrPause if self.mode == Mode::Manual => self.toggle_timer(),
            Message::StartOrPause => self.toggle_playback(),
            Message::Mode(mode) => self.switch_mode(mode),
            Message::Set(settings) => {
                self.settings = *settings;
                self.check_tables();
            }
            Message::Tab(tab) => {
                self.tab = tab;
                return self.load_gallery();
            }
            Message::Sheet(sheet) => self.show(sheet),
            Message::Escape => self.escape(),
            Message::Dismiss => self.alerts = self.alerts.split_off(self.alerts.len().min(1)),
            Message::Frame => self.advance_playback(),
            Message::Autosave => self.autosave(),
            Message::Rescaled(scale) => self.scale = scale,
            Message::SystemTheme(mode) => self.system_is_dark = mode == iced::theme::Mode::Dark,
            Message::Quit => return self.quit(),
        }
        Task::none()
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    /// The game, which will be saved again.
    fn game_mut(&mut self) -> &mut Game {
        self.game_is_saved = false;
        self.history.game_mut()
    }

    pub fn state(&self) -> State {
        let game: &Game = self.game();
        match &self.replay {
            _ if self.search.is_some() => State::Searching,
            _ if game.is_solved() => State::Solved,
            Some(replay) => replay.state(),
            None if game.is_running() => State::Playing,
            None if game.moves() == 0 && game.elapsed(self.now).is_zero() => State::Ready,
            None => State::Paused,
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_trouble: false });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_trouble: true });
    }

    fn pause_timer(&mut self) {
        if self.game().is_running() {
            let now: Instant = self.now;
            self.game_mut().pause(now);
        }
    }

    fn switch_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.stop();
            self.pause_timer();
            (self.mode, self.notice) = (mode, None);
            self.check_tables();
        }
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        if matches!(sheet, Some(Sheet::Levels | Sheet::Records)) {
            self.levels = Levels::load(Some(&self.data_dir));
            self.store.refresh_records();
        }
        if sheet.is_some() {
            self.pause_timer();
            self.pause_playback();
            self.notice = None;
        } else if self.sheet == Some(Sheet::Compare) {
            self.search = None;
        }
        self.sheet = sheet;
    }

    /// Backs out of one thing: a page, else the search or playback.
    fn escape(&mut self) {
        self.chooser.offering_custom = false;
        if self.sheet.is_none() || self.search.is_some() {
            self.stop_and_say_so();
        } else {
            self.show(None);
        }
    }

    /// The settings for a search or a table build that this token cancels.
    fn context(&self) -> impl FnOnce(&CancelToken) -> Context + use<> {
        let context = Context::new().with_tables(self.tables.store.clone());
        let context: Context = context.with_memory_limit(self.settings.memory_limit());
        |cancel| context.with_cancel(cancel.clone())
    }

    pub fn is_dark(&self) -> bool {
        self.settings.dark.unwrap_or(self.system_is_dark)
    }

    pub fn theme(&self) -> Theme {
        theme::theme(self.is_dark())
    }

    /// The message that changes the settings in this way.
    pub fn set(&self, change: impl FnOnce(&mut Settings)) -> Message {
        let mut settings: Settings = self.settings.clone();
        change(&mut settings);
        Message::Set(Box::new(settings))
    }
}

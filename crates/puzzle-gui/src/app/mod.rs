//! The state of the program, and how messages change it. Each module here handles one kind of message.

pub mod automatic;
pub mod boards;
pub mod files;
pub mod keys;
pub mod manual;
pub mod search;
pub mod tables;
mod windows;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::{Subscription, Task, Theme, window};
use puzzle_core::files::Levels;
use puzzle_core::play::{Game, History, Slide};
use puzzle_solvers::{CancelToken, Context, Tables};

use crate::editor::{self, Editor};
use crate::store::{Games, Settings, Store};
use crate::{theme, words};
pub use boards::random_game;

/// The time between frames. Software drawing has no vertical sync to set the pace.
const FRAME: Duration = Duration::from_millis(12);
const FADE: Duration = Duration::from_millis(700);
const AUTOSAVE: Duration = Duration::from_secs(1);

/// What the program starts from.
#[derive(Clone)]
pub struct Launch {
    pub opening: Opening,
    pub picture: Option<PathBuf>,
    pub levels: Levels,
    pub data_dir: PathBuf,
    pub tables: Tables,
}

#[derive(Clone)]
pub enum Opening {
    Resume,
    Game(Box<Game>),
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
    motion: Option<Motion>,
    solved_at: Option<Instant>,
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

/// The animation of the last slide. The next one cuts it short, so it never falls behind the model.
#[derive(Clone, Copy)]
struct Motion {
    slide: Slide,
    began: Instant,
    lasts: Duration,
}

impl App {
    /// The application without its window, and the loading that it has begun.
    pub fn new(launch: Launch) -> (Self, Task<Message>) {
        let (store, settings, saved) = Store::open(launch.data_dir.clone());
        let fresh = || random_game(puzzle_core::Board::standard(settings.size), None);
        let (now, resumed): (Instant, bool) =
            (Instant::now(), saved.is_some() && matches!(launch.opening, Opening::Resume));
        let history: History = match (saved, launch.opening) {
            (Some(history), Opening::Resume) => history,
            (None, Opening::Resume) => History::new(fresh()),
            (None, Opening::Game(game)) => History::new(*game),
            (Some(mut history), Opening::Game(game)) => {
                history.replace(*game, now);
                history
            }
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
            motion: None,
            solved_at: None,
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
            Message::Autosave if self.store.poll() || !self.has_changes() => {}
            Message::Autosave => self.save(),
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

    /// Shows each problem once, however often it recurs.
    fn collect_problems(&mut self) {
        let levels = self.levels.errors().iter().map(|error| format!("A level was skipped. {error}"));
        for problem in self.store.take_problems().into_iter().chain(levels) {
            let problem: String = words::line(&problem, 400);
            if !self.alerted.contains(&problem) {
                self.alerted.push(problem.clone());
                self.alerts.push(problem);
            }
        }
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

    fn animate(&mut self, slide: Slide, lasts: Duration) {
        let visible: bool = self.settings.animate && lasts > FRAME;
        self.motion = visible.then_some(Motion { slide, began: self.now, lasts });
        self.solved_at = (self.settings.animate && self.game().is_solved()).then_some(self.now + lasts);
    }

    /// The slide on its way, and the share of the way that is left.
    pub fn motion(&self) -> Option<(Slide, f32)> {
        let Motion { slide, began, lasts } = self.motion?;
        let left: f32 = 1.0 - (self.now - began).div_duration_f32(lasts);
        (left > 0.0).then_some((slide, left * left))
    }

    /// How far the picture's missing piece has faded in.
    pub fn missing_piece(&self) -> f32 {
        let faded = |since: Instant| (self.now - since).div_duration_f32(FADE).min(1.0);
        if self.game().is_solved() { self.solved_at.map_or(1.0, faded) } else { 0.0 }
    }

    /// When the window next has something new to draw. An idle one has nothing.
    pub fn next_frame(&self) -> Option<Instant> {
        let soon: Instant = self.now + FRAME;
        let fading: bool =
            self.files.picture.is_some() && self.game().is_solved() && self.missing_piece() < 1.0;
        if self.motion().is_some() || fading {
            return Some(soon);
        }
        let into_second = Duration::from_nanos(self.game().elapsed(self.now).subsec_nanos().into());
        let tick: Option<Instant> =
            self.game().is_running().then(|| self.now + Duration::from_secs(1) - into_second);
        self.playback_due().map(|due| due.max(soon)).or(tick)
    }

    fn has_changes(&self) -> bool {
        !self.game_is_saved || self.game().is_running() || self.settings != self.saved_settings
    }

    /// Writes only what has changed, so that an idle copy of the game undoes nothing of another's.
    fn save(&mut self) {
        let settings = (self.settings != self.saved_settings).then(|| self.settings.clone());
        let games =
            (!self.game_is_saved || self.game().is_running()).then(|| Games::of(&self.history, self.now));
        self.store.save(settings, games);
        (self.saved_settings, self.game_is_saved) = (self.settings.clone(), true);
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let busy: bool = self.has_changes() || self.store.is_writing();
        let autosave = busy.then(|| iced::time::every(AUTOSAVE).map(|_| Message::Autosave));
        Subscription::batch(
            autosave.into_iter().chain([iced::system::theme_changes().map(Message::SystemTheme)]),
        )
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

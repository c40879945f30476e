//! From the command line to an open window.

use std::error::Error;
use std::ffi::OsString;
use std::panic;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Parser;
use puzzle_core::Size;
use puzzle_core::files::{self, Levels};
use puzzle_core::notation::GoalChoice;
use puzzle_core::play::{Game, Origin};
use puzzle_solvers::Tables;

use super::{App, Launch};
use crate::i18n::{Language, clipped};
use crate::model::{Draw, reading};
use crate::store::playable;
use crate::widget::fonts;

/// Play sliding-tile puzzles. With no arguments, the last game is resumed.
#[derive(Debug, Parser)]
#[command(name = "puzzle-gui", version, after_help = "Example:\n  puzzle-gui --size 5x4 --seed 7")]
pub struct Arguments {
    /// A board such as "4 1 3/7 2 5/0 8 6", a file that holds one, or an image of a puzzle to solve
    #[arg(value_name = "BOARD|FILE|IMAGE", conflicts_with_all = ["seed", "level"])]
    board: Option<OsString>,
    /// The columns and rows of a random board, or of a flat list; each from 2 to 100
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Draw the board that `puzzle scramble` draws from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// standard, blank-first, snail, a board or a file
    #[arg(long, value_name = "G")]
    goal: Option<OsString>,
    /// Play a level; `puzzle levels` lists them
    #[arg(long, value_name = "ID", conflicts_with_all = ["size", "seed", "goal"])]
    level: Option<String>,
    /// Put a PNG, JPEG, WebP, GIF or BMP picture on the tiles
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// The window's language for this run: en or zh
    #[arg(long, value_name = "TAG", value_parser = language)]
    language: Option<Language>,
}

impl Arguments {
    /// Reads the files that the arguments name, but for the picture, which loads behind the window.
    pub fn launch(mut self, data_dir: PathBuf, tables: Tables) -> Result<Launch, Box<dyn Error>> {
        let levels = Levels::load(Some(&data_dir));
        let screenshot = self.board.take_if(|board| reading::is_image(board.as_ref())).map(PathBuf::from);
        if screenshot.is_some() && (self.size.is_some() || self.goal.is_some()) {
            return Err(
                "--size and --goal do not go with an image; the window asks for what it cannot read".into()
            );
        }
        let game: Option<Game> = self.game(&levels)?;
        Ok(Launch {
            game,
            picture: self.picture,
            screenshot,
            language: self.language,
            levels: Arc::new(levels),
            data_dir,
            tables,
        })
    }

    fn game(&self, levels: &Levels) -> Result<Option<Game>, Box<dyn Error>> {
        let goal: Option<GoalChoice> =
            self.goal.as_ref().map(|goal| files::read_goal(goal, self.size)).transpose()?;
        let size: Option<Size> = self.size.or(goal.as_ref().and_then(GoalChoice::size));
        let game: Game = if let Some(id) = &self.level {
            let level = levels.find(id)?;
            Game::new(level.puzzle().clone(), Origin::Level(level.id().to_owned()))
        } else if let Some(board) = &self.board {
            let entry = files::read_entry(board, size)?;
            Game::new(goal.or(entry.goal).unwrap_or_default().puzzle(entry.start)?, Origin::Custom)
        } else if size.is_some() || goal.is_some() || self.seed.is_some() {
            Draw::Goal(goal.unwrap_or_default().board(size.unwrap_or_default())?).game(self.seed)
        } else {
            return Ok(None);
        };
        playable(game.puzzle().size()).map_err(|cause| Language::default().say(cause))?;
        Ok(Some(game))
    }
}

/// Runs the program.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let data_dir: PathBuf = files::data_dir().unwrap_or_else(|| PathBuf::from(".sliding-puzzle"));
    let tables: Tables = files::cache_dir().map_or_else(Tables::in_memory, Tables::at);
    let (error, code): (Box<dyn Error>, u8) = match arguments.launch(data_dir, tables).map(open_window) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.into(), 1),
        Err(error) => (error, 2),
    };
    eprintln!("puzzle-gui: {error}");
    ExitCode::from(code)
}

fn open_window(launch: Launch) -> iced::Result {
    // iced panics if it cannot reach a display or its keyboard, which it tries before it starts the application.
    static STARTED: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_from = |library: &str| panic.location().is_some_and(|place| place.file().contains(library));
        if !STARTED.load(Relaxed) && (is_from("winit") || is_from("xkbcommon")) {
            eprintln!(
                "puzzle-gui: cannot open a window; where there is no display, use `puzzle`. The cause: {}",
                clipped(panic.payload_as_str().unwrap_or_default(), 300)
            );
            process::exit(1);
        }
        usual_hook(panic);
    }));
    let start = move || {
        STARTED.store(true, Relaxed);
        App::start(launch.clone())
    };
    iced::daemon(start, App::update, App::view)
        .settings(fonts::settings())
        .title(App::title)
        .theme(|app: &App, _| app.theme())
        .subscription(App::subscription)
        .run()
}

fn language(tag: &str) -> Result<Language, String> {
    let tags = || Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
    Language::from_tag(tag).ok_or_else(|| format!("choose from {}", tags()))
}

//! Ways in for this crate's benchmarks and for fuzzers. They are no promise, and may change in any release.

use std::path::Path;
use std::time::Duration;

use clap::Parser;
use iced::advanced::renderer::Style;
use iced::{Element, Renderer, Task, Theme};
use puzzle_core::Direction;
use puzzle_solvers::Tables;

use super::launch::Arguments;
use super::{App, Message};
use crate::model::{Command, reading};

pub use crate::store::reread as read_save;
pub use crate::widget::fonts::settings;

/// The game without a window.
pub struct Headless(App);

/// Something that the window or a task has to tell the game.
pub struct Input(Message);

impl Headless {
    /// The game as these command-line arguments open it, with its picture loaded.
    pub fn open(arguments: &[&str], picture: Option<&Path>, data_dir: &Path) -> Self {
        let arguments = Arguments::parse_from(["puzzle-gui"].iter().chain(arguments));
        let launch =
            arguments.launch(data_dir.to_owned(), Tables::in_memory()).expect("the arguments are good");
        let (mut app, _) = App::new(launch);
        app.model.picture = picture.map(|path| reading::picture(path).expect("the picture is good"));
        Self(app)
    }

    /// Presses an arrow key.
    pub fn press(&mut self, arrow: Direction) {
        let _ = self.0.update(Message::Act(Command::Arrow(arrow).into()));
    }

    /// Hands the game an input.
    pub fn update(&mut self, input: Input) -> Task<Input> {
        self.0.update(input.0).map(Input)
    }

    /// Lets time pass, and says whether a tile is still moving.
    pub fn wait(&mut self, time: Duration) -> bool {
        let session = &mut self.0.model.session;
        session.set_time(session.now() + time);
        session.player().moving().is_some()
    }

    /// The main window's content, and its theme.
    pub fn view(&self) -> (Element<'_, Input, Theme, Renderer>, Theme, Style) {
        let theme: Theme = self.0.theme();
        let style = Style { text_color: theme.palette().text };
        (self.0.view(self.0.main_window).map(Input), theme, style)
    }
}

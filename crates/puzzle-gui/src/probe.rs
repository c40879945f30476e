//! Ways in for this crate's benchmark and for fuzzers. They are no promise, and may change in any release.

use std::path::Path;
use std::time::Duration;

use clap::Parser;
use iced::advanced::renderer::Style;
use iced::{Element, Renderer, Theme};
use puzzle_core::Direction;
use puzzle_solvers::Tables;

use crate::app::{App, manual};
use crate::launch::Arguments;
use crate::{reading, view};

pub use crate::store::reread as read_save;
pub use crate::view::settings;

/// The game without a window.
pub struct Headless(App);

impl Headless {
    /// The game as these command-line arguments open it, with its picture loaded.
    pub fn open(arguments: &[&str], picture: Option<&Path>, data_dir: &Path) -> Self {
        let arguments = Arguments::parse_from(["puzzle-gui"].iter().chain(arguments));
        let launch =
            arguments.launch(data_dir.to_owned(), Tables::in_memory()).expect("the arguments are good");
        let (mut app, _) = App::new(launch);
        app.files.picture = picture.map(|path| reading::picture(path).expect("the picture is good"));
        Self(app)
    }

    /// Presses an arrow key.
    pub fn press(&mut self, arrow: Direction) {
        let _ = self.0.update(crate::app::Message::Manual(manual::Message::Arrow(arrow)));
    }

    /// Lets time pass, and says whether a tile is still moving.
    pub fn wait(&mut self, time: Duration) -> bool {
        self.0.now += time;
        self.0.motion().is_some()
    }

    /// The main window's content, and its theme.
    pub fn view(&self) -> (Element<'_, (), Theme, Renderer>, Theme, Style) {
        let theme: Theme = self.0.theme();
        let style = Style { text_color: theme.palette().text };
        (view::main(&self.0).map(drop), theme, style)
    }
}

//! Opening, naming and closing the two windows.

use iced::{Task, window};
use puzzle_core::play::{Game, Origin};

use super::{App, Launch, Message};
use crate::editor::{self, Action, Editor};
use crate::launch::window_settings;
use crate::words;

impl App {
    /// The application, and the opening of its window.
    pub fn start(launch: Launch) -> (Self, Task<Message>) {
        let (mut app, loading) = Self::new(launch);
        let (id, opened) = window::open(window_settings(1000.0, 720.0));
        app.main_window = id;
        let theme: Task<Message> = iced::system::theme().map(Message::SystemTheme);
        (app, Task::batch([opened.then(window::scale_factor).map(Message::Rescaled).chain(theme), loading]))
    }

    pub fn title(&self, window: window::Id) -> String {
        if window != self.main_window {
            return "Edit Board".to_owned();
        }
        format!("Sliding Puzzle — {} — {:?}", words::size(self.game().puzzle().size()), self.state())
    }

    pub(super) fn open_editor(&mut self) -> Task<Message> {
        if let Some((id, _)) = self.editor {
            return window::gain_focus(id);
        }
        self.pause_timer();
        self.pause_playback();
        let (id, opened) = window::open(window_settings(760.0, 660.0));
        self.editor = Some((id, Editor::new(self.game().remaining(), self.scale)));
        opened.then(window::scale_factor).map(|scale| Message::Editor(editor::Message::Rescaled(scale)))
    }

    pub(super) fn on_editor(&mut self, message: editor::Message) -> Task<Message> {
        let Some((id, editor)) = &mut self.editor else { return Task::none() };
        let id: window::Id = *id;
        match editor.update(message) {
            Action::Run(task) => return task.map(Message::Editor),
            Action::Keep(puzzle) => self.begin(Game::new(puzzle, Origin::Custom)),
            Action::Cancel => {}
        }
        self.editor = None;
        window::close(id)
    }

    pub(super) fn quit(&mut self) -> Task<Message> {
        self.stop();
        self.tables.build = None;
        self.save();
        self.store.close();
        iced::exit()
    }
}

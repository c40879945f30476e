//! Opening, naming, filling and closing the two windows.

use iced::widget::{Column, column, container, space};
use iced::{Element, Fill, Size, Task, Theme, window};

use super::{App, Launch, Message, keys};
use crate::action::Action;
use crate::i18n::{Key, phrase};
use crate::screen::editor::{self, Editor, Outcome};
use crate::screen::{frame, play};
use crate::session::{self, Command, State};
use crate::widget::controls::GAP;
use crate::widget::screen::Screen;
use crate::{assets, theme};

/// It fits a small laptop.
const FIRST_SIZE: [u16; 2] = [1000, 720];
const EDITOR_SIZE: Size = Size::new(760.0, 660.0);
const LEAST_SIZE: Size = Size::new(640.0, 480.0);
/// A stored size beyond any screen's would take gigabytes to draw.
const GREATEST_SIZE: Size = Size::new(7680.0, 4320.0);

impl App {
    /// The application, and the opening of its window.
    pub fn start(launch: Launch) -> (Self, Task<Message>) {
        let (mut app, loading) = Self::new(launch);
        let (id, opened) = window::open(window_settings(app.window_size()));
        app.main_window = id;
        let theme = iced::system::theme().map(Message::SystemTheme);
        (app, Task::batch([opened.then(window::scale_factor).map(Message::Rescaled).chain(theme), loading]))
    }

    pub fn window_size(&self) -> Size {
        let [width, height] = self.shared.settings.window.unwrap_or(FIRST_SIZE).map(f32::from);
        Size::new(width, height).max(LEAST_SIZE).min(GREATEST_SIZE)
    }

    pub fn title(&self, window: window::Id) -> String {
        if window != self.main_window {
            return self.shared.say(Key::EditorTitle);
        }
        let state = match self.session.state() {
            State::Ready => Key::StateReady,
            State::Playing => Key::StatePlaying,
            State::Paused => Key::StatePaused,
            State::Searching => Key::StateSearching,
            State::Found => Key::StateFound,
            State::Solved => Key::StateSolved,
        };
        let (size, state) =
            (self.session.game().puzzle().size(), self.place().map_or(state, |place| place.name()));
        self.shared.say(phrase!(Title, size = size, state = state))
    }

    pub fn theme(&self) -> Theme {
        theme::theme(self.shared.settings.dark.unwrap_or(self.system_is_dark))
    }

    pub fn view(&self, window: window::Id) -> Element<'_, Message> {
        match &self.editor {
            _ if window == self.main_window => self.main_view(),
            // It holds the game's board, which must not be studied while the timer is stopped.
            Some(_) if self.session.is_covered() => {
                let content = container(play::cover(&self.shared)).padding(GAP * 2.0).into();
                Element::new(Screen {
                    content: Element::map(content, Message::Act),
                    on_event: keys::on_covered_editor,
                    wake: None,
                })
            }
            Some((_, editor)) => {
                let content = editor.view(self.shared.settings.colouring, self.shared.language());
                Element::new(Screen { content, on_event: editor::on_event, wake: None }).map(Message::Editor)
            }
            // The editor is closing.
            None => space().into(),
        }
    }

    fn main_view(&self) -> Element<'_, Message> {
        let (middle, status) = match &self.page {
            Some((page, _)) => (page.view(&self.shared).map(Message::Page), page.status()),
            None => {
                let play = play::view(&self.session, &self.shared).map(|message| match message {
                    play::Message::Act(action) => Message::Act(action),
                    play::Message::Hover(cell) => Message::Session(session::Message::Hover(cell)),
                });
                (play, self.session.status())
            }
        };
        let language = self.shared.language();
        // A slot of its own gives each page fresh widgets, so that none inherits another's scrolling or focus.
        let earlier_slots = self.place().map_or(0, |place| place as usize);
        let middle = Column::with_children((0..earlier_slots).map(|_| space().into())).push(middle);
        let content = column![
            frame::places(self.place(), language).map(Message::Act),
            middle.width(Fill).height(Fill),
            column![frame::alert(self.saving.alerts(), Message::Dismiss, language)],
            frame::status(self.notice.clone().unwrap_or(status), language),
        ];
        let wake = match &self.page {
            Some((page, _)) => page.wake().map(|(time, message)| (time, Message::Page(message))),
            None => self.session.next_frame().map(|time| (time, Message::Session(session::Message::Frame))),
        };
        Element::new(Screen { content: content.into(), on_event: keys::on_event, wake })
    }

    pub(super) fn open_editor(&mut self) -> Task<Message> {
        if let Some((id, _)) = self.editor {
            return window::gain_focus(id);
        }
        self.reveal_board();
        let (id, opened) = window::open(window_settings(EDITOR_SIZE));
        self.editor = Some((id, Editor::new(self.session.lend_board(), self.shared.scale)));
        opened.then(window::scale_factor).map(|scale| Message::Editor(editor::Message::Rescaled(scale)))
    }

    pub(super) fn edit(&mut self, message: editor::Message) -> Task<Message> {
        let Some((id, editor)) = &mut self.editor else { return Task::none() };
        let closing = window::close(*id);
        let playing = match editor.update(message) {
            Outcome::Run(task) => return task.map(Message::Editor),
            Outcome::Keep(puzzle) => self.perform(Action::PlayCustom(puzzle)),
            Outcome::Cancel => Task::none(),
        };
        self.editor = None;
        self.session.return_board();
        Task::batch([closing, playing])
    }

    pub(super) fn quit(&mut self) -> Task<Message> {
        drop(self.perform(Command::Stop.into()));
        self.shared.engine.cancel_build();
        self.save_and_close();
        iced::exit()
    }
}

/// A window asks before it closes, so that the game can be saved.
fn window_settings(size: Size) -> window::Settings {
    window::Settings {
        size,
        min_size: Some(LEAST_SIZE),
        icon: assets::icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "puzzle-gui".to_owned(),
            ..Default::default()
        },
        ..Default::default()
    }
}

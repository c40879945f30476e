//! Opening, naming, filling and closing the two windows.

use iced::widget::{Column, column, container, space};
use iced::{Element, Fill, Size, Task, Theme, window};
use puzzle_core::play::{Game, Origin};

use super::pages::to_app;
use super::{App, Launch, Message, frame, keys};
use crate::i18n::{Key, phrase};
use crate::model::Command;
use crate::model::session::State;
use crate::screen::editor::{self, Editor};
use crate::screen::play;
use crate::widget::controls::GAP;
use crate::widget::screen::Screen;
use crate::widget::theme;

const FIRST_SIZE: [u16; 2] = [1000, 720];
const EDITOR_SIZE: Size = Size::new(760.0, 660.0);
pub(super) const LEAST_SIZE: Size = Size::new(640.0, 480.0);
/// What a window's frame and the desktop's panel take of a screen.
const AROUND_WINDOW: Size = Size::new(0.0, 88.0);
/// A stored size beyond any screen's would take gigabytes to draw.
const GREATEST_SIZE: Size = Size::new(7680.0, 4320.0);

impl App {
    /// The application, and the opening of its window.
    pub fn start(launch: Launch) -> (Self, Task<Message>) {
        let (mut app, loading) = Self::new(launch);
        let (id, opened) = open_window(app.window_size());
        app.main_window = id;
        let theme = iced::system::theme().map(Message::SystemTheme);
        (app, Task::batch([opened.then(window::scale_factor).map(Message::Rescaled).chain(theme), loading]))
    }

    pub fn window_size(&self) -> Size {
        let [width, height] = self.model.settings.window.unwrap_or(FIRST_SIZE).map(f32::from);
        Size::new(width, height).max(LEAST_SIZE).min(GREATEST_SIZE)
    }

    pub fn title(&self, window: window::Id) -> String {
        if window != self.main_window {
            return self.look().say(Key::EditorTitle);
        }
        let state = match self.model.session.state() {
            State::Ready => Key::StateReady,
            State::Playing => Key::StatePlaying,
            State::Paused => Key::StatePaused,
            State::Searching => Key::StateSearching,
            State::Found => Key::StateFound,
            State::Solved => Key::StateSolved,
        };
        let (size, state) =
            (self.model.session.game().puzzle().size(), self.place().map_or(state, |place| place.name()));
        self.look().say(phrase!(Title, size = size, state = state))
    }

    pub fn theme(&self) -> Theme {
        theme::theme(self.model.settings.dark.unwrap_or(self.system_is_dark))
    }

    pub fn view(&self, window: window::Id) -> Element<'_, Message> {
        match &self.editor {
            _ if window == self.main_window => self.main_view(),
            // It holds the game's board, which must not be studied while the timer is stopped.
            Some(_) if self.model.session.is_covered() => {
                let content = container(play::cover(self.look())).padding(GAP * 2.0).into();
                Element::new(Screen {
                    content: to_app::<Command>(content),
                    on_event: keys::on_covered_editor,
                    wake: None,
                })
            }
            Some((_, editor)) => {
                let content = editor.view(self.look());
                Element::new(Screen { content, on_event: editor::on_event, wake: None }).map(Message::Editor)
            }
            // The editor is closing.
            None => space().into(),
        }
    }

    fn main_view(&self) -> Element<'_, Message> {
        let (session, language) = (&self.model.session, self.look().language);
        let (middle, status, wake) = match &self.page {
            Some(page) => (self.page_view(page), page.status(&self.model), page.wake(&self.model)),
            None => (to_app(play::view(&self.model, self.look())), session.status(), session.next_frame()),
        };
        // A slot of its own gives each page fresh widgets, so that none inherits another's scrolling or focus.
        let earlier_slots = self.place().map_or(0, |place| place as usize);
        let middle = Column::with_children((0..earlier_slots).map(|_| space().into())).push(middle);
        let has_frame = !self.is_small();
        let content = column![
            column![has_frame.then(|| frame::places(self.place(), language).map(Message::Act))],
            column![self.intake.is_asking().then(|| frame::question(language).map(Message::Act))],
            middle.width(Fill).height(Fill),
            column![frame::alert(self.saving.alerts(), Message::Dismiss, language)],
            has_frame.then(|| frame::status(self.model.notice.clone().unwrap_or(status), language)),
        ];
        let wake = wake.map(|time| (time, Message::Tick));
        Element::new(Screen { content: content.into(), on_event: keys::on_event, wake })
    }

    pub(super) fn open_editor(&mut self) -> Task<Message> {
        if let Some((id, _)) = self.editor {
            return window::gain_focus(id);
        }
        self.reveal_board();
        let (id, opened) = open_window(EDITOR_SIZE);
        self.editor = Some((id, Editor::new(self.model.session.lend_board(), self.scale)));
        opened.then(window::scale_factor).map(|scale| Message::Editor(editor::Message::Rescaled(scale)))
    }

    pub(super) fn edit(&mut self, message: editor::Message) -> Task<Message> {
        let Some((id, editor)) = &mut self.editor else { return Task::none() };
        let closing = window::close(*id);
        match editor.update(message) {
            Some(editor::Event::Paste(side)) => {
                return iced::clipboard::read()
                    .map(move |text| Message::Editor(editor::Message::Pasted(side, text)));
            }
            Some(editor::Event::Keep(puzzle)) => {
                let game = if puzzle.is_plain() {
                    Game::new(puzzle.to_one_board(), Origin::Custom)
                } else {
                    Game::of_pattern(puzzle, Origin::Custom)
                };
                self.begin(|model| model.begin(game));
            }
            Some(editor::Event::Cancel) => {}
            None => return Task::none(),
        }
        self.editor = None;
        self.model.session.return_board();
        closing
    }

    pub(super) fn quit(&mut self) -> Task<Message> {
        self.model.obey(Command::Stop);
        self.model.engine.cancel_build();
        self.save_and_close();
        iced::exit()
    }
}

/// The size of a window on a screen: the wanted one, or as much of it as fits.
fn fitted(wanted: Size, screen: Size) -> Size {
    wanted.min(screen - AROUND_WINDOW).max(LEAST_SIZE)
}

/// A screen's size is known only to a window that is on it, so the window opens first and then shrinks.
fn open_window(wanted: Size) -> (window::Id, Task<window::Id>) {
    let (id, opened) = window::open(window_settings(wanted));
    let fit = move |screen: Option<Size>| {
        let size = screen.map(|screen| fitted(wanted, screen)).filter(|&size| size != wanted);
        size.map_or_else(Task::none, |size| window::resize(id, size)).chain(Task::done(id))
    };
    (id, opened.then(window::monitor_size).then(fit))
}

/// A window asks before it closes, so that the game can be saved.
fn window_settings(size: Size) -> window::Settings {
    window::Settings {
        size,
        min_size: Some(LEAST_SIZE),
        icon: icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "puzzle-gui".to_owned(),
            ..Default::default()
        },
        ..Default::default()
    }
}

fn icon() -> Option<window::Icon> {
    let icon = image::load_from_memory(asset!("icon.png")).ok()?.thumbnail(64, 64).into_rgba8();
    window::icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_decodes() {
        assert!(icon().is_some());
    }

    #[test]
    fn a_window_fits_a_small_screen_and_keeps_its_size_on_a_large_one() {
        for wanted in [FIRST_SIZE.map(f32::from).into(), EDITOR_SIZE, Size::new(1900.0, 950.0)] {
            let size = fitted(wanted, Size::new(1024.0, 700.0));
            assert!(size.width <= 1024.0 && (600.0..=620.0).contains(&size.height), "{size:?}");
            assert_eq!(fitted(wanted, Size::new(1920.0, 1080.0)), wanted);
        }
    }
}

//! The small window that stands beside another game.

use iced::{Size, Task, window};

use super::windows::LEAST_SIZE;
use super::{App, Message, Place};

const LEAST_SMALL_SIZE: Size = Size::new(260.0, 400.0);
const SMALL_SIZE: Size = Size::new(320.0, 540.0);

/// Only "Solve my puzzle" fits a window below the usual least size.
#[derive(Default)]
pub struct Small {
    is_allowed: bool,
    is_on: bool,
}

impl App {
    /// Whether the page has the whole window.
    pub(super) fn is_small(&self) -> bool {
        self.small.is_on && self.place() == Some(Place::Guide)
    }

    /// The size to come back to is the last that was not small.
    pub(super) fn note_size(&mut self, size: Size) {
        // Rounding to physical pixels can take a little off.
        self.small.is_on = size.width + 2.0 < LEAST_SIZE.width || size.height + 2.0 < LEAST_SIZE.height;
        if !self.is_small() {
            self.model.settings.window = Some([size.width as u16, size.height as u16]);
        }
    }

    /// A small window stays on top, or the other game would cover it at the first click.
    pub(super) fn make_small(&self, is_small: bool) -> Task<Message> {
        let (size, level) = match is_small {
            true => (SMALL_SIZE, window::Level::AlwaysOnTop),
            false => (self.window_size(), window::Level::Normal),
        };
        let id = self.main_window;
        window::maximize(id, false).chain(window::resize(id, size)).chain(window::set_level(id, level))
    }

    /// Lets the window shrink while the page allows it, and grows it when the page is left.
    pub(super) fn fit_page(&mut self) -> Task<Message> {
        let is_allowed = self.place() == Some(Place::Guide);
        if std::mem::replace(&mut self.small.is_allowed, is_allowed) == is_allowed {
            return Task::none();
        }
        let id = self.main_window;
        match is_allowed {
            true => window::set_min_size(id, Some(LEAST_SMALL_SIZE)),
            false if self.small.is_on => {
                self.make_small(false).chain(window::set_min_size(id, Some(LEAST_SIZE)))
            }
            false => {
                window::set_level(id, window::Level::Normal).chain(window::set_min_size(id, Some(LEAST_SIZE)))
            }
        }
    }
}

//! Opening a board or a picture. A system may have no file dialog, so a path can always be typed.

use std::path::PathBuf;

use iced::Element;
use iced::widget::{column, container, row, text};

use crate::i18n::Key;
use crate::model::reading;
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP, Kind};

pub const PATH_FIELD: &str = "path";

#[derive(Default)]
pub struct Open {
    path: String,
    is_browsing: bool,
    /// A dialog that never opened answers just as one that was cancelled.
    chose_none: bool,
}

#[derive(Clone)]
pub enum Message {
    Browse,
    Browsed(Option<PathBuf>),
    Typed(String),
    Submit,
}

pub enum Event {
    /// Asks for the system's file dialog, and for [`Message::Browsed`] when it closes.
    Browse,
    Chosen(PathBuf),
    /// The [`PATH_FIELD`] is the way in that is left.
    NoneChosen,
}

impl Open {
    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Browse => {
                (self.is_browsing, self.chose_none) = (true, false);
                Some(Event::Browse)
            }
            Message::Browsed(path) => {
                (self.is_browsing, self.chose_none) = (false, path.is_none());
                Some(path.map_or(Event::NoneChosen, Event::Chosen))
            }
            Message::Typed(path) => {
                self.path = path;
                None
            }
            Message::Submit => Some(Event::Chosen(reading::typed_path(&self.path))),
        }
    }

    pub fn view(&self, look: Look) -> Element<'_, Message> {
        let submit = (!self.path.trim().is_empty()).then_some(Message::Submit);
        let field = controls::field(&look.say(Key::OpenPath), &self.path, Message::Typed);
        let form = column![
            text(look.say(Key::OpenHow)),
            controls::button(
                look.say(Key::OpenBrowse),
                Kind::Plain,
                (!self.is_browsing).then_some(Message::Browse)
            ),
            self.chose_none.then(|| {
                controls::card(text(look.say(Key::OpenNoDialog)), |it| it.tinted(it.mark))
                    .padding(GAP)
                    .width(iced::Fill)
            }),
            row![
                field.id(PATH_FIELD).on_submit_maybe(submit.clone()),
                container(controls::button(look.say(Key::OpenTyped), Kind::Primary, submit)).width(72)
            ]
            .spacing(GAP),
            controls::note(look.say(Key::OpenWhat)),
        ];
        controls::page(controls::group(look.say(Key::OpenDialog), form), 560.0)
    }
}

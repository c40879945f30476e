//! Opening a board or a picture. A system may have no file dialog, so a path can always be typed.

use std::path::PathBuf;

use iced::widget::{column, container, operation, row, text};
use iced::{Element, Task};
use puzzle_core::play::Game;

use super::Page;
use crate::action::{Action, Reply};
use crate::i18n::Key;
use crate::reading;
use crate::shared::Shared;
use crate::widget::controls::{self, GAP, Kind};

const PATH_FIELD: &str = "path";

#[derive(Default)]
pub struct Open {
    path: String,
    is_browsing: bool,
}

#[derive(Clone)]
pub enum Message {
    Browse,
    Browsed(Option<PathBuf>),
    Typed(String),
    Submit,
}

impl Page for Open {
    type Message = Message;

    fn open(_: &Game, _: &Shared) -> (Self, Task<Message>) {
        (Self::default(), Task::batch([operation::focus(PATH_FIELD), Task::done(Message::Browse)]))
    }

    fn update(&mut self, message: Message, shared: &Shared) -> Reply<Message> {
        match message {
            Message::Browse => {
                self.is_browsing = true;
                let dialog = rfd::AsyncFileDialog::new().set_title(shared.say(Key::OpenDialog));
                // A test has no player to answer a dialog.
                let chosen = async {
                    if cfg!(test) { None } else { Some(dialog.pick_file().await?.path().to_owned()) }
                };
                Reply::run(Task::perform(chosen, Message::Browsed))
            }
            Message::Browsed(path) => {
                self.is_browsing = false;
                Reply::none().and(path.map(Action::OpenFile))
            }
            Message::Typed(path) => {
                self.path = path;
                Reply::none()
            }
            Message::Submit => Reply::act(Action::OpenFile(reading::typed_path(&self.path))),
        }
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let submit = (!self.path.trim().is_empty()).then_some(Message::Submit);
        let field = controls::field(&shared.say(Key::OpenPath), &self.path, Message::Typed);
        let form = column![
            text(shared.say(Key::OpenHow)),
            controls::button(
                shared.say(Key::OpenBrowse),
                Kind::Plain,
                (!self.is_browsing).then_some(Message::Browse)
            ),
            row![
                field.id(PATH_FIELD).on_submit_maybe(submit.clone()),
                container(controls::button(shared.say(Key::OpenTyped), Kind::Primary, submit)).width(72)
            ]
            .spacing(GAP),
            controls::note(shared.say(Key::OpenWhat)),
        ];
        controls::page(controls::group(shared.say(Key::OpenDialog), form), 560.0)
    }
}

//! What the windows show: the board, the editor, and the pages that take the board's place.

mod boards;
mod compare;
pub mod editor;
pub mod frame;
mod keys;
mod lab;
mod layout;
mod learn;
mod levels;
mod new_game;
pub mod open;
mod options;
mod pictures;
pub mod play;
mod records;
pub mod review;
mod solver;
mod solves;

use std::time::Instant;

use iced::{Element, Task};
use puzzle_core::play::Game;

use crate::action::{Action, Notice, Reply};
use crate::i18n::Key;
use crate::session::Command;
use crate::shared::Shared;

/// A page's state. Its jobs live in it, so leaving the page ends them.
pub trait Page: Sized {
    type Message: Clone + Send + 'static;

    fn open(game: &Game, shared: &Shared) -> (Self, Task<Self::Message>);

    fn update(&mut self, message: Self::Message, shared: &Shared) -> Reply<Self::Message>;

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Self::Message>;

    /// What a key of the game means here. With `None`, it goes back to the board and means the same as there.
    fn on_key(_: Command) -> Option<Self::Message> {
        None
    }

    /// A message to be sent at a time, for whatever moves by itself.
    fn wake(&self) -> Option<(Instant, Self::Message)> {
        None
    }

    fn status(&self) -> Notice {
        Notice::prompt(Key::PagePrompt)
    }
}

/// A page with no state, whose controls send actions.
pub trait Form: Default {
    fn view(shared: &Shared) -> Element<'_, Action>;
}

impl<F: Form> Page for F {
    type Message = Action;

    fn open(_: &Game, _: &Shared) -> (Self, Task<Action>) {
        (Self::default(), Task::none())
    }

    fn update(&mut self, action: Action, _: &Shared) -> Reply<Action> {
        Reply::act(action)
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Action> {
        F::view(shared)
    }
}

/// Routes to each page, given its type and the key of its name.
macro_rules! pages {
    ($($module:ident::$page:ident, $name:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Place { $($page,)* }

        pub enum OpenPage { $($page($module::$page),)* }

        #[derive(Clone)]
        pub enum PageMessage { $($page(<$module::$page as Page>::Message),)* }

        impl Place {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$page,)*];

            pub fn name(self) -> Key {
                match self { $(Self::$page => Key::$name,)* }
            }

            pub fn on_key(self, command: Command) -> Option<PageMessage> {
                match self { $(Self::$page => $module::$page::on_key(command).map(PageMessage::$page),)* }
            }

            pub fn open(self, game: &Game, shared: &Shared) -> (OpenPage, Task<PageMessage>) {
                match self {$(
                    Self::$page => {
                        let (page, task) = $module::$page::open(game, shared);
                        (OpenPage::$page(page), task.map(PageMessage::$page))
                    }
                )*}
            }
        }

        impl OpenPage {
            pub fn place(&self) -> Place {
                match self { $(Self::$page(_) => Place::$page,)* }
            }

            pub fn update(&mut self, message: PageMessage, shared: &Shared) -> Reply<PageMessage> {
                match (self, message) {
                    $((Self::$page(page), PageMessage::$page(message)) => {
                        page.update(message, shared).map(PageMessage::$page)
                    })*
                    // It was for a page that has been left.
                    _ => Reply::none(),
                }
            }

            pub fn wake(&self) -> Option<(Instant, PageMessage)> {
                match self {$(
                    Self::$page(page) => page.wake().map(|(time, message)| (time, PageMessage::$page(message))),
                )*}
            }

            pub fn status(&self) -> Notice {
                match self { $(Self::$page(page) => page.status(),)* }
            }

            pub fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, PageMessage> {
                match self { $(Self::$page(page) => Page::view(page, shared).map(PageMessage::$page),)* }
            }
        }
    };
}

pages! {
    compare::Compare, PageCompare;
    keys::Keys, PageKeys;
    lab::Lab, PageLab;
    learn::Learn, PageLearn;
    levels::Levels, PageLevels;
    new_game::NewGame, PageNewGame;
    open::Open, PageOpen;
    options::Options, PageOptions;
    pictures::Pictures, PagePictures;
    records::Records, PageRecords;
    review::Review, PageReview;
    solver::Solver, PageSolver;
    solves::Solves, PageSolves;
}

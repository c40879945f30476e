//! The pages that take the board's place: opening each, and handing it what it shows and hears.

use std::sync::Arc;
use std::time::Instant;

use iced::widget::operation;
use iced::{Element, Task};
use puzzle_core::play::Game;
use puzzle_core::{Board, Goal};

use super::{Action, App, Message};
use crate::i18n::Key;
use crate::model::{Command, Model, Notice};
use crate::screen::compare::Compare;
use crate::screen::lab::{self, Lab};
use crate::screen::learn::{self, Learn};
use crate::screen::levels::{self, Levels};
use crate::screen::new_game::{self, NewGame};
use crate::screen::open::{self, Open};
use crate::screen::parts::Look;
use crate::screen::pictures::Pictures;
use crate::screen::review::{self, Review, Subject};
use crate::screen::solves::{self, Solves};
use crate::screen::{guide, keys, options, records, solver};
use crate::store::MoveKeys;

/// Declares each page with the key of its name and, if it has one, its state.
macro_rules! pages {
    ($($page:ident $(($state:ty))?: $name:ident,)*) => {
        /// A page that can be opened.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Place { $($page,)* }

        /// A page that is open.
        pub enum Page { $($page $((Box<$state>))?,)* }

        impl Place {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$page,)*];

            pub fn name(self) -> Key {
                match self { $(Self::$page => Key::$name,)* }
            }
        }

        impl Page {
            pub fn place(&self) -> Place {
                match self { $(Self::$page { .. } => Place::$page,)* }
            }
        }
    };
}

pages! {
    Compare(Compare): PageCompare,
    Guide: GuideTitle,
Keys: PageKeys,
    Lab(Lab): PageLab,
    Learn(Learn): PageLearn,
    Levels(Levels): PageLevels,
    NewGame(NewGame): PageNewGame,
    Open(Open): PageOpen,
    Options: PageOptions,
    Pictures(Pictures): PagePictures,
    Records: PageRecords,
    Review(Review): PageReview,
    Solver: PageSolver,
    Solves(Solves): PageSolves,
}

#[derive(Clone)]
pub enum PageMessage {
    Lab(lab::Message),
    Learn(learn::Message),
    Levels(levels::Message),
    NewGame(new_game::Message),
    Open(open::Message),
    Review(review::Message),
    Solves(solves::Message),
}

impl Page {
    /// What a key of the game means here. With `None`, it goes back to the board and means the same as there.
    pub fn on_key(&self, command: Command) -> Option<PageMessage> {
        Some(match self {
            Self::Lab(_) => PageMessage::Lab(lab::Message::Command(command)),
            Self::Learn(_) => PageMessage::Learn(learn::Message::Command(command)),
            Self::Review(_) => PageMessage::Review(review::Message::Command(command)),
            Self::Solves(_) => PageMessage::Solves(solves::Message::Command(command)),
            _ => return None,
        })
    }

    /// When it next wants a tick, for whatever moves by itself.
    pub fn wake(&self, model: &Model) -> Option<Instant> {
        match self {
            Self::Guide => model.guiding.next_frame(model.session.now()),
            Self::Lab(lab) => lab.wake(),
            Self::Learn(learn) => learn.wake(),
            Self::Review(review) => review.wake(),
            Self::Solves(solves) => solves.wake(),
            _ => None,
        }
    }

    /// What Copy takes here, and what it then says. A page with no board of its own gives `None`.
    pub fn copied(&self, model: &Model, look: Look) -> Option<Option<(String, Key)>> {
        let board = |board: &Board| (board.to_string(), Key::BoardCopied);
        Some(match self {
            Self::Compare(compare) => Some(board(compare.board()?)),
            Self::Guide => {
                model.guiding.guide().puzzle().map(|(board, _)| (board.to_string(), Key::BoardCopied))
            }
            Self::Lab(lab) => lab.puzzle().map(|puzzle| board(puzzle.start())),
            Self::Learn(learn) => Some(board(learn.board())),
            Self::Review(review) => review.board().map(board),
            Self::Solves(solves) => {
                solves.shown().map(|(solve, _)| (solves::as_text(solve, look), Key::SolveCopied))
            }
            _ => return None,
        })
    }

    pub fn status(&self, model: &Model) -> Notice {
        match self {
            Self::Guide => guide::status(model.guiding.guide()),
            Self::Lab(lab) => lab.status(),
            Self::Learn(learn) => learn.status(),
            Self::Review(review) => review.status(),
            Self::Solves(solves) => solves.status(),
            _ => Notice::prompt(Key::PagePrompt),
        }
    }
}

impl App {
    pub fn place(&self) -> Option<Place> {
        self.page.as_ref().map(Page::place)
    }

    pub(super) fn open_page(&mut self, place: Place) -> Task<Message> {
        if self.place() == Some(place) {
            return Task::none();
        }
        self.is_paused_for_page |= self.model.session.look_away();
        self.intake.wanted = self.purpose();
        let page = self.new_page(place);
        self.turn_to(Some(page));
        self.model.notice = None;
        let opening = match place {
            Place::Open => Task::batch([
                operation::focus(open::PATH_FIELD),
                self.update_page(PageMessage::Open(open::Message::Browse)),
            ]),
            _ => Task::none(),
        };
        // Saving also brings in the records that other running copies have set.
        Task::batch([opening, self.save()])
    }

    /// Goes back to the game as it was. Says if that started its timer again.
    pub(super) fn close_page(&mut self) -> bool {
        let was_running = self.is_paused_for_page;
        self.model.notice = None;
        self.drop_page();
        if was_running {
            self.model.session.uncover();
        }
        was_running
    }

    /// Leaves the page, and the game as it is.
    pub(super) fn drop_page(&mut self) {
        self.turn_to(None);
        self.is_paused_for_page = false;
    }

    fn turn_to(&mut self, page: Option<Page>) {
        if let Some(Page::Lab(lab)) = std::mem::replace(&mut self.page, page) {
            self.lab = Some(lab);
        }
    }

    fn new_page(&mut self, place: Place) -> Page {
        let (model, game, env) = (&self.model, self.model.game(), self.model.env());
        match place {
            Place::Compare => {
                let in_lab = if let Some(Page::Lab(lab)) = &self.page { lab.puzzle() } else { None };
                Page::Compare(Box::new(match in_lab {
                    Some(puzzle) => Compare::open(puzzle, true, env),
                    None => Compare::open(game.remaining(), false, env),
                }))
            }
            Place::Guide => Page::Guide,
            Place::Keys => Page::Keys,
            Place::Lab => {
                let mut lab = self.lab.take().unwrap_or_default();
                lab.enter(game, env);
                Page::Lab(lab)
            }
            Place::Learn => Page::Learn(Learn::open(&model.records, env).into()),
            Place::Levels => Page::Levels(Levels::open(model.level(), self.data_dir.clone(), env).into()),
            Place::NewGame => {
                let goal = Goal::identify(game.puzzle().goal()).filter(|_| model.level().is_none());
                Page::NewGame(
                    NewGame::new(model.settings.size, goal.unwrap_or_default(), game.variant()).into(),
                )
            }
            Place::Open => Page::Open(Box::default()),
            Place::Options => Page::Options,
            Place::Pictures => Page::Pictures(Pictures::open(&self.data_dir, env).into()),
            Place::Records => Page::Records,
            Place::Review => Page::Review(self.review().into()),
            Place::Solver => Page::Solver,
            Place::Solves => Page::Solves(Solves::open(&model.log, &model.records, env).into()),
        }
    }

    /// Of the solve on show; or of the game in hand or, before its first move, of the last that was finished.
    fn review(&self) -> Review {
        let (game, env) = (self.model.game(), self.model.env());
        let of_game = |game: &Game| (Arc::new(game.recording()), game.pattern().is_some());
        let shown = if let Some(Page::Solves(solves)) = &self.page { solves.shown() } else { None };
        let shown = shown.map(|(solve, board)| (solve.boards[board].clone(), solve.is_practice()));
        let last = || {
            let logged = self
                .model
                .last_solve
                .as_ref()
                .and_then(|(it, _)| Some((it.boards.last()?.clone(), it.is_practice())));
            self.model
                .session
                .history()
                .replaced()
                .iter()
                .rfind(|game| game.is_finished())
                .map(of_game)
                .or(logged)
        };
        let earlier = shown.or_else(|| (!game.has_begun()).then(last).flatten());
        let is_under_way = earlier.is_none() && game.moves() > 0 && !game.is_solved();
        let (recording, has_loose_goal) = earlier.unwrap_or_else(|| of_game(game));
        Review::open(recording, Subject { is_under_way, has_loose_goal }, env)
    }

    pub(super) fn update_page(&mut self, message: PageMessage) -> Task<Message> {
        self.model.notice = None;
        let env = self.model.env();
        let action: Option<Action> = match (&mut self.page, message) {
            (Some(Page::Lab(page)), PageMessage::Lab(it)) => page.update(it, env).map(Into::into),
            (Some(Page::Learn(page)), PageMessage::Learn(it)) => page.update(it, env).map(Into::into),
            (Some(Page::Levels(page)), PageMessage::Levels(it)) => page.update(it).map(Into::into),
            (Some(Page::NewGame(page)), PageMessage::NewGame(it)) => page.update(it).map(Into::into),
            (Some(Page::Open(page)), PageMessage::Open(it)) => page.update(it).map(Into::into),
            (Some(Page::Review(page)), PageMessage::Review(it)) => page.update(it, env).map(Into::into),
            (Some(Page::Solves(page)), PageMessage::Solves(it)) => page.update(it, env).map(Into::into),
            // It was for a page that has been left.
            _ => None,
        };
        action.map_or_else(Task::none, |action| self.perform(action))
    }

    pub(super) fn tick_page(&mut self) -> Task<Message> {
        let (env, mut action) = (self.model.env(), None);
        match &mut self.page {
            Some(Page::Compare(page)) => page.tick(),
            Some(Page::Lab(page)) => page.tick(env),
            Some(Page::Learn(page)) => action = page.tick(env).map(Action::from),
            Some(Page::Levels(page)) => action = page.tick().map(Action::from),
            Some(Page::Pictures(page)) => page.tick(),
            Some(Page::Review(page)) => action = page.tick(env).map(Action::from),
            Some(Page::Solves(page)) => action = page.tick(env).map(Action::from),
            _ => {}
        }
        action.map_or_else(Task::none, |action| self.perform(action))
    }

    pub(super) fn page_view<'a>(&'a self, page: &'a Page) -> Element<'a, Message> {
        let (Model { settings, records, levels, engine, picture, .. }, look) = (&self.model, self.look());
        match page {
            Page::Compare(page) => page.view(look),
            Page::Guide => {
                to_app(guide::view(&self.model.guiding, self.is_small(), self.model.session.now(), look))
            }
            Page::Keys => keys::view(settings.move_keys.unwrap_or(MoveKeys::NONE), look),
            Page::Lab(page) => to_page(lab::view(page, look), PageMessage::Lab),
            Page::Learn(page) => to_page(learn::view(page, records, look), PageMessage::Learn),
            Page::Levels(page) => to_page(page.view(levels, records, look), PageMessage::Levels),
            Page::NewGame(page) => to_page(page.view(look), PageMessage::NewGame),
            Page::Open(page) => to_page(page.view(look), PageMessage::Open),
            Page::Options => to_app(options::view(settings, self.chosen_language, look)),
            Page::Pictures(page) => to_app(page.view(settings, picture.is_some(), look)),
            Page::Records => records::view(records, levels, look),
            Page::Review(page) => to_page(review::view(page, look), PageMessage::Review),
            Page::Solver => to_app(solver::view(self.model.game(), settings, engine, look)),
            Page::Solves(page) => to_page(solves::view(page, levels, look), PageMessage::Solves),
        }
    }
}

/// A view whose messages go back to its page.
fn to_page<'a, M: 'a>(view: Element<'a, M>, wrap: fn(M) -> PageMessage) -> Element<'a, Message> {
    view.map(move |message| Message::Page(wrap(message)))
}

/// A view whose controls send events.
pub fn to_app<'a, Event: Into<Action> + 'a>(view: Element<'a, Event>) -> Element<'a, Message> {
    view.map(|event| Message::Act(event.into()))
}

//! A random board of any size, goal and seed, or a board of the player's own.

use iced::widget::{Row, column, container, row};
use iced::{Element, Fill, Task};
use puzzle_core::play::Game;
use puzzle_core::{Board, Goal, Size};

use super::{Page, Place};
use crate::action::{Action, Reply};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::reading;
use crate::shared::Shared;
use crate::sizes::{self, SizeFields};
use crate::widget::controls::{self, GAP, Kind};

const SIDES: [usize; 7] = [3, 4, 5, 10, 20, 50, 100];
/// The digits of the largest seed.
const SEED_DIGITS: usize = 20;

pub struct NewGame {
    size: SizeFields,
    goal: Goal,
    seed: String,
}

#[derive(Clone)]
pub enum Message {
    Size(sizes::Edit),
    Square(Size),
    Goal(Goal),
    Seed(String),
    Shuffle,
    Act(Action),
}

impl Page for NewGame {
    type Message = Message;

    fn open(game: &Game, shared: &Shared) -> (Self, Task<Message>) {
        let goal = Goal::identify(game.puzzle().goal()).filter(|_| shared.level(game).is_none());
        let size = SizeFields::of(shared.settings.size);
        (Self { size, goal: goal.unwrap_or_default(), seed: String::new() }, Task::none())
    }

    fn update(&mut self, message: Message, _: &Shared) -> Reply<Message> {
        match message {
            Message::Size(edit) => self.size.apply(edit),
            Message::Square(size) => self.size = SizeFields::of(size),
            Message::Goal(goal) => self.goal = goal,
            Message::Seed(text) => self.seed = reading::digits(&text, SEED_DIGITS),
            Message::Shuffle => {
                return Reply::none()
                    .and(self.choice().ok().map(|(goal, seed)| Action::Shuffle { goal, seed }));
            }
            Message::Act(action) => return Reply::act(action),
        }
        Reply::none()
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let squares = SIDES.into_iter().filter_map(|side| Size::new(side, side).ok()).map(|size| {
            controls::chip(units::size(size), Fill, self.size.size() == Ok(size), Message::Square(size))
        });
        let goals = Goal::ALL.iter().map(|&goal| (shared.say(Phrase::goal(Some(goal))), goal));
        let seed = controls::field(&shared.say(Key::SeedPlaceholder), &self.seed, Message::Seed);
        let labelled = |name: Key, control: Element<'a, Message>| {
            column![controls::note(shared.say(name)), control].spacing(4)
        };
        let (fault, shuffle) = (self.choice().err(), self.choice().ok().map(|_| Message::Shuffle));
        let remark = match fault {
            Some(fault) => controls::note(shared.say(fault)).style(controls::ink(|colours| colours.danger)),
            None => controls::note(shared.say(Key::SeedNote)),
        };
        let random = column![
            Row::with_children(squares).spacing(4),
            row![
                container(self.size.view(shared.language(), Message::Size, Some(Message::Shuffle)))
                    .width(Fill),
                labelled(Key::Seed, seed.id("seed").on_submit(Message::Shuffle).into()).width(200)
            ]
            .spacing(GAP * 1.5),
            labelled(Key::Goal, controls::segments(goals, self.goal, Message::Goal)),
            row![
                remark.width(Fill),
                container(controls::button(shared.say(Key::Generate), Kind::Primary, shuffle)).width(200)
            ]
            .spacing(GAP)
            .align_y(iced::Center),
        ];
        let button = |name: Key, action: Action| {
            controls::button(shared.say(name), Kind::Plain, Some(Message::Act(action)))
        };
        let own = row![
            button(Key::Edit, Action::Edit),
            button(Key::OpenFile, Action::Open(Place::Open)),
            button(Key::Copy, Action::Copy),
            button(Key::Paste, Action::Paste),
        ];
        let page = column![
            controls::group(shared.say(Key::RandomHeading), random),
            controls::group(
                shared.say(Key::OwnHeading),
                column![controls::note(shared.say(Key::OwnNote)), own.spacing(6)]
            ),
        ];
        controls::page(page.spacing(GAP * 2.0), 560.0)
    }
}

impl NewGame {
    fn choice(&self) -> Result<(Board, Option<u64>), Phrase> {
        let seed = (!self.seed.is_empty()).then(|| self.seed.parse()).transpose();
        Ok((
            self.goal.board(self.size.size()?),
            seed.map_err(|_| phrase!(BadSeed, most = u64::MAX.to_string()))?,
        ))
    }
}

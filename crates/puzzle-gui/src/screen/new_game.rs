//! A random board of any size, goal and seed, or a board of the player's own.

use iced::widget::{Row, column, container, row};
use iced::{Element, Fill};
use puzzle_core::{Board, Goal, Size};

use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::reading;
use crate::screen::parts::Look;
use crate::screen::parts::size_fields::{Edit, SizeFields};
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
    Size(Edit),
    Square(Size),
    Goal(Goal),
    Seed(String),
    Shuffle,
    Event(Event),
}

#[derive(Clone)]
pub enum Event {
    Shuffle { goal: Board, seed: Option<u64> },
    Edit,
    OpenFile,
    Copy,
    Paste,
}

impl NewGame {
    pub fn new(size: Size, goal: Goal) -> Self {
        Self { size: SizeFields::of(size), goal, seed: String::new() }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Size(edit) => self.size.apply(edit),
            Message::Square(size) => self.size = SizeFields::of(size),
            Message::Goal(goal) => self.goal = goal,
            Message::Seed(text) => self.seed = reading::digits(&text, SEED_DIGITS),
            Message::Shuffle => return self.choice().ok().map(|(goal, seed)| Event::Shuffle { goal, seed }),
            Message::Event(event) => return Some(event),
        }
        None
    }

    pub fn view<'a>(&'a self, look: Look) -> Element<'a, Message> {
        let squares = SIDES.into_iter().filter_map(|side| Size::new(side, side).ok()).map(|size| {
            controls::chip(units::size(size), Fill, self.size.size() == Ok(size), Message::Square(size))
        });
        let goals = Goal::ALL.iter().map(|&goal| (look.say(Phrase::goal(Some(goal))), goal));
        let seed = controls::field(&look.say(Key::SeedPlaceholder), &self.seed, Message::Seed);
        let labelled = |name: Key, control: Element<'a, Message>| {
            column![controls::note(look.say(name)), control].spacing(4)
        };
        let (fault, shuffle) = (self.choice().err(), self.choice().ok().map(|_| Message::Shuffle));
        let remark = match fault {
            Some(fault) => controls::note(look.say(fault)).style(controls::ink(|colours| colours.danger)),
            None => controls::note(look.say(Key::SeedNote)),
        };
        let random = column![
            Row::with_children(squares).spacing(4),
            row![
                container(self.size.view(look.language, Message::Size, Some(Message::Shuffle))).width(Fill),
                labelled(Key::Seed, seed.id("seed").on_submit(Message::Shuffle).into()).width(200)
            ]
            .spacing(GAP * 1.5),
            labelled(Key::Goal, controls::segments(goals, self.goal, Message::Goal)),
            row![
                remark.width(Fill),
                container(controls::button(look.say(Key::Generate), Kind::Primary, shuffle)).width(200)
            ]
            .spacing(GAP)
            .align_y(iced::Center),
        ];
        let button = |name: Key, event: Event| {
            controls::button(look.say(name), Kind::Plain, Some(Message::Event(event)))
        };
        let own = row![
            button(Key::Edit, Event::Edit),
            button(Key::OpenFile, Event::OpenFile),
            button(Key::Copy, Event::Copy),
            button(Key::Paste, Event::Paste),
        ];
        let page = column![
            controls::group(look.say(Key::RandomHeading), random),
            controls::group(
                look.say(Key::OwnHeading),
                column![controls::note(look.say(Key::OwnNote)), own.spacing(6)]
            ),
        ];
        controls::page(page.spacing(GAP * 2.0), 560.0)
    }

    fn choice(&self) -> Result<(Board, Option<u64>), Phrase> {
        let seed = (!self.seed.is_empty()).then(|| self.seed.parse()).transpose();
        Ok((
            self.goal.board(self.size.size()?),
            seed.map_err(|_| phrase!(BadSeed, most = u64::MAX.to_string()))?,
        ))
    }
}

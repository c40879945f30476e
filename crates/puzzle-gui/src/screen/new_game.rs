//! A random board of any size, variant, goal and seed, or a board of the player's own.

use iced::widget::{Row, column, container, row, text};
use iced::{Element, Fill};
use puzzle_core::play::Variant;
use puzzle_core::{Goal, Size};

use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::{Draw, reading, variants};
use crate::screen::parts::Look;
use crate::screen::parts::size_fields::{Edit, SizeFields};
use crate::widget::controls::{self, GAP, Kind};

const SIDES: [usize; 7] = [3, 4, 5, 10, 20, 50, 100];
const MARATHONS: (u16, u16) = (2, 100);
/// The digits of the largest seed.
const SEED_DIGITS: usize = 20;

pub struct NewGame {
    size: SizeFields,
    goal: Goal,
    variant: Option<Variant>,
    /// The boards of a marathon.
    boards: u16,
    seed: String,
}

#[derive(Clone)]
pub enum Message {
    Size(Edit),
    Square(Size),
    Goal(Goal),
    Variant(Option<Variant>),
    Seed(String),
    Shuffle,
    Event(Event),
}

#[derive(Clone)]
pub enum Event {
    Shuffle { draw: Draw, seed: Option<u64> },
    Edit,
    OpenFile,
    Copy,
    Paste,
}

impl NewGame {
    pub fn new(size: Size, goal: Goal, variant: Option<Variant>) -> Self {
        let boards = if let Some(Variant::Marathon(boards)) = variant { boards } else { 5 };
        Self { size: SizeFields::of(size), goal, variant, boards, seed: String::new() }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Size(edit) => self.size.apply(edit),
            Message::Square(size) => self.size = SizeFields::of(size),
            Message::Goal(goal) => self.goal = goal,
            Message::Variant(variant) => {
                self.variant = variant;
                if let Some(Variant::Marathon(boards)) = variant {
                    self.boards = boards;
                }
            }
            Message::Seed(text) => self.seed = reading::digits(&text, SEED_DIGITS),
            Message::Shuffle => return self.choice().ok().map(|(draw, seed)| Event::Shuffle { draw, seed }),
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
            labelled(Key::Variant, self.variants(look)),
            match self.variant {
                Some(variant) => self.rules(variant, look),
                None => labelled(Key::Goal, controls::segments(goals, self.goal, Message::Goal)).into(),
            },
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

    fn variants<'a>(&self, look: Look) -> Element<'a, Message> {
        let named = [Variant::Relay, Variant::Blindfold, Variant::FirstRow, Variant::Fringe]
            .map(|it| (variants::name(it), Some(it)));
        let first = [
            (phrase!(VariantSingle), None),
            (phrase!(VariantMarathon), Some(Variant::Marathon(self.boards))),
        ];
        controls::segments(
            first.into_iter().chain(named).map(|(name, it)| (look.say(name), it)),
            self.variant,
            Message::Variant,
        )
    }

    /// As tall as the choice of a goal, whose place it takes.
    fn rules<'a>(&self, variant: Variant, look: Look) -> Element<'a, Message> {
        let to = |boards: u16| {
            (MARATHONS.0..=MARATHONS.1)
                .contains(&boards)
                .then_some(Message::Variant(Some(Variant::Marathon(boards))))
        };
        let count = matches!(variant, Variant::Marathon(_)).then(|| {
            controls::stepper(
                to(self.boards.saturating_sub(1)),
                text(self.boards),
                to(self.boards.saturating_add(1)),
            )
            .width(120)
        });
        row![text(look.say(variants::rules(variant))).width(Fill), count]
            .spacing(GAP)
            .height(52)
            .align_y(iced::Center)
            .into()
    }

    fn choice(&self) -> Result<(Draw, Option<u64>), Phrase> {
        let seed = (!self.seed.is_empty()).then(|| self.seed.parse()).transpose();
        let size = self.size.size()?;
        Ok((
            self.variant
                .map_or_else(|| Draw::Goal(self.goal.board(size)), |variant| Draw::Variant(variant, size)),
            seed.map_err(|_| phrase!(BadSeed, most = u64::MAX.to_string()))?,
        ))
    }
}

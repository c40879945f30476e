//! The words and controls of a step.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};
use puzzle_core::Size;
use puzzle_guide::view::Choice;
use puzzle_guide::{Action, Follow, Guide, Step};

use super::{Event, button, resize};
use crate::i18n::Key;
use crate::model::Guiding;
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;

/// The columns and rows of the list of moves. A longer one turns its pages as it is followed.
const LIST: (usize, usize) = (8, 4);
/// Room for two lines of an instruction, so that the list holds still.
const INSTRUCTION: f32 = 54.0;

pub fn view(guiding: &Guiding, is_small: bool, look: Look) -> Column<'_, Event> {
    let (guide, view) = (guiding.guide(), &guiding.view);
    let prompt = text(look.say(view.prompt.clone()));
    let prompt = match guide.follow() {
        Some(_) => container(prompt.font(BOLD).size(20)).height(INSTRUCTION),
        None => container(prompt.size(if is_small { 13 } else { 15 })),
    };
    let fault = view.fault.clone().map(|fault| {
        let words = text(look.say(fault)).wrapping(text::Wrapping::WordOrGlyph);
        controls::card(words, |colours| colours.tinted(colours.danger)).width(Fill)
    });
    let images = view.image.map(|(name, role)| {
        let kind = if view.step == Step::Give || (view.step, guide.role()) == (Step::Goal, role) {
            Kind::Chosen
        } else {
            Kind::Plain
        };
        row![
            controls::button(look.say(Key::GuidePaste), kind, Some(Event::Paste)),
            controls::button(look.say(name), Kind::Plain, Some(Event::ChooseFile(role))),
        ]
        .spacing(GAP)
    });
    let others = view.others.iter().map(|other| button(other, Kind::Quiet, look));
    let others = others.chain((is_small || view.step == Step::Follow).then(|| resize(is_small, look)));
    let choices = Column::with_children(view.choices.iter().map(|it| choice(it, look))).spacing(GAP);
    let page = match view.step {
        // The fault comes and goes with the typing, and must not move the fields.
        Step::Give => column![prompt, images, fields(guide, look), fault],
        Step::Corners => {
            column![prompt, fault, guide.corners().map(|(_, grid)| size(grid.size, look)), images]
        }
        Step::Check | Step::Goal => column![prompt, fault, images, choices],
        Step::Follow => {
            column![prompt, fault, guide.follow().map(|follow| moves(follow, look)), choices, images]
        }
    };
    page.push(in_rows(others, 2)).spacing(GAP * 1.5)
}

fn fields(guide: &Guide, look: Look) -> Column<'_, Event> {
    let (typed, submit) = (guide.typed(), Event::Act(Action::Continue));
    let board = controls::field("5 1 7 3 9 2 …", &typed.board.replace('\n', "/"), |text| {
        Event::Act(Action::Type(text))
    });
    let goal = controls::field("1 2 3/? ? ?", &typed.goal, |text| Event::Act(Action::TypeGoal(text)));
    column![
        controls::note(look.say(Key::GuideType)),
        board.id("tiles").on_paste(|_| Event::Paste).on_submit(submit.clone()),
        controls::note(look.say(Key::GuideTypeRows)),
        space().height(4),
        controls::note(look.say(Key::GuideTypeGoal)),
        goal.id("wanted").on_submit(submit),
    ]
    .spacing(4)
}

fn size<'a>(size: Size, look: Look) -> Row<'a, Event> {
    let side = |name: Key, length: usize, with: &dyn Fn(usize) -> Option<Size>| {
        let set = |length: usize| with(length).map(|size| Event::Act(Action::Size(Some(size))));
        column![
            controls::note(look.say(name)),
            controls::stepper(set(length - 1), text(length), set(length + 1))
        ]
        .spacing(4)
    };
    row![
        side(Key::GuideColumns, size.width(), &|width| Size::new(width, size.height()).ok()),
        side(Key::GuideRows, size.height(), &|height| Size::new(size.width(), height).ok()),
    ]
    .spacing(GAP * 2.0)
}

fn choice<'a>(choice: &Choice, look: Look) -> Element<'a, Event> {
    let option = |(option, is_on): &(puzzle_guide::view::Button, bool)| {
        button(option, if *is_on { Kind::Chosen } else { Kind::Plain }, look)
    };
    let columns = if choice.options.len() == 3 { 3 } else { 2 };
    column![controls::note(look.say(choice.label)), in_rows(choice.options.iter().map(option), columns)]
        .spacing(4)
        .into()
}

fn moves<'a>(follow: &Follow, look: Look) -> Column<'a, Event> {
    let length = follow.pushes().len();
    column![
        controls::note(look.say(follow.progress())),
        (length > 0).then(|| controls::slider(follow.done(), length, |to| Event::Act(Action::Seek(to)))),
        list(follow, LIST.1)
    ]
    .spacing(4)
}

/// The page of the list that has the next move.
pub fn list<'a>(follow: &Follow, rows: usize) -> Column<'a, Event> {
    let (pushes, done, page) = (follow.pushes(), follow.done(), LIST.0 * rows);
    let first = done.min(pushes.len().saturating_sub(1)) / page * page;
    let entry = |index: usize| -> Element<'a, Event> {
        let Some(push) = pushes.get(index) else { return space().width(Fill).height(26).into() };
        let kind = match index.cmp(&done) {
            std::cmp::Ordering::Less => Kind::Quiet,
            std::cmp::Ordering::Equal => Kind::Primary,
            std::cmp::Ordering::Greater => Kind::Plain,
        };
        let symbol =
            container(text(push.symbol()).wrapping(text::Wrapping::None)).center_x(Fill).center_y(26);
        controls::pressable(symbol, kind, Some(Event::Act(Action::Seek(index))))
    };
    let shown = page.min(pushes.len().next_multiple_of(LIST.0));
    in_rows((first..first + shown).map(entry), LIST.0)
}

fn in_rows<'a>(items: impl Iterator<Item = Element<'a, Event>>, columns: usize) -> Column<'a, Event> {
    let (mut items, mut rows) = (items.peekable(), Column::new());
    while items.peek().is_some() {
        rows = rows.push(Row::with_children(items.by_ref().take(columns)).spacing(4).align_y(Center));
    }
    rows.spacing(4)
}

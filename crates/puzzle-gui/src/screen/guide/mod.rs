//! "Solve my puzzle". The guide says what there is to show; this lays it out.

mod boards;
mod panel;

use std::time::Instant;

use iced::widget::{Row, column, container, responsive, row, space, text};
use iced::{Center, Element, Fill, Size};
use puzzle_guide::view::Button;
use puzzle_guide::{Action, Guide, Role, Step};

use crate::i18n::Key;
use crate::model::{Command, Guiding, Notice};
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;

/// A narrower page has its panel under the board.
const NARROW: f32 = 600.0;
const LARGEST: Size = Size::new(1240.0, 720.0);
/// Room for two lines, so that the board holds still.
const INSTRUCTION: f32 = 46.0;

#[derive(Clone)]
pub enum Event {
    Act(Action),
    Paste,
    ChooseFile(Role),
    /// Asks for the small window, or the full one.
    Small(bool),
}

/// Space goes on. While following, so do the keys that step through any moves.
pub fn on_key(guide: &Guide, command: Command) -> Option<Action> {
    match (command, guide.follow().zip(command.as_seek())) {
        (_, Some((follow, seek))) => Some(Action::Seek(seek.target(follow.done(), follow.pushes().len()))),
        (Command::StartOrPause, _) => Some(Action::Continue),
        (Command::Undo, _) => Some(Action::Back),
        _ => None,
    }
}

pub fn status(guide: &Guide) -> Notice {
    Notice::prompt(if guide.follow().is_some() { Key::GuideKeys } else { Key::GuidePrompt })
}

pub fn view(guiding: &Guiding, is_small: bool, now: Instant, look: Look) -> Element<'_, Event> {
    responsive(move |window| {
        if is_small || window.width < NARROW {
            narrow(guiding, now, look)
        } else {
            wide(guiding, window, now, look)
        }
    })
    .into()
}

fn wide(guiding: &Guiding, window: Size, now: Instant, look: Look) -> Element<'_, Event> {
    let margin = (window.height * 0.03).clamp(12.0, 24.0).round();
    let panel = column![
        steps(guiding.guide(), look),
        controls::scrolling(panel::view(guiding, false, look), iced::padding::right(GAP)),
        container(main_buttons(guiding, look)).padding(iced::padding::right(GAP)),
    ];
    let panel = panel.spacing(GAP * 1.5).width((window.width * 0.34).clamp(280.0, 360.0).round());
    let page = row![boards::view(guiding, true, now, look), panel].spacing(margin * 1.5);
    container(container(page).max_width(LARGEST.width).max_height(LARGEST.height))
        .padding(margin)
        .center(Fill)
        .into()
}

fn narrow(guiding: &Guiding, now: Instant, look: Look) -> Element<'_, Event> {
    let (board, buttons) = (boards::view(guiding, false, now, look), main_buttons(guiding, look));
    let page = match guiding.view.step {
        Step::Follow => {
            let words = text(look.say(guiding.view.fault.clone().unwrap_or(guiding.view.prompt.clone())));
            let words =
                container(words.font(BOLD).size(15).align_x(Center)).center_x(Fill).center_y(INSTRUCTION);
            let progress = guiding.guide().follow().map(|follow| controls::note(look.say(follow.progress())));
            let slipped = guiding.view.others.first().map(|slipped| button(slipped, Kind::Quiet, look));
            column![
                words,
                board,
                container(column![guiding.guide().follow().map(|follow| panel::list(follow, 1))]).height(26),
                container(column![progress]).center_x(Fill).height(16),
                buttons,
                row![slipped, resize(true, look)]
            ]
        }
        _ => column![
            board,
            controls::scrolling(panel::view(guiding, true, look), iced::padding::right(GAP)),
            buttons
        ],
    };
    page.spacing(GAP - 2.0).padding(GAP).into()
}

fn steps<'a>(guide: &Guide, look: Look) -> Row<'a, Event> {
    let step = |(index, step): (usize, Step)| {
        let kind = if step.name() == guide.step().name() { Kind::Current } else { Kind::Quiet };
        let name = format!("{} {}", index + 1, look.say(step.name()));
        controls::button(name, kind, guide.can_go(step).then_some(Event::Act(Action::Go(step))))
    };
    Row::with_children(Step::LISTED.into_iter().enumerate().map(step))
        .push(space().width(GAP - 2.0))
        .spacing(2)
}

fn main_buttons<'a>(guiding: &Guiding, look: Look) -> Row<'a, Event> {
    let large = |button: &Button, kind: Kind, share: u16| {
        let label =
            container(text(look.say(button.label.clone())).font(BOLD).size(15)).center_x(Fill).center_y(44);
        container(controls::pressable(label, kind, button.action.clone().map(Event::Act)))
            .width(iced::FillPortion(share))
    };
    let kind = if guiding.guide().request().is_some() { Kind::Plain } else { Kind::Primary };
    let back = guiding.view.back.as_ref().map(|back| large(back, Kind::Plain, 1));
    row![back, large(&guiding.view.main, kind, 2)].spacing(GAP)
}

fn button<'a>(button: &Button, kind: Kind, look: Look) -> Element<'a, Event> {
    controls::button(look.say(button.label.clone()), kind, button.action.clone().map(Event::Act))
}

fn resize<'a>(is_small: bool, look: Look) -> Element<'a, Event> {
    let name = if is_small { Key::GuideFullWindow } else { Key::GuideSmallWindow };
    controls::button(look.say(name), Kind::Quiet, Some(Event::Small(!is_small)))
}

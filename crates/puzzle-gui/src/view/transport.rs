//! The buttons under the board.

use iced::widget::{Column, column, container, row, space, text};
use iced::{Center, Element};
use puzzle_core::play::{Plan, Speed};

use crate::app::{App, Message, Mode, State, automatic, boards, manual};
use crate::widget::controls::{self, CONTROL, Kind};

/// Between the board and the buttons, where the scrubber lies.
const SCRUBBER: f32 = 24.0;
/// The same in both modes, so that the board keeps its size.
pub const HEIGHT: f32 = SCRUBBER + CONTROL;

pub fn view(app: &App) -> Column<'_, Message> {
    let (scrubber, buttons) = match app.mode {
        Mode::Manual => (space().into(), manual_buttons(app)),
        Mode::Automatic => (scrubber(app), playback_buttons(app)),
    };
    column![container(scrubber).center_y(SCRUBBER), container(buttons).max_width(600)].align_x(Center)
}

fn start_button(app: &App, enabled: bool) -> Element<'_, Message> {
    let (name, kind): (&str, Kind) = match app.state() {
        State::Playing if enabled => ("Pause", Kind::Plain),
        State::Paused if enabled => ("Resume", Kind::Primary),
        _ => ("Start", Kind::Primary),
    };
    controls::button(name, kind, enabled.then_some(Message::StartOrPause))
}

fn manual_buttons(app: &App) -> Element<'_, Message> {
    let unsolved: bool = !app.game().is_solved();
    let button =
        |name, enabled: bool, message| controls::button(name, Kind::Plain, enabled.then_some(message));
    row![
        start_button(app, unsolved),
        button("Undo", app.history.can_undo(), Message::Manual(manual::Message::Undo)),
        button("Redo", app.history.can_redo(), Message::Manual(manual::Message::Redo)),
        button("Hint", unsolved, Message::Manual(manual::Message::Hint)),
        button("Restart", app.state() != State::Ready, Message::Boards(boards::Message::Restart)),
    ]
    .spacing(6)
    .into()
}

fn scrubber(app: &App) -> Element<'_, Message> {
    let Some(plan) = app.playable().filter(|plan| !plan.moves().is_empty()) else { return space().into() };
    controls::slider(plan.position(), plan.moves().len(), |to| {
        Message::Automatic(automatic::Message::Seek(to))
    })
}

fn playback_buttons(app: &App) -> Element<'_, Message> {
    use automatic::Message::{Speed as Faster, Step, Stop};
    let when = |enabled: bool, message: automatic::Message| enabled.then_some(Message::Automatic(message));
    let (played, left): (usize, usize) =
        (app.playable().map_or(0, Plan::position), app.playable().map_or(0, Plan::remaining));
    let speed: Speed = app.settings.speed();
    let level = text(format!("Speed {}", speed.level())).size(12).wrapping(text::Wrapping::None);
    let slower = when(speed > Speed::SLOWEST, Faster(-1));
    row![
        start_button(app, left > 0),
        controls::button("Stop", Kind::Plain, when(app.replay.is_some() || app.search.is_some(), Stop)),
        controls::square("←", when(played > 0, Step(-1))),
        controls::square("→", when(left > 0, Step(1))),
        space().width(2),
        controls::stepper(slower, level, when(speed < Speed::FASTEST, Faster(1))).width(126),
    ]
    .spacing(6)
    .into()
}

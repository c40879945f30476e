//! The buttons under the board. The first and the last keep their places whatever is being done.

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, FillPortion};
use puzzle_core::play::{Plan, Speed};

use super::Event;
use crate::i18n::{Key, phrase};
use crate::model::session::{Activity, State};
use crate::model::{Command, Model, Seek};
use crate::screen::parts::Look;
use crate::widget::controls::{self, CONTROL, Kind};

/// Between the board and the buttons, where the scrubber or a search's progress lies.
const TRACK: f32 = 22.0;
pub const HEIGHT: f32 = TRACK + CONTROL;

fn when(is_enabled: bool, command: Command) -> Option<Event> {
    is_enabled.then_some(command.into())
}

pub fn view<'a>(model: &Model, look: Look) -> Element<'a, Event> {
    let (track, middle) = match (model.session.activity(), model.session.watched()) {
        (_, Some((_, plan))) => {
            (scrubber(plan), playback_buttons(model.session.player().speed().unwrap_or_default(), plan, look))
        }
        (Activity::Searching(search), _) => {
            let share = search.progress.stats.elapsed.div_duration_f32(model.settings.time_limit());
            (controls::bar(share, |colours| colours.accent), hand_buttons(model, look))
        }
        _ => (space().into(), hand_buttons(model, look)),
    };
    let last = match model.session.activity() {
        Activity::Searching(_) | Activity::Watching(_) => (Key::Stop, Some(Command::Stop.into())),
        _ => (Key::Solve, when(!model.game().is_solved(), Command::Solve)),
    };
    let last = controls::button(
        look.say(last.0),
        if last.0 == Key::Stop { Kind::Plain } else { Kind::Quiet },
        last.1,
    );
    let buttons = row![start_button(model, look), middle.spacing(4).width(FillPortion(4)), last].spacing(4);
    column![container(track).center_y(TRACK), container(buttons).max_width(600)].align_x(Center).into()
}

fn start_button<'a>(model: &Model, look: Look) -> Element<'a, Event> {
    let is_enabled =
        model.session.watched().map_or(!model.game().is_solved(), |(_, plan)| plan.remaining() > 0);
    let (name, kind) = match model.session.state() {
        State::Playing if model.session.watched().is_some() => (Key::Pause, Kind::Plain),
        State::Playing => (Key::Pause, Kind::Quiet),
        State::Searching if model.game().is_running() => (Key::Pause, Kind::Quiet),
        State::Paused => (Key::Resume, Kind::Primary),
        State::Found => (Key::Start, Kind::Primary),
        _ => (Key::Start, Kind::Quiet),
    };
    controls::button(look.say(name), kind, when(is_enabled, Command::StartOrPause))
}

fn hand_buttons<'a>(model: &Model, look: Look) -> Row<'a, Event> {
    let button = |name: Key, event: Option<Event>| controls::button(look.say(name), Kind::Plain, event);
    row![
        button(Key::Undo, when(model.session.history().can_undo(), Command::Undo)),
        button(Key::Redo, when(model.session.history().can_redo(), Command::Redo)),
        space().width(6),
        button(Key::Hint, when(!model.game().is_solved(), Command::Hint)),
        button(Key::Explain, when(!model.game().is_solved(), Command::Explain)),
    ]
}

fn scrubber<'a>(plan: &Plan) -> Element<'a, Event> {
    if plan.moves().is_empty() {
        return space().into();
    }
    controls::slider(plan.position(), plan.moves().len(), |to| Command::Seek(Seek::To(to)).into())
}

fn playback_buttons<'a>(speed: Speed, plan: &Plan, look: Look) -> Row<'a, Event> {
    let level = text(look.say(phrase!(Speed, level = usize::from(speed.level()))));
    row![
        controls::square("←", when(plan.position() > 0, Command::Seek(Seek::Step(-1)))),
        controls::square("→", when(plan.remaining() > 0, Command::Seek(Seek::Step(1)))),
        space().width(4),
        controls::stepper(
            when(speed > Speed::SLOWEST, Command::Faster(-1)),
            level.size(12).wrapping(text::Wrapping::None),
            when(speed < Speed::FASTEST, Command::Faster(1))
        ),
        space().width(4),
    ]
}

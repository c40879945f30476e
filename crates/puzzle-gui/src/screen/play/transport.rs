//! The buttons under the board. The first and the last keep their places whatever is being done.

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, FillPortion};
use puzzle_core::play::{Plan, Speed};

use crate::action::Action;
use crate::i18n::{Key, phrase};
use crate::session::{Activity, Command, Session, State, Transport, Watch};
use crate::shared::Shared;
use crate::widget::controls::{self, CONTROL, Kind};

/// Between the board and the buttons, where the scrubber or a search's progress lies.
const TRACK: f32 = 22.0;
pub const HEIGHT: f32 = TRACK + CONTROL;

fn when(is_enabled: bool, command: Command) -> Option<Action> {
    is_enabled.then_some(command.into())
}

pub fn view<'a>(session: &Session, shared: &Shared) -> Element<'a, Action> {
    let (track, middle) = match (session.activity(), session.watched()) {
        (_, Some((watch, plan))) => (scrubber(plan), playback_buttons(watch, plan, shared)),
        (Activity::Searching(search), _) => {
            let share = search.progress.stats.elapsed.div_duration_f32(shared.settings.time_limit());
            (controls::bar(share, |colours| colours.accent), hand_buttons(session, shared))
        }
        _ => (space().into(), hand_buttons(session, shared)),
    };
    let last = match session.activity() {
        Activity::Searching(_) | Activity::Watching(_) => (Key::Stop, Some(Command::Stop.into())),
        _ => (Key::Solve, when(!session.game().is_solved(), Command::Solve)),
    };
    let last = controls::button(shared.say(last.0), Kind::Plain, last.1);
    let buttons =
        row![start_button(session, shared), middle.spacing(4).width(FillPortion(4)), last].spacing(4);
    column![container(track).center_y(TRACK), container(buttons).max_width(600)].align_x(Center).into()
}

fn start_button<'a>(session: &Session, shared: &Shared) -> Element<'a, Action> {
    let is_enabled = session.watched().map_or(!session.game().is_solved(), |(_, plan)| plan.remaining() > 0);
    let (name, kind) = match session.state() {
        State::Playing => (Key::Pause, Kind::Plain),
        State::Searching if session.game().is_running() => (Key::Pause, Kind::Plain),
        State::Paused => (Key::Resume, Kind::Primary),
        State::Found => (Key::Start, Kind::Primary),
        _ => (Key::Start, Kind::Plain),
    };
    controls::button(shared.say(name), kind, when(is_enabled, Command::StartOrPause))
}

fn hand_buttons<'a>(session: &Session, shared: &Shared) -> Row<'a, Action> {
    let button = |name: Key, action: Option<Action>| controls::button(shared.say(name), Kind::Plain, action);
    row![
        button(Key::Undo, when(session.history().can_undo(), Command::Undo)),
        button(Key::Redo, when(session.history().can_redo(), Command::Redo)),
        button(Key::Hint, when(!session.game().is_solved(), Command::Hint)),
        button(Key::Explain, when(!session.game().is_solved(), Command::Explain)),
    ]
}

fn scrubber<'a>(plan: &Plan) -> Element<'a, Action> {
    if plan.moves().is_empty() {
        return space().into();
    }
    controls::slider(plan.position(), plan.moves().len(), |to| Command::Transport(Transport::Seek(to)).into())
}

fn playback_buttons<'a>(watch: &Watch, plan: &Plan, shared: &Shared) -> Row<'a, Action> {
    let when = |is_enabled: bool, transport: Transport| when(is_enabled, Command::Transport(transport));
    let level = text(shared.say(phrase!(Speed, level = usize::from(watch.speed.level()))));
    row![
        controls::square("←", when(plan.position() > 0, Transport::Step(-1))),
        controls::square("→", when(plan.remaining() > 0, Transport::Step(1))),
        space().width(4),
        controls::stepper(
            when(watch.speed > Speed::SLOWEST, Transport::Faster(-1)),
            level.size(12).wrapping(text::Wrapping::None),
            when(watch.speed < Speed::FASTEST, Transport::Faster(1))
        ),
        space().width(4),
    ]
}

//! The first screen: the board with its buttons below, and beside it the clock, the goal and a new game.

mod finish;
mod goal;
mod side;
mod transport;

use iced::widget::{column, container, mouse_area, responsive, row, text};
use iced::{Center, Element, Fill, Rectangle, Size};

use crate::action::Action;
use crate::assets::BOLD;
use crate::i18n::Key;
use crate::session::{Command, Session};
use crate::shared::Shared;
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::grid::{Grid, Region};

/// The buttons are as wide as the board, but no narrower than this.
const NARROWEST: f32 = 372.0;
/// The side column is as tall as the board and its buttons, but no shorter than this.
const SHORTEST: f32 = 520.0;
/// Below this size, in physical pixels, numbers get a close-up.
const COMFORTABLE_TYPE: f32 = 8.0;

#[derive(Clone)]
pub enum Message {
    Act(Action),
    Hover(Option<usize>),
}

pub fn view<'a>(session: &'a Session, shared: &'a Shared) -> Element<'a, Message> {
    responsive(move |window| {
        let margin = (window.height.min(window.width) * 0.03).clamp(12.0, 24.0).round();
        let side_width = (window.width * 0.24).clamp(228.0, 320.0).round();
        let gutter = (margin * 1.5).round();
        let room = Size::new(window.width - 2.0 * margin - gutter - side_width, window.height - 2.0 * margin);
        let board_room = Size::new(room.width, room.height - transport::HEIGHT);
        let grid = Grid::fit(
            Region::whole(session.game().puzzle().size()),
            Rectangle::with_size(board_room),
            shared.scale,
        );
        let (tray, height) =
            (grid.room(), (grid.room().height + transport::HEIGHT).max(SHORTEST).min(room.height));
        let stage = column![
            container(board(session, shared)).width(tray.width).height(tray.height),
            transport::view(session, shared).map(Message::Act)
        ];
        let stage = stage.align_x(Center).width(tray.width.max(NARROWEST.min(room.width)));
        let wants_numbers = shared.picture.is_none() || shared.settings.numbers_on_picture;
        let needs_close_up = wants_numbers && grid.type_size().is_none_or(|size| size < COMFORTABLE_TYPE);
        let side = side::view(session, shared, Size::new(side_width, height), needs_close_up);
        container(row![stage, side.map(Message::Act)].spacing(gutter).align_y(Center)).center(Fill).into()
    })
    .into()
}

fn board<'a>(session: &'a Session, shared: &'a Shared) -> Element<'a, Message> {
    if session.is_covered() {
        return cover(shared).map(Message::Act);
    }
    let board = BoardView::new(scene(session, shared)).on_pointer(|pointer| match pointer {
        Pointer::Over(cell) => Some(Message::Hover(cell)),
        other => slide(other).map(Message::Act),
    });
    board.into()
}

pub fn cover(shared: &Shared) -> Element<'_, Action> {
    let words =
        column![text(shared.say(Key::StatePaused)).font(BOLD).size(24), text(shared.say(Key::CoverLift))];
    let cover =
        controls::card(words.spacing(GAP).align_x(Center), |colours| colours.control).center(Fill).clip(true);
    mouse_area(cover)
        .on_release(Command::Uncover.into())
        .interaction(iced::mouse::Interaction::Pointer)
        .into()
}

fn slide(pointer: Pointer) -> Option<Action> {
    super::boards::command_of(pointer).map(Action::from)
}

fn scene<'a>(session: &'a Session, shared: &'a Shared) -> Scene<'a> {
    let (hint, exchanged) = (session.shown_hint(), session.watched().and_then(|(watch, _)| watch.swap));
    let scene = Scene {
        picture: shared.picture.as_ref(),
        numbers_on_picture: shared.settings.numbers_on_picture,
        moving: session.moving(),
        missing_piece: session.missing_piece(),
        marked: hint.map(|(tile, _)| tile).into_iter().chain(exchanged.into_iter().flatten()).collect(),
        arrow: hint.map(|(_, direction)| direction),
        ..shared.scene(session.game().board(), session.game().puzzle().goal())
    };
    match session.advice() {
        Some(advice) => advice.shown_on(scene),
        None => scene,
    }
}

//! The card that shows the goal and says what to do, and on large boards a close-up.

use iced::widget::{Row, column, container, row, text};
use iced::{Center, Element, Fill, Length, Rectangle, Size};
use puzzle_core::Board;

use crate::action::Action;
use crate::assets::BOLD;
use crate::i18n::Key;
use crate::session::Session;
use crate::shared::Shared;
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::grid::{Grid, Region};
use crate::widget::print::Print;

const PADDING: f32 = 10.0;
/// The room for the words under a small view, and for its name alone.
const WORDS: f32 = 60.0;
const NAME: f32 = 20.0;
const WIDEST_VIEW: f32 = 200.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Goal,
    Picture,
    /// Legible numbers, when the board's own are too small.
    CloseUp,
}

pub fn view<'a>(
    session: &'a Session,
    shared: &'a Shared,
    room: Size,
    needs_close_up: bool,
) -> Element<'a, Action> {
    let goal = session.game().puzzle().goal();
    let shows_picture = shared.picture.is_some() && shared.settings.show_whole_picture;
    // A picture does not say where the blank belongs, or which numbers go where.
    let shows_numbers = !shows_picture || *goal != Board::standard(goal.size());
    let views =
        [(View::CloseUp, needs_close_up), (View::Picture, shows_picture), (View::Goal, shows_numbers)];
    let views: Vec<_> = views.into_iter().filter_map(|(view, is_shown)| is_shown.then_some(view)).collect();
    let inner = Size::new(room.width - 2.0 * PADDING, room.height - 2.0 * PADDING);
    let content = match views[..] {
        [view] => explained(view, session, shared, inner),
        _ => {
            let side = ((inner.width + GAP) / views.len() as f32 - GAP).min(inner.height - NAME).floor();
            let named = |&view: &View| {
                let (name, content) = small_view(view, session, shared, side);
                let name = controls::note(shared.say(name)).wrapping(text::Wrapping::None);
                column![container(content).center_y(side), name].spacing(4).width(Fill).align_x(Center).into()
            };
            Row::with_children(views.iter().map(named)).spacing(GAP).into()
        }
    };
    controls::card(content, |colours| colours.panel).padding(PADDING).width(Fill).into()
}

/// A view with words: below it if the card is tall, or else beside it.
fn explained<'a>(view: View, session: &'a Session, shared: &'a Shared, room: Size) -> Element<'a, Action> {
    let side_above = room.width.min(room.height - WORDS).min(WIDEST_VIEW).floor();
    let side_beside = room.height.min(room.width * 0.45).floor();
    let (name, content) = small_view(view, session, shared, side_above.max(side_beside));
    let task = shared.say(if view == View::Picture { Key::GoalPicture } else { Key::GoalOrder });
    let colours =
        shared.picture.is_none().then(|| controls::note(shared.say(shared.settings.colouring.meaning())));
    let words = column![text(shared.say(name)).font(BOLD), controls::note(task), colours];
    if side_above > side_beside {
        column![content, words.align_x(Center)].spacing(GAP).width(Fill).align_x(Center).into()
    } else {
        row![content, words].spacing(PADDING).align_y(Center).into()
    }
}

fn small_view<'a>(
    view: View,
    session: &'a Session,
    shared: &'a Shared,
    side: f32,
) -> (Key, Element<'a, Action>) {
    let (board, goal, room) = (session.game().board(), session.game().puzzle().goal(), Size::new(side, side));
    let fit = |region: Region| Grid::fit(region, Rectangle::with_size(room), shared.scale);
    let near = Region::around(
        board.size(),
        session.pointed().unwrap_or(board.blank()),
        if side < 120.0 { 3 } else { 5 },
    );
    let sized = |view: BoardView<'a, Action>, region: Region| {
        container(view).width(side).height(fit(region).room().height).into()
    };
    match (view, &shared.picture) {
        (View::Picture, Some(picture)) => {
            let shape = Size::new(goal.size().width() as f32, goal.size().height() as f32);
            let size = shape * (side / shape.width.max(shape.height));
            let size = Size::new(Length::Fixed(size.width), Length::Fixed(size.height));
            (Key::WholePicture, Element::new(Print { picture, size, scale: shared.scale }))
        }
        (View::CloseUp, _) if session.is_covered() => (
            Key::CloseUp,
            controls::card(text(""), |colours| colours.control).width(side).height(side).into(),
        ),
        (View::CloseUp, _) => {
            let scene = Scene { region: near, picture: None, moving: None, ..super::scene(session, shared) };
            (Key::CloseUp, sized(BoardView::new(scene).on_pointer(super::slide), near))
        }
        _ => {
            let whole = Region::whole(goal.size());
            let (name, region) =
                if fit(whole).type_size().is_some() { (Key::Goal, whole) } else { (Key::GoalCloseUp, near) };
            (name, sized(BoardView::new(Scene { region, ..shared.scene(goal, goal) }), region))
        }
    }
}

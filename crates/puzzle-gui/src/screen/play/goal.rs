//! The card that shows the goal and says what to do, and on large boards a close-up.

use iced::widget::{Row, column, container, row, text};
use iced::{Center, Element, Fill, Length, Rectangle, Size};
use puzzle_core::Board;
use puzzle_core::play::Game;

use super::Event;
use crate::i18n::Key;
use crate::model::Model;
use crate::screen::parts::{Look, boards};
use crate::store::Colouring;
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::fonts::BOLD;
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

pub fn view<'a>(model: &'a Model, look: Look, room: Size, needs_close_up: bool) -> Element<'a, Event> {
    let shows_picture = model.picture_on_tiles().is_some() && model.settings.show_whole_picture;
    // A picture does not say where the blank belongs, or which numbers go where.
    let shows_numbers = !shows_picture || !is_ordinary(model);
    let views =
        [(View::CloseUp, needs_close_up), (View::Picture, shows_picture), (View::Goal, shows_numbers)];
    let views: Vec<_> = views.into_iter().filter_map(|(view, is_shown)| is_shown.then_some(view)).collect();
    let inner = Size::new(room.width - 2.0 * PADDING, room.height - 2.0 * PADDING);
    let content = match views[..] {
        [view] => explained(view, model, look, inner),
        _ => {
            let side = ((inner.width + GAP) / views.len() as f32 - GAP).min(inner.height - NAME).floor();
            let named = |&view: &View| {
                let (name, content) = small_view(view, model, look, side);
                let name = controls::note(look.say(name)).wrapping(text::Wrapping::None);
                column![container(content).center_y(side), name].spacing(4).width(Fill).align_x(Center).into()
            };
            Row::with_children(views.iter().map(named)).spacing(GAP).into()
        }
    };
    controls::card(content, |colours| colours.panel).padding(PADDING).width(Fill).into()
}

/// Whether the goal is the standard one, all of it.
pub fn is_ordinary(model: &Model) -> bool {
    let goal = model.game().puzzle().goal();
    model.game().pattern().is_none() && *goal == Board::standard(goal.size())
}

/// The goal, with a question mark in each cell that a pattern leaves free.
fn scene<'a>(game: &'a Game, look: Look) -> Scene<'a> {
    let goal = game.puzzle().goal();
    let wants = game.pattern().map_or(&[][..], |pattern| pattern.goal().wants());
    let covered = (0..wants.len()).filter(|&cell| wants[cell].is_none()).map(|cell| (cell, "?")).collect();
    let scene = Scene { covered, ..look.scene(goal, goal) };
    match game.own_pattern() {
        Some(pattern) => boards::with_faces(scene, pattern),
        None => scene,
    }
}

/// A view with words: below it if the card is tall, or else beside it.
fn explained<'a>(view: View, model: &'a Model, look: Look, room: Size) -> Element<'a, Event> {
    let side_above = room.width.min(room.height - WORDS).min(WIDEST_VIEW).floor();
    let side_beside = room.height.min(room.width * 0.45).floor();
    let (name, content) = small_view(view, model, look, side_above.max(side_beside));
    let task = look.say(if view == View::Picture { Key::GoalPicture } else { Key::GoalOrder });
    let colours = model.picture_on_tiles().is_none().then(|| {
        controls::note(look.say(
            if model.game().own_pattern().is_some() { Colouring::Plain } else { look.colouring }.meaning(),
        ))
    });
    let words = column![text(look.say(name)).font(BOLD), controls::note(task), colours];
    if side_above > side_beside {
        column![content, words.align_x(Center)].spacing(GAP).width(Fill).align_x(Center).into()
    } else {
        row![content, words].spacing(PADDING).align_y(Center).into()
    }
}

fn small_view<'a>(view: View, model: &'a Model, look: Look, side: f32) -> (Key, Element<'a, Event>) {
    let (board, goal, room) = (model.game().board(), model.game().puzzle().goal(), Size::new(side, side));
    let fit = |region: Region| Grid::fit(region, Rectangle::with_size(room), look.scale);
    let near = Region::around(
        board.size(),
        model.session.pointed().unwrap_or(board.blank()),
        if side < 120.0 { 3 } else { 5 },
    );
    let sized = |view: BoardView<'a, Event>, region: Region| {
        container(view).width(side).height(fit(region).room().height).into()
    };
    match (view, model.picture_on_tiles()) {
        (View::Picture, Some(picture)) => {
            let shape = Size::new(goal.size().width() as f32, goal.size().height() as f32);
            let size = shape * (side / shape.width.max(shape.height));
            let size = Size::new(Length::Fixed(size.width), Length::Fixed(size.height));
            (Key::WholePicture, Element::new(Print { picture, size, scale: look.scale }))
        }
        (View::CloseUp, _) if model.session.is_covered() => (
            Key::CloseUp,
            controls::card(text(""), |colours| colours.control).width(side).height(side).into(),
        ),
        (View::CloseUp, _) => {
            let scene = Scene { region: near, picture: None, moving: None, ..super::scene(model, look) };
            (Key::CloseUp, sized(BoardView::new(scene).on_pointer(super::slide), near))
        }
        _ => {
            let whole = Region::whole(goal.size());
            let (name, region) =
                if fit(whole).type_size().is_some() { (Key::Goal, whole) } else { (Key::GoalCloseUp, near) };
            (name, sized(BoardView::new(Scene { region, ..scene(model.game(), look) }), region))
        }
    }
}

//! The first screen: the board with its buttons below, and beside it the clock, the goal and a new game.

mod finish;
mod goal;
mod help;
mod side;
mod times;
mod transport;

use iced::widget::{column, container, mouse_area, responsive, row, text};
use iced::{Center, Element, Fill, Rectangle, Size};
use puzzle_core::Board;
use puzzle_guide::Arrow;

use crate::i18n::Key;
use crate::model::{Command, Model};
use crate::screen::parts::{Look, boards};
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::fonts::BOLD;
use crate::widget::grid::{Grid, Region};

/// The buttons are as wide as the board, but no narrower than this.
const NARROWEST: f32 = 372.0;
/// The side column is as tall as the board and its buttons, but no shorter than this.
const SHORTEST: f32 = 520.0;
/// Below this size, in physical pixels, numbers get a close-up.
const COMFORTABLE_TYPE: f32 = 8.0;

#[derive(Clone)]
pub enum Event {
    Command(Command),
    Hover(Option<usize>),
    /// Another random board like the last.
    NewGame,
    /// A random board with this goal.
    Shuffle(Board),
    /// The player wants more choice than that.
    ChooseGame,
    PlayLevel(String),
    PlayDaily,
    Learn,
    /// "Solve my puzzle".
    Guide,
    Edit,
    Review,
    CopyMoves,
    /// The solution on show is to be followed move by move.
    Follow,
}

impl From<Command> for Event {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

pub fn view<'a>(model: &'a Model, look: Look) -> Element<'a, Event> {
    responsive(move |window| {
        let margin = (window.height.min(window.width) * 0.03).clamp(12.0, 24.0).round();
        let side_width = (window.width * 0.27).clamp(228.0, 320.0).round();
        let gutter = (margin * 1.5).round();
        let room = Size::new(window.width - 2.0 * margin - gutter - side_width, window.height - 2.0 * margin);
        let board_room = Size::new(room.width, room.height - transport::HEIGHT);
        let grid = Grid::fit(
            Region::whole(model.game().puzzle().size()),
            Rectangle::with_size(board_room),
            look.scale,
        );
        let (tray, height) =
            (grid.room(), (grid.room().height + transport::HEIGHT).max(SHORTEST).min(room.height));
        let stage = column![
            container(board(model, look)).width(tray.width).height(tray.height),
            transport::view(model, look)
        ];
        let stage = stage.align_x(Center).width(tray.width.max(NARROWEST.min(room.width)));
        let needs_close_up =
            shows_numbers(model) && grid.type_size().is_none_or(|size| size < COMFORTABLE_TYPE);
        let side = side::view(model, look, Size::new(side_width, height), needs_close_up);
        container(row![stage, side].spacing(gutter).align_y(Center)).center(Fill).into()
    })
    .into()
}

fn board<'a>(model: &'a Model, look: Look) -> Element<'a, Event> {
    if model.session.is_covered() {
        return cover(look).map(Event::Command);
    }
    let board = BoardView::new(scene(model, look)).on_pointer(|pointer| match pointer {
        Pointer::Over(cell) => Some(Event::Hover(cell)),
        other => slide(other),
    });
    board.into()
}

pub fn cover<'a>(look: Look) -> Element<'a, Command> {
    let words = column![text(look.say(Key::StatePaused)).font(BOLD).size(24), text(look.say(Key::CoverLift))];
    let cover =
        controls::card(words.spacing(GAP).align_x(Center), |colours| colours.control).center(Fill).clip(true);
    mouse_area(cover).on_release(Command::Uncover).interaction(iced::mouse::Interaction::Pointer).into()
}

/// A picture has numbers over it by choice, and whenever words on the screen name its tiles.
fn shows_numbers(model: &Model) -> bool {
    let names_tiles = model.session.advice().is_some() || !model.session.is_solvable();
    model.picture_on_tiles().is_none() || model.settings.numbers_on_picture || names_tiles
}

fn slide(pointer: Pointer) -> Option<Event> {
    boards::command_of(pointer).map(Event::from)
}

fn scene<'a>(model: &'a Model, look: Look) -> Scene<'a> {
    let game = model.game();
    if game.is_blindfolded() {
        return Scene { lit: Some(Vec::new()), hides_dimmed: true, ..look.scene_of(model.session.player()) };
    }
    let (hint, exchanged) =
        (model.session.shown_hint(), model.session.watched().and_then(|(watch, _)| watch.swap));
    let scene = Scene {
        picture: model.picture_on_tiles(),
        numbers_on_picture: shows_numbers(model),
        missing_piece: if game.board() == game.puzzle().goal() {
            model.session.player().missing_piece()
        } else {
            0.0
        },
        marked: hint.map(|(tile, _)| tile).into_iter().chain(exchanged.into_iter().flatten()).collect(),
        arrow: hint.map(|(_, direction)| direction),
        pushes: Arrow::for_next(model.session.pushes()),
        ..look.scene_of(model.session.player())
    };
    boards::advised(scene, model.session.advice())
}

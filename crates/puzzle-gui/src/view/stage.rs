//! The board, with its heading above, its buttons below, and small views beside it.

use iced::widget::{Column, column, container, responsive, row, text};
use iced::{Center, Element, Fill, Length, Rectangle, Right, Size};
use puzzle_core::play::Origin;
use puzzle_core::{Board, Tile};

use super::transport;
use crate::app::{App, Message, manual};
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::grid::{Grid, Region};
use crate::widget::print::Print;
use crate::words;

const HEADING: f32 = 48.0;
/// The heading and the buttons are as wide as the board, but no narrower than this.
const NARROWEST: f32 = 400.0;
/// Below this size, in physical pixels, numbers get a close-up.
const COMFORTABLE_TYPE: f32 = 8.0;

/// A small view beside the board.
#[derive(Clone, Copy)]
enum Aside {
    WholePicture,
    Goal,
    /// Legible numbers, when the board's own are too small.
    CloseUp,
}

pub fn view(app: &App, margin: f32) -> Element<'_, Message> {
    container(responsive(move |room: Size| arrange(app, room))).padding(margin).into()
}

fn arrange(app: &App, room: Size) -> Element<'_, Message> {
    let aside_width: f32 = (room.width * 0.2).clamp(88.0, 220.0).round();
    let beside = |asides: &[Aside]| if asides.is_empty() { 0.0 } else { aside_width + GAP * 1.5 };
    let fit = |asides: &[Aside]| {
        whole_grid(app, Size::new(room.width - beside(asides), room.height - HEADING - transport::HEIGHT))
    };
    let mut asides: Vec<Aside> = reference(app).into_iter().collect();
    let wants_numbers: bool = app.files.picture.is_none() || app.settings.numbers_on_picture;
    // Small numbers get a close-up too, unless making room for it would lose them.
    let is_affordable: bool = fit(&[Aside::CloseUp]).type_size().is_some();
    if wants_numbers && fit(&asides).type_size().is_none_or(|size| size < COMFORTABLE_TYPE && is_affordable) {
        asides.push(Aside::CloseUp);
    }
    let tray: Size = fit(&asides).room();
    let board = BoardView::new(scene(app)).on_pointer(|pointer| match pointer {
        Pointer::Over(cell) => Some(Message::Manual(manual::Message::Hover(cell))),
        other => click(other),
    });
    let views = Column::with_children(asides.iter().map(|&kind| aside(app, kind, aside_width))).spacing(GAP);
    let middle = row![
        container(board).width(tray.width).height(tray.height),
        container(views).align_right(beside(&asides))
    ];
    let narrowest: f32 = NARROWEST.min(room.width);
    let stage = column![
        heading(app),
        container(middle).center_x(Fill),
        transport::view(app).width(tray.width.max(narrowest))
    ];
    container(stage.width((tray.width + beside(&asides)).max(narrowest))).center(Fill).into()
}

fn click(pointer: Pointer) -> Option<Message> {
    let Pointer::Pressed(cell) = pointer else { return None };
    Some(Message::Manual(manual::Message::Click(cell)))
}

fn whole_grid(app: &App, room: Size) -> Grid {
    Grid::fit(Region::whole(app.game().puzzle().size()), Rectangle::with_size(room), app.scale)
}

/// What shows the player the goal, unless it is the one that everybody knows.
fn reference(app: &App) -> Option<Aside> {
    let goal: &Board = app.game().puzzle().goal();
    match app.files.picture {
        Some(_) if app.settings.show_whole_picture => Some(Aside::WholePicture),
        _ if *goal != Board::standard(goal.size()) => Some(Aside::Goal),
        _ => None,
    }
}

fn numbered<'a>(app: &'a App, board: &'a Board) -> Scene<'a> {
    Scene::new(board, app.game().puzzle().goal(), app.scale, app.settings.colouring)
}

fn scene(app: &App) -> Scene<'_> {
    let hint = app.shown_hint();
    let exchanged: Option<[Tile; 2]> = app.replay.as_ref().and_then(|replay| replay.swap);
    Scene {
        picture: app.files.picture.as_ref(),
        numbers_on_picture: app.settings.numbers_on_picture,
        motion: app.motion(),
        missing_piece: app.missing_piece(),
        marked: hint.map(|(tile, _)| tile).into_iter().chain(exchanged.into_iter().flatten()).collect(),
        arrow: hint.map(|(_, direction)| direction),
        ..numbered(app, app.game().board())
    }
}

fn aside(app: &App, kind: Aside, width: f32) -> Element<'_, Message> {
    let (board, goal): (&Board, &Board) = (app.game().board(), app.game().puzzle().goal());
    let span: usize = if width < 140.0 { 3 } else { 5 };
    let near = Region::around(board.size(), app.manual.pointed.unwrap_or(board.blank()), span);
    let square = Size::new(width, width);
    let (name, content): (&str, Element<'_, Message>) = match (kind, &app.files.picture) {
        (Aside::WholePicture, Some(picture)) => {
            let shape = Size::new(goal.size().width() as f32, goal.size().height() as f32);
            let size: Size = shape * (width / shape.width.max(shape.height));
            let size = Size::new(Length::Fixed(size.width), Length::Fixed(size.height));
            ("Whole picture", Element::new(Print { picture, size, scale: app.scale }))
        }
        (Aside::CloseUp, _) => {
            let scene = Scene { region: near, picture: None, motion: None, ..scene(app) };
            ("Close-up", small_board(scene, square, true))
        }
        _ if whole_grid(app, square).type_size().is_some() => {
            ("Goal", small_board(numbered(app, goal), square, false))
        }
        _ => ("Goal, close up", small_board(Scene { region: near, ..numbered(app, goal) }, square, false)),
    };
    column![content, controls::note(name)].spacing(4).width(width).align_x(Center).into()
}

fn small_board(scene: Scene<'_>, room: Size, playable: bool) -> Element<'_, Message> {
    let height: f32 = Grid::fit(scene.region, Rectangle::with_size(room), scene.scale).room().height;
    let board = BoardView::new(scene);
    container(if playable { board.on_pointer(click) } else { board }).width(room.width).height(height).into()
}

fn heading(app: &App) -> Element<'_, Message> {
    let (name, details) = name_and_details(app);
    let details = match app.chooser.mending_swap {
        Some(_) => controls::coloured(format!("Unsolvable · {details}"), |colours| colours.danger).size(12),
        None => controls::note(details),
    };
    let names = column![controls::title(name).line_height(1.2), details.wrapping(text::Wrapping::None)];
    let first = match app.playable() {
        Some(plan) => controls::figure("Remaining", words::number(plan.remaining()), 20),
        None => controls::figure("Time", words::clock(app.game().elapsed(app.now)), 20),
    };
    let moves = controls::figure("Moves", words::number(app.game().moves()), 20);
    let heading = row![container(names).width(Fill).clip(true), first.align_x(Right), moves.align_x(Right)];
    heading.spacing(GAP * 2.5).padding([0, 2]).height(HEADING).into()
}

fn name_and_details(app: &App) -> (String, String) {
    let puzzle = app.game().puzzle();
    let size: String = words::size(puzzle.size());
    match (app.level(), app.game().origin()) {
        (Some(level), _) => (words::line(level.name(), 40), super::sheets::size_and_par(level)),
        (None, Origin::Random(seed) | Origin::Seeded(seed)) => {
            (format!("Random {size}"), format!("Seed {seed}"))
        }
        _ => (format!("Custom {size}"), format!("To {}", words::goal(puzzle.goal()))),
    }
}

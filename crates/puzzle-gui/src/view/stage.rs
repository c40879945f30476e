//! The board, with its heading above, its buttons below, and small views beside it.

use iced::widget::{Column, column, container, responsive, row, space, text};
use iced::{Center, Element, Fill, Length, Rectangle, Right, Size};
use puzzle_core::play::{Origin, Plan, Speed};
use puzzle_core::{Board, Tile};

use crate::app::{App, Message, Mode, State, automatic, boards, manual};
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, CONTROL, GAP, Kind};
use crate::widget::grid::{Grid, Region};
use crate::widget::print::Print;
use crate::words;

const HEADING: f32 = 48.0;
/// Between the board and its buttons, where the scrubber lies.
const SCRUBBER: f32 = 24.0;
/// The heading and the buttons are as wide as the board, but no narrower than this.
const NARROWEST: f32 = 440.0;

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
    let fit = |width: f32| whole_grid(app, Size::new(width, room.height - HEADING - SCRUBBER - CONTROL));
    let aside_width: f32 = (room.width * 0.2).clamp(88.0, 220.0).round();
    let beside: f32 = aside_width + GAP * 1.5;
    let mut asides: Vec<Aside> = references(app);
    let wants_numbers: bool = app.files.picture.is_none() || app.settings.numbers_on_picture;
    if wants_numbers
        && fit(room.width - if asides.is_empty() { 0.0 } else { beside })
            .type_size()
            .is_none_or(|size| size < 8.0)
    {
        asides.push(Aside::CloseUp);
    }
    let beside: f32 = if asides.is_empty() { 0.0 } else { beside };
    let grid: Grid = fit(room.width - beside);
    // Half a pixel over, so that rounding cannot make the board's own fit a pixel a cell smaller.
    let tray: Size = grid.logical(grid.tray()).size().expand([0.5, 0.5]);
    let board =
        BoardView::new(scene(app)).on_pointer(|pointer| Message::Manual(manual::Message::Pointer(pointer)));
    let views = Column::with_children(asides.iter().map(|&kind| aside(app, kind, aside_width))).spacing(GAP);
    let middle =
        row![container(board).width(tray.width).height(tray.height), container(views).align_right(beside)];
    let width: f32 = (tray.width + beside).max(NARROWEST.min(room.width));
    let (scrubber, buttons) = match app.mode {
        Mode::Manual => (space().into(), manual_buttons(app)),
        Mode::Automatic => (scrubber(app), playback_buttons(app)),
    };
    let buttons = container(buttons).max_width(560);
    let stage = column![heading(app), middle, container(scrubber).center_y(SCRUBBER), buttons];
    container(stage.width(width).align_x(Center)).center(Fill).into()
}

fn whole_grid(app: &App, room: Size) -> Grid {
    Grid::fit(Region::whole(app.game().puzzle().size()), Rectangle::with_size(room), app.scale)
}

/// What shows the player the goal, unless it is the one that everybody knows.
fn references(app: &App) -> Vec<Aside> {
    let goal: &Board = app.game().puzzle().goal();
    match app.files.picture {
        Some(_) if app.settings.show_whole_picture => vec![Aside::WholePicture],
        _ if *goal != Board::standard(goal.size()) => vec![Aside::Goal],
        _ => Vec::new(),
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
    let near: Region = Region::around(board.size(), app.manual.pointed.unwrap_or(board.blank()));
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
            ("Close-up", small_board(scene, square))
        }
        _ if whole_grid(app, square).type_size().is_some() => {
            ("Goal", small_board(numbered(app, goal), square))
        }
        _ => ("Goal, close up", small_board(Scene { region: near, ..numbered(app, goal) }, square)),
    };
    column![content, controls::note(name)].spacing(4).width(width).align_x(Center).into()
}

fn small_board(scene: Scene<'_>, room: Size) -> Element<'_, Message> {
    let grid = Grid::fit(scene.region, Rectangle::with_size(room), scene.scale);
    let height: f32 = grid.logical(grid.tray()).height + 0.5;
    container(BoardView::new(scene)).width(room.width).height(height).into()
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

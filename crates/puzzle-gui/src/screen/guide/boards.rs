//! The board that is worked on and the one beside it, or the image with its corners.

use std::time::Instant;

use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Element, Fill, FillPortion, Rectangle, Size};
use puzzle_guide::view::{self, CellView, Content};
use puzzle_guide::{Action, Step};

use super::Event;
use crate::model::{Guiding, Tiles};
use crate::screen::parts::Look;
use crate::widget::board::{BoardView, Pointer, Scene};
use crate::widget::controls::{self, GAP};
use crate::widget::corners::Corners;
use crate::widget::grid::{Grid, Region};

const CAPTION: f32 = 22.0;

pub fn view(guiding: &Guiding, has_room: bool, now: Instant, look: Look) -> Element<'_, Event> {
    if let Some((image, grid)) = guiding.guide().corners() {
        let on_drag = |corner, to| Event::Act(Action::Corner(corner, to));
        return Element::new(Corners { image, grid, scale: look.scale, on_drag });
    }
    let Some((view, tiles)) = guiding.view.board.as_ref().zip(guiding.board.as_ref()) else {
        return space().width(Fill).height(Fill).into();
    };
    let worked_on = move || -> Element<'_, Event> {
        let board = BoardView::new(Scene { moving: guiding.moving(now), ..scene(view, tiles, look) });
        let tap = |cell: usize| Some(Event::Act(Action::Tap(cell)));
        match guiding.view.step {
            Step::Give | Step::Corners => board.into(),
            Step::Follow => board
                .on_pointer(move |pointer| if let Pointer::Slid(run) = pointer { tap(run.end) } else { None })
                .into(),
            // A tile that is carried to another cell is the two taps.
            Step::Check | Step::Goal => board
                .rearrangeable()
                .on_pointer(move |pointer| match pointer {
                    Pointer::Pressed(cell) => tap(cell),
                    Pointer::Dropped { from, to } if view.cells[from].is_selected => tap(to),
                    _ => None,
                })
                .into(),
        }
    };
    let Some((other, other_tiles)) =
        guiding.view.beside.as_ref().zip(guiding.beside.as_ref()).filter(|_| has_room)
    else {
        return worked_on();
    };
    // While checking, the two are compared cell by cell.
    let shares: [u16; 2] = if guiding.view.step == Step::Check { [1, 1] } else { [1, 2] };
    responsive(move |room| {
        let captioned = |board, view: &view::BoardView, share: u16| {
            let width = (room.width - 2.0 * GAP) * f32::from(share) / f32::from(shares[0] + shares[1]);
            let room = Rectangle::with_size(Size::new(width, room.height - CAPTION));
            let tray = Grid::fit(Region::whole(view.size), room, look.scale).room();
            let caption = container(controls::note(look.say(view.title))).height(CAPTION);
            column![caption, container::<Event, _, _>(board).width(tray.width).height(tray.height)]
                .align_x(Center)
                .width(FillPortion(share))
        };
        let beside: Element<'_, Event> = BoardView::new(scene(other, other_tiles, look)).into();
        let both = row![captioned(beside, other, shares[0]), captioned(worked_on(), view, shares[1])];
        container(both.spacing(2.0 * GAP)).center(Fill).into()
    })
    .into()
}

fn scene<'a>(view: &view::BoardView, tiles: &'a Tiles, look: Look) -> Scene<'a> {
    let cells = || view.cells.iter().zip(tiles.board.tiles().iter().copied());
    let those = |is_one: fn(&CellView) -> bool| {
        cells().filter(|(cell, _)| is_one(cell)).map(|(_, tile)| tile).collect()
    };
    let tag = |(cell, view): (usize, &CellView)| {
        Some((cell, view.alike.or(view.is_doubtful.then_some('?'))?.to_string()))
    };
    let cover = |(cell, view): (usize, &CellView)| {
        view.is_free.then_some((cell, "?")).or((view.content == Content::Unknown).then_some((cell, "")))
    };
    Scene {
        labels: Some(&tiles.labels),
        pieces: &tiles.pieces,
        at_home: Some(Vec::new()),
        missing_piece: f32::from(matches!(view.cells[tiles.board.blank()].content, Content::Piece(_))),
        marked: those(|cell| cell.is_doubtful),
        washed: those(|cell| cell.is_selected),

        tags: view.cells.iter().enumerate().filter_map(tag).collect(),
        covered: view.cells.iter().enumerate().filter_map(cover).collect(),
        pushes: view.cells.iter().filter_map(|cell| cell.arrow).collect(),
        ..Scene::new(&tiles.board, &tiles.board, look.scale, None)
    }
}

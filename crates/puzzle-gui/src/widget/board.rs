//! A board that can be pointed at.

use std::cell::RefCell;
use std::sync::Arc;

use iced::advanced::image::Handle;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, mouse, touch};
use puzzle_core::picture::Picture;
use puzzle_core::play::Slide;
use puzzle_core::{Board, Direction, Tile};

use super::grid::{Grid, Region};
use super::print;
use super::tiles::Painter;
use crate::store::Colouring;
use crate::theme::Colours;

/// What there is to draw.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub region: Region,
    /// Physical pixels to a unit of the layout.
    pub scale: f32,
    pub colouring: Colouring,
    pub picture: Option<&'a Arc<Picture>>,
    pub numbers_on_picture: bool,
    /// The slide just made, and the share of its way that the tiles have yet to travel.
    pub motion: Option<(Slide, f32)>,
    /// The opacity of the picture's missing piece.
    pub missing_piece: f32,
    /// Tiles to draw a ring around.
    pub marked: Vec<Tile>,
    /// An arrow to draw in the blank.
    pub arrow: Option<Direction>,
}

impl<'a> Scene<'a> {
    /// A whole board of numbers, at rest.
    pub fn new(board: &'a Board, goal: &'a Board, scale: f32, colouring: Colouring) -> Self {
        Self {
            board,
            goal,
            region: Region::whole(board.size()),
            scale,
            colouring,
            picture: None,
            numbers_on_picture: false,
            motion: None,
            missing_piece: 0.0,
            marked: Vec::new(),
            arrow: None,
        }
    }
}

/// What a mouse or a finger did at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// It came over this cell, or left the board.
    Over(Option<usize>),
    Pressed(usize),
    /// A tile was dragged here from another cell.
    Dropped {
        from: usize,
        to: usize,
    },
}

type Listener<'a, Message> = dyn Fn(Pointer) -> Option<Message> + 'a;

pub struct BoardView<'a, Message> {
    scene: Scene<'a>,
    on_pointer: Option<Box<Listener<'a, Message>>>,
    draggable: bool,
}

#[derive(Default)]
struct State {
    hovered: Option<usize>,
    held: Option<(usize, Point)>,
    faces: RefCell<Option<Faces>>,
}

/// A picture cut into tiles of exactly the size that they are drawn at.
struct Faces {
    picture: Arc<Picture>,
    goal: Board,
    side: u32,
    handles: Vec<Handle>,
}

impl<'a, Message> BoardView<'a, Message> {
    pub fn new(scene: Scene<'a>) -> Self {
        Self { scene, on_pointer: None, draggable: false }
    }

    pub fn on_pointer(self, on_pointer: impl Fn(Pointer) -> Option<Message> + 'a) -> Self {
        Self { on_pointer: Some(Box::new(on_pointer)), ..self }
    }

    pub fn draggable(self) -> Self {
        Self { draggable: true, ..self }
    }

    fn grid(&self, layout: Layout<'_>) -> Grid {
        Grid::fit(self.scene.region, layout.bounds(), self.scene.scale)
    }

    fn cut_faces(&self, faces: &mut Option<Faces>, side: u32) {
        let Scene { picture, goal, .. } = self.scene;
        let is_current = |faces: &Faces| {
            picture.is_some_and(|picture| Arc::ptr_eq(picture, &faces.picture))
                && (faces.side, &faces.goal) == (side, goal)
        };
        if !faces.as_ref().is_some_and(is_current) {
            *faces = picture.map(|picture| {
                let handles: Vec<Handle> = picture.cut(goal, side).iter().map(print::handle).collect();
                Faces { picture: picture.clone(), goal: goal.clone(), side, handles }
            });
        }
    }
}

impl<Message> Widget<Message, Theme, Renderer> for BoardView<'_, Message> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    /// Tells whoever asks, such as a test, where the cells are.
    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        operation.custom(None, layout.bounds(), &mut self.grid(layout));
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let Some(on_pointer) = &self.on_pointer else { return };
        let state: &mut State = tree.state.downcast_mut();
        let cell: Option<usize> = cursor.position().and_then(|point| self.grid(layout).cell_at(point));
        let was_held: bool = state.held.is_some();
        let pointer: Option<Pointer> = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                state.held = cell.zip(cursor.position()).filter(|_| self.draggable);
                cell.map(Pointer::Pressed)
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                let ends = state.held.take().map(|(from, _)| from).zip(cell);
                ends.filter(|(from, to)| from != to).map(|(from, to)| Pointer::Dropped { from, to })
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                let before: Option<usize> = std::mem::replace(&mut state.hovered, cell);
                (cell != before).then_some(Pointer::Over(cell))
            }
            _ => return,
        };
        if let Some(message) = pointer.and_then(on_pointer) {
            shell.publish(message);
        }
        if was_held {
            shell.request_redraw();
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        match cursor.position().and_then(|point| self.grid(layout).cell_at(point)) {
            _ if tree.state.downcast_ref::<State>().held.is_some() => mouse::Interaction::Grabbing,
            Some(_) if self.draggable => mouse::Interaction::Grab,
            Some(_) if self.on_pointer.is_some() => mouse::Interaction::Pointer,
            _ => mouse::Interaction::None,
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (state, grid): (&State, Grid) = (tree.state.downcast_ref(), self.grid(layout));
        let mut faces = state.faces.borrow_mut();
        self.cut_faces(&mut faces, grid.side() as u32);
        let dragged: Option<(usize, Vector)> =
            state.held.zip(cursor.position()).map(|((cell, from), to)| (cell, (to - from) * grid.scale()));
        let faces: Option<&[Handle]> = faces.as_ref().map(|faces| &faces.handles[..]);
        Painter::new(&self.scene, grid, Colours::of(theme), faces, dragged).paint(renderer);
    }
}

impl<'a, Message: 'a> From<BoardView<'a, Message>> for Element<'a, Message> {
    fn from(view: BoardView<'a, Message>) -> Self {
        Element::new(view)
    }
}

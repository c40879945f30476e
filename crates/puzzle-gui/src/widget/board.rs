//! A board that can be pointed at.

use std::cell::RefCell;
use std::sync::Arc;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, mouse};
use puzzle_core::picture::Picture;
use puzzle_core::play::{Division, Run};
use puzzle_core::{Board, Direction, Face, Tile};
use puzzle_guide::{Arrow, Bitmap};

use super::faces::Faces;
use super::grid::{Grid, Region};
pub use super::hand::Pointer;
use super::hand::{Hand, Rules, Table};
use super::theme::Colours;
use super::tiles::Painter;

/// What there is to draw.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub region: Region,
    /// Physical pixels to a unit of the layout.
    pub scale: f32,
    /// The parts of the goal whose tiles share a colour. With `None`, a tile at home has another than the rest.
    pub bands: Option<Division>,
    pub picture: Option<&'a Arc<Picture>>,
    /// Each tile's image, for want of a whole picture.
    pub pieces: &'a [Bitmap],
    /// What each tile shows, if not its number.
    pub labels: Option<&'a [Face]>,
    /// The tiles to colour as at home, in rising order, if `goal` does not say.
    pub at_home: Option<Vec<Tile>>,
    pub numbers_on_picture: bool,
    pub moving: Option<Run>,
    /// The opacity of the picture's missing piece.
    pub missing_piece: f32,
    /// Tiles to draw a ring around.
    pub marked: Vec<Tile>,
    /// Tiles to wash in the colour of the flags.
    pub washed: Vec<Tile>,
    /// Cells to flag, each with the tile that is to go there.
    pub flags: Vec<(usize, Tile)>,
    /// If given, all other tiles are dimmed.
    pub lit: Option<Vec<Tile>>,
    /// Whether those show no number.
    pub hides_dimmed: bool,
    /// An arrow to draw where a tile is to enter the blank.
    pub arrow: Option<Direction>,
    /// Arrows to draw on the tiles that are to be pushed next.
    pub pushes: Vec<Arrow>,
    /// Cells with a few letters in their corners.
    pub tags: Vec<(usize, String)>,
    /// Cells that show this sign in place of any tile: free ones, or those not typed yet.
    pub covered: Vec<(usize, &'static str)>,
}

impl<'a> Scene<'a> {
    /// A whole board of numbers, at rest.
    pub fn new(board: &'a Board, goal: &'a Board, scale: f32, bands: Option<Division>) -> Self {
        Self {
            board,
            goal,
            region: Region::whole(board.size()),
            scale,
            bands,
            picture: None,
            pieces: &[],
            labels: None,
            at_home: None,
            numbers_on_picture: false,
            moving: None,
            missing_piece: 0.0,
            marked: Vec::new(),
            flags: Vec::new(),
            washed: Vec::new(),
            lit: None,
            hides_dimmed: false,
            arrow: None,
            pushes: Vec::new(),
            tags: Vec::new(),
            covered: Vec::new(),
        }
    }
}

type Listener<'a, Message> = dyn Fn(Pointer) -> Option<Message> + 'a;

pub struct BoardView<'a, Message> {
    scene: Scene<'a>,
    on_pointer: Option<Box<Listener<'a, Message>>>,
    rules: Rules,
}

#[derive(Default)]
struct State {
    hand: Hand,
    faces: RefCell<Faces>,
}

impl<'a, Message> BoardView<'a, Message> {
    pub fn new(scene: Scene<'a>) -> Self {
        Self { scene, on_pointer: None, rules: Rules::Sliding }
    }

    pub fn on_pointer(self, on_pointer: impl Fn(Pointer) -> Option<Message> + 'a) -> Self {
        Self { on_pointer: Some(Box::new(on_pointer)), ..self }
    }

    /// Lets any tile be carried to any cell, where otherwise only runs slide.
    pub fn rearrangeable(self) -> Self {
        Self { rules: Rules::Rearranging, ..self }
    }

    fn grid(&self, layout: Layout<'_>) -> Grid {
        Grid::fit(self.scene.region, layout.bounds(), self.scene.scale)
    }
}

impl<Message> Widget<Message, Theme, Renderer> for BoardView<'_, Message> {
    super::fill_with_state!(State);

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
        let hand = &mut tree.state.downcast_mut::<State>().hand;
        if hand.is_holding() && matches!(event, Event::Mouse(_) | Event::Touch(_)) {
            shell.request_redraw();
        }
        let table = Table { board: self.scene.board, grid: self.grid(layout), rules: self.rules };
        if let Some(message) = hand.hear(event, cursor.position(), &table).and_then(on_pointer) {
            shell.publish(message);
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
            _ if tree.state.downcast_ref::<State>().hand.is_holding() => mouse::Interaction::Grabbing,
            Some(_) if self.rules == Rules::Rearranging => mouse::Interaction::Grab,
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
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (state, grid): (&State, Grid) = (tree.state.downcast_ref(), self.grid(layout));
        // A layer is not clipped by the one that it lies in, such as a scrolling page's.
        let Some(bounds) = grid.logical(grid.tray().expand(1.0)).intersection(viewport) else { return };
        let mut faces = state.faces.borrow_mut();
        let held = state.hand.held(&Table { board: self.scene.board, grid, rules: self.rules });
        Painter::new(&self.scene, grid, Colours::of(theme), faces.of(&self.scene, grid.side() as u32), held)
            .paint(renderer, bounds);
    }
}

impl<'a, Message: 'a> From<BoardView<'a, Message>> for Element<'a, Message> {
    fn from(view: BoardView<'a, Message>) -> Self {
        Element::new(view)
    }
}

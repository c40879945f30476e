//! Drawing a search: its tree, close up or whole, and its lists.

use std::sync::Arc;

use iced::advanced::widget::{self, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Color, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, border, mouse, touch};
use puzzle_core::BLANK;
use puzzle_solvers::SearchNode;

use super::tree::{Node, Tree};
use crate::widget::fill_with_state;
use crate::widget::pen::{self, Drawing, Sheet, Sweep};
use crate::widget::theme::{Colours, mix};

const PADDING: f32 = 4.0;
const LABEL_HEIGHT: f32 = 14.0;
/// Between two levels, where the branches run.
const BRANCHES: f32 = 10.0;

/// How a node is drawn: as a small board over a label.
#[derive(Clone, Copy)]
pub struct Card {
    pub size: puzzle_core::Size,
    pub cell: f32,
    pub label: fn(&SearchNode) -> String,
}

impl Card {
    fn extent(self) -> Size {
        let board = Size::new(self.size.width() as f32, self.size.height() as f32) * self.cell;
        Size::new(board.width.max(46.0) + 2.0 * PADDING, board.height + PADDING + LABEL_HEIGHT + 2.0)
    }

    /// With the space up to the next.
    pub fn pitch(self) -> Size {
        self.extent().expand([6.0, 2.0])
    }

    /// A node that is expanded is filled, and one that is not has only an outline.
    fn draw(
        self,
        renderer: &mut Renderer,
        node: &SearchNode,
        corner: Point,
        look: (bool, Option<Color>),
        colours: &Colours,
    ) {
        let ((is_expanded, ring), area) = (look, Rectangle::new(corner, self.extent()));
        let (paper, tile) =
            if is_expanded { (colours.tray, colours.tile) } else { (colours.panel, colours.line) };
        let (width, colour) = ring.map_or((1, mix(colours.line, colours.muted, 0.5)), |ring| (2, ring));
        pen::shape(renderer, area, border::rounded(6).width(width).color(colour), paper);
        let left = (area.center_x() - self.size.width() as f32 * self.cell / 2.0).round();
        let type_size = self.cell * if self.size.cells() > 10 { 0.6 } else { 0.72 };
        for (cell, &number) in node.board.tiles().iter().enumerate().filter(|&(_, &number)| number != BLANK) {
            let (x, y) = self.size.position(cell);
            let corner = Point::new(left, area.y + PADDING) + Vector::new(x as f32, y as f32) * self.cell;
            let face = Rectangle::new(corner, Size::new(self.cell - 1.0, self.cell - 1.0));
            pen::fill(renderer, face, 0.0, tile);
            pen::write(renderer, number.to_string(), face.center(), type_size, colours.text);
        }
        let centre = Point::new(area.center_x(), area.y + area.height - LABEL_HEIGHT / 2.0 - 2.0);
        pen::write(renderer, (self.label)(node), centre, (self.cell * 0.72).min(12.0), colours.text);
    }
}

pub struct Diagram<'a, Message> {
    pub tree: &'a Arc<Tree>,
    pub card: Card,
    /// The node that the close view keeps in sight.
    pub focus: usize,
    pub shows_whole: bool,
    /// A node was clicked in the whole tree.
    pub on_pick: Box<dyn Fn(usize) -> Message + 'a>,
    pub scale: f32,
}

/// One state of a tree, which is equal only to itself.
struct Version(Arc<Tree>);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Default)]
struct State {
    /// How far the close view has been dragged, which lasts while the tree and its focus do.
    dragged: Option<(Version, usize, Vector)>,
    grip: Option<Point>,
    sweep: Sweep,
    drawing: Drawing<(Version, Color)>,
}

impl<Message> Diagram<'_, Message> {
    fn version(&self) -> Version {
        Version(self.tree.clone())
    }

    fn pitch(&self) -> Size {
        self.card.pitch().expand([0.0, BRANCHES])
    }

    /// Where the whole tree's top left corner lies in the close view, if it has not been dragged.
    fn origin(&self, bounds: Rectangle) -> Point {
        let (pitch, focus) = (self.pitch(), &self.tree.nodes[self.focus.min(self.tree.nodes.len() - 1)]);
        let whole = Size::new(
            self.tree.breadth as f32 * pitch.width,
            self.tree.height as f32 * pitch.height - BRANCHES,
        );
        let spare = Size::new(bounds.width - whole.width, bounds.height - whole.height);
        let x = bounds.width / 2.0 - (focus.across + 0.5) * pitch.width;
        // The children of a node that has just been expanded must be in sight too.
        let levels = if focus.children.is_empty() { 0.5 } else { 1.0 };
        let y = (bounds.height + BRANCHES) / 2.0 - (focus.level as f32 + levels) * pitch.height;
        let x = if spare.width > 0.0 { spare.width / 2.0 } else { x.clamp(spare.width, 0.0) };
        bounds.position() + Vector::new(x, y.clamp(spare.height.min(0.0), 0.0))
    }

    fn drag(&self, state: &State) -> Vector {
        let dragged =
            state.dragged.as_ref().filter(|(tree, focus, _)| *tree == self.version() && *focus == self.focus);
        dragged.map_or(Vector::ZERO, |&(.., by)| by)
    }

    fn draw_close(&self, renderer: &mut Renderer, bounds: Rectangle, origin: Point, colours: &Colours) {
        let (pitch, extent) = (self.pitch(), self.card.extent());
        let top_of = |node: &Node| {
            let top =
                origin + Vector::new((node.across + 0.5) * pitch.width, node.level as f32 * pitch.height);
            Point::new(top.x.round(), top.y.round())
        };
        let (plain, path) = self.tree.nodes.iter().partition::<Vec<_>, _>(|node| !node.is_on_path);
        for node in plain.into_iter().chain(path) {
            let Some(parent) = node.parent else { continue };
            let (from, to) =
                (top_of(&self.tree.nodes[parent]) + Vector::new(0.0, extent.height), top_of(node));
            let (width, colour) = if node.is_on_path { (3.0, colours.mark) } else { (1.0, colours.muted) };
            let bend = from.y.midpoint(to.y).round();
            let corners = [from, Point::new(from.x, bend), Point::new(to.x, bend), to];
            for (&one, &other) in corners.iter().zip(&corners[1..]) {
                let [one, other] =
                    [one, other].map(|point| Rectangle::new(point, Size::UNIT).expand((width - 1.0) / 2.0));
                one.union(&other)
                    .intersection(&bounds)
                    .into_iter()
                    .for_each(|it| pen::fill(renderer, it, 0.0, colour));
            }
        }
        for (place, node) in self.tree.nodes.iter().enumerate() {
            let corner = top_of(node) - Vector::new((extent.width / 2.0).round(), 0.0);
            if Rectangle::new(corner, extent).intersects(&bounds) {
                let ring = node
                    .is_on_path
                    .then_some(colours.mark)
                    .or((place == self.focus).then_some(colours.accent));
                self.card.draw(renderer, &node.found, corner, (node.is_expanded, ring), colours);
            }
        }
    }

    /// Where a node lies in the whole view.
    fn spot(&self, node: &Node, bounds: Rectangle) -> Point {
        let room = bounds.shrink(8.0);
        if self.tree.is_folded() {
            let (pitch, rows) = self.folds(room);
            let (column, row) = (node.level / rows, node.level % rows);
            let row = if column % 2 == 0 { row } else { rows - 1 - row };
            let across = column as f32 + 0.5 + (node.lane as f32 * 0.27).clamp(-0.45, 0.45);
            return room.position() + Vector::new(across * pitch.width, (row as f32 + 0.5) * pitch.height);
        }
        let across = (room.width / self.tree.breadth as f32).min(64.0);
        let down = (room.height / (self.tree.height.max(2) - 1) as f32).min(64.0);
        let from_middle = node.across - (self.tree.breadth - 1) as f32 / 2.0;
        Point::new(room.center_x() + from_middle * across, room.y + node.level as f32 * down)
    }

    /// For a folded tree: the room of a level, and the levels in a column. The columns run down and up in turn.
    fn folds(&self, room: Rectangle) -> (Size, usize) {
        const WIDTH_TO_HEIGHT: f32 = 3.0;
        let levels = self.tree.height;
        let rows =
            (levels as f32 * WIDTH_TO_HEIGHT * room.height / room.width.max(1.0)).sqrt().ceil().max(1.0);
        (Size::new(room.width / levels.div_ceil(rows as usize) as f32, room.height / rows), rows as usize)
    }

    fn draw_whole(&self, sheet: &mut Sheet, bounds: Rectangle, colours: &Colours) {
        let (nodes, spot) = (&self.tree.nodes, |node: &Node| self.spot(node, bounds));
        let branch = |node: &Node| Some([spot(&nodes[node.parent?]), spot(node)]);
        sheet.lines(nodes.iter().filter_map(branch), (0.8, false), mix(colours.panel, colours.muted, 0.6));
        let room = match self.tree.is_folded() {
            true => self.folds(bounds).0.height * 0.7,
            false => (bounds.width / self.tree.breadth as f32).min(bounds.height / self.tree.height as f32),
        };
        let radius = (room * 0.4).clamp(1.2, 5.0);
        for node in nodes {
            sheet.dot(spot(node), radius, if node.is_expanded { colours.muted } else { colours.accent });
            if !node.is_expanded && radius > 2.0 {
                sheet.dot(spot(node), radius - 1.3, colours.panel);
            }
        }
        let path = || nodes.iter().filter(|node| node.is_on_path);
        sheet.lines(path().filter_map(branch), (3.0, false), colours.mark);
        path().for_each(|node| sheet.dot(spot(node), radius.max(2.5), colours.mark));
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Diagram<'_, Message> {
    fill_with_state!(State);

    fn update(
        &mut self,
        tree: &mut widget::Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let (state, bounds): (&mut State, _) = (tree.state.downcast_mut(), layout.bounds());
        let mut by = Vector::ZERO;
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => match cursor.position_over(bounds) {
                Some(point) if self.shows_whole => {
                    let away =
                        |&place: &usize| self.spot(&self.tree.nodes[place], bounds).distance(point) as u32;
                    shell.publish((self.on_pick)((0..self.tree.nodes.len()).min_by_key(away).unwrap_or(0)));
                }
                point => state.grip = point,
            },
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. }) => state.grip = None,
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if cursor.is_over(bounds) => {
                by = match *delta {
                    mouse::ScrollDelta::Lines { x, y } => Vector::new(x, y) * 40.0,
                    mouse::ScrollDelta::Pixels { x, y } => Vector::new(x, y),
                }
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => {
                state.grip.iter_mut().for_each(|grip| by = *position - std::mem::replace(grip, *position))
            }
            _ => {}
        }
        if by != Vector::ZERO {
            state.dragged = Some((self.version(), self.focus, self.drag(state) + by));
            shell.request_redraw();
        }
    }

    fn mouse_interaction(
        &self,
        _: &widget::Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        match cursor.is_over(layout.bounds()) {
            true if self.shows_whole => mouse::Interaction::Pointer,
            true => mouse::Interaction::Grab,
            false => mouse::Interaction::None,
        }
    }

    fn draw(
        &self,
        tree: &widget::Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (state, bounds, colours): (&State, _, _) =
            (tree.state.downcast_ref(), layout.bounds(), Colours::of(theme));
        state.sweep.layer(renderer, bounds, |renderer| match self.shows_whole {
            true => {
                state.drawing.show(renderer, (self.version(), colours.panel), (bounds, self.scale), |sheet| {
                    self.draw_whole(sheet, bounds, colours)
                })
            }
            false => self.draw_close(renderer, bounds, self.origin(bounds) + self.drag(state), colours),
        });
    }
}

/// As many nodes as fit, in reading order.
pub struct Shelf<'a> {
    pub nodes: &'a [SearchNode],
    pub are_expanded: bool,
    pub card: Card,
}

impl<Message> Widget<Message, Theme, Renderer> for Shelf<'_> {
    fill_with_state!(Sweep);

    fn draw(
        &self,
        tree: &widget::Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (bounds, pitch) = (layout.bounds(), self.card.pitch().expand([0.0, 2.0]));
        let (columns, rows) =
            (((bounds.width + 6.0) / pitch.width) as usize, ((bounds.height + 4.0) / pitch.height) as usize);
        tree.state.downcast_ref::<Sweep>().layer(renderer, bounds, |renderer| {
            for (place, node) in self.nodes.iter().take(columns * rows).enumerate() {
                let offset = Vector::new(
                    (place % columns) as f32 * pitch.width,
                    (place / columns) as f32 * pitch.height,
                );
                let corner = Point::new(bounds.x.round(), bounds.y.round()) + offset;
                self.card.draw(renderer, node, corner, (self.are_expanded, None), Colours::of(theme));
            }
        });
    }
}

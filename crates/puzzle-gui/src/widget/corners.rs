//! An image, and over it a grid whose four corners can be dragged.

use std::cell::RefCell;

use iced::advanced::image::Handle;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::{Color, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, mouse, touch};
use puzzle_guide::{Bitmap, Grid};

use super::pen::Drawing;
use super::print;
use super::theme::Colours;

/// The radius of a corner's handle, and so the margin around the image.
const HANDLE: f32 = 10.0;

pub struct Corners<'a, Message> {
    pub image: &'a Bitmap,
    pub grid: &'a Grid,
    pub scale: f32,
    /// Hears of a corner, and the image's pixel that it has been dragged to.
    pub on_drag: fn(usize, puzzle_guide::Point) -> Message,
}

/// An image's id, and the width and height that it is drawn at.
type Scaling = (u64, u32, u32);

#[derive(Default)]
struct State {
    held: Option<usize>,
    scaled: RefCell<Option<(Scaling, Handle)>>,
    lines: Drawing<(Grid, Color)>,
}

impl<Message> Corners<'_, Message> {
    /// Where the image is drawn, and the units of the layout to one of its pixels.
    fn place(&self, layout: Layout<'_>) -> (Rectangle, f32) {
        let (room, image) = (
            layout.bounds().shrink(HANDLE),
            Size::new(self.image.width() as f32, self.image.height() as f32),
        );
        let zoom = (room.width / image.width).min(room.height / image.height).max(f32::EPSILON);
        (Rectangle::new(room.center() - Vector::from(image * (zoom / 2.0)), image * zoom), zoom)
    }

    fn on_screen(&self, layout: Layout<'_>, pixel: puzzle_guide::Point) -> Point {
        let (place, zoom) = self.place(layout);
        place.position() + Vector::new(pixel.x, pixel.y) * zoom
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Corners<'_, Message> {
    super::fill_with_state!(State);

    /// Tells whoever asks, such as a test, where the image is.
    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        operation.custom(None, layout.bounds(), &mut self.place(layout).0);
    }

    /// A press anywhere takes the nearest corner there.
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
        let held = &mut tree.state.downcast_mut::<State>().held;
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                *held = cursor.position_over(layout.bounds()).and_then(|point| {
                    let distances =
                        self.grid.corners.map(|corner| self.on_screen(layout, corner).distance(point));
                    (0..4).min_by(|&a, &b| distances[a].total_cmp(&distances[b]))
                });
            }
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {}
            Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => return *held = None,
            _ => return,
        }
        if let Some((corner, point)) = held.zip(cursor.position()) {
            let (place, zoom) = self.place(layout);
            let pixel = (point - place.position()) * zoom.recip();
            shell.publish((self.on_drag)(corner, puzzle_guide::Point::new(pixel.x, pixel.y)));
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) { mouse::Interaction::Crosshair } else { mouse::Interaction::None }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (state, colour): (&State, Color) = (tree.state.downcast_ref(), Colours::of(theme).mark);
        let Some(area) = (self.place(layout).0 * self.scale).snap() else { return };
        let (wanted, mut scaled) = ((self.image.id(), area.width, area.height), state.scaled.borrow_mut());
        scaled.take_if(|(kept, _)| *kept != wanted);
        let (_, handle) = scaled.get_or_insert_with(|| {
            (
                wanted,
                Handle::from_rgba(
                    area.width,
                    area.height,
                    print::scaled(self.image, area.width, area.height),
                ),
            )
        });
        print::stamp(renderer, handle, area.into(), self.scale, 1.0);
        renderer.with_layer(layout.bounds(), |renderer| {
            state.lines.show(renderer, (*self.grid, colour), (layout.bounds(), self.scale), |sheet| {
                let outline = |cell: usize| {
                    let corners = self.grid.cell(cell);
                    [0, 1, 2, 3, 0].map(|corner| self.on_screen(layout, corners[corner]))
                };
                sheet.lines((0..self.grid.size.cells()).map(outline), (1.5, false), colour);
                for corner in self.grid.corners.map(|corner| self.on_screen(layout, corner)) {
                    sheet.dot(corner, HANDLE, colour.scale_alpha(0.7));
                    sheet.dot(corner, 2.5, Color::WHITE);
                }
            });
        });
    }
}

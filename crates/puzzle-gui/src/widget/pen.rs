//! What charts and trees are drawn with: boxes, figures, and a sheet of pixels for slanted lines.

use std::cell::{Cell, RefCell};

use iced::advanced::image::Handle;
use iced::advanced::text::{self, Renderer as _};
use iced::advanced::{Renderer as _, renderer};
use iced::{Border, Color, Point, Rectangle, Renderer, Size, alignment, border};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::fonts::REGULAR;
use super::print;

/// The width of a digit, as a share of the type's size. The regular font's are all alike.
const DIGIT_WIDTH: f32 = 0.645;

pub fn fill(renderer: &mut Renderer, area: Rectangle, radius: f32, colour: Color) {
    shape(renderer, area, border::rounded(radius), colour);
}

pub fn shape(renderer: &mut Renderer, bounds: Rectangle, border: Border, colour: Color) {
    renderer.fill_quad(renderer::Quad { bounds, border, ..Default::default() }, colour);
}

pub fn width_of(figure: &str, size: f32) -> f32 {
    figure.chars().map(|sign| if " ,.:".contains(sign) { 0.28 } else { DIGIT_WIDTH }).sum::<f32>() * size
}

/// Writes a figure around a point. The renderer would find only part of where text that it centres has changed.
pub fn write(renderer: &mut Renderer, figure: String, centre: Point, size: f32, colour: Color) {
    let width = width_of(&figure, size);
    let corner = Point::new((centre.x - width / 2.0).round(), (centre.y - size * 0.6).round());
    let bounds = Size::new(width + 4.0, size * 1.2 + 1.0);
    let text = text::Text {
        content: figure,
        bounds,
        size: size.into(),
        line_height: text::LineHeight::Relative(1.2),
        font: REGULAR,
        align_x: text::Alignment::Left,
        align_y: alignment::Vertical::Top,
        shaping: text::Shaping::Basic,
        wrapping: text::Wrapping::None,
    };
    renderer.fill_text(text, corner, colour, Rectangle::new(corner, bounds));
}

/// Pixels to draw on, in the units and from the origin of the layout.
pub struct Sheet {
    pixels: Pixmap,
    transform: Transform,
}

impl Sheet {
    pub fn lines<Line: IntoIterator<Item = Point>>(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        (width, is_dashed): (f32, bool),
        colour: Color,
    ) {
        let dash = StrokeDash::new(vec![width * 1.5, width * 2.5], 0.0).filter(|_| is_dashed);
        let stroke =
            Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, miter_limit: 1.0 };
        if let Some(path) = trace(lines).finish() {
            self.pixels.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, colour: Color) {
        self.fill(trace([corners]), colour);
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Color) {
        let mut path = PathBuilder::new();
        path.push_circle(centre.x, centre.y, radius);
        self.fill(path, colour);
    }

    fn fill(&mut self, path: PathBuilder, colour: Color) {
        if let Some(path) = path.finish() {
            self.pixels.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }
}

fn trace<Line: IntoIterator<Item = Point>>(lines: impl IntoIterator<Item = Line>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (place, Point { x, y }) in lines.into_iter().flat_map(|line| line.into_iter().enumerate()) {
        if place == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

fn paint(colour: Color) -> Paint<'static> {
    let ([red, green, blue, alpha], mut paint) = (colour.into_rgba8(), Paint::default());
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// A drawn [`Sheet`], kept for as long as its subject and its place stay the same.
pub struct Drawing<Subject>(RefCell<Option<(Subject, Rectangle<u32>, Handle)>>);

impl<Subject> Default for Drawing<Subject> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Subject: PartialEq> Drawing<Subject> {
    pub fn show(
        &self,
        renderer: &mut Renderer,
        subject: Subject,
        (bounds, scale): (Rectangle, f32),
        draw: impl FnOnce(&mut Sheet),
    ) {
        let (Some(area), mut kept) = ((bounds * scale).snap(), self.0.borrow_mut()) else { return };
        if !kept.as_ref().is_some_and(|kept| (&kept.0, kept.1) == (&subject, area)) {
            let Some(pixels) = Pixmap::new(area.width, area.height) else { return };
            let transform =
                Transform::from_scale(scale, scale).post_translate(-(area.x as f32), -(area.y as f32));
            let mut sheet = Sheet { pixels, transform };
            draw(&mut sheet);
            let colours = sheet.pixels.pixels().iter().map(|pixel| pixel.demultiply());
            let rgba: Vec<_> = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
            *kept = Some((subject, area, Handle::from_rgba(area.width, area.height, rgba)));
        }
        kept.iter().for_each(|(.., handle)| print::stamp(renderer, handle, area.into(), scale, 1.0));
    }
}

/// A layer of many small shapes that all change at once.
///
/// The renderer would repaint each patch that changed by itself, and clear a mask of the whole window for each.
/// When a layer's bounds have changed, by however little, it repaints that layer in one go.
#[derive(Default)]
pub struct Sweep(Cell<u8>);

impl Sweep {
    pub fn layer(&self, renderer: &mut Renderer, bounds: Rectangle, draw: impl FnOnce(&mut Renderer)) {
        self.layer_if(true, renderer, bounds, draw);
    }

    /// Unless all has changed, the renderer is left to find the patches.
    pub fn layer_if(
        &self,
        has_all_changed: bool,
        renderer: &mut Renderer,
        bounds: Rectangle,
        draw: impl FnOnce(&mut Renderer),
    ) {
        self.0.set((self.0.get() + u8::from(has_all_changed)) % 4);
        renderer
            .with_layer(Rectangle { height: bounds.height - f32::from(self.0.get()) / 64.0, ..bounds }, draw);
    }
}

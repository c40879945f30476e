//! Shapes, text and pictures.

use ab_glyph::{Font, FontVec, OutlineCurve};
use image::{RgbaImage, imageops};
use tiny_skia::{
    Color, FillRule, FilterQuality, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pattern, Pixmap,
    PixmapRef, Point, Rect, Shader, SpreadMode, Stroke, Transform,
};

pub type Colour = [u8; 3];

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

/// Lighter by so many levels.
pub fn shaded(colour: Colour, by: i8) -> Colour {
    colour.map(|level| level.saturating_add_signed(by))
}

pub fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::from_xywh(left, top, width, height).unwrap()
}

pub fn centre(of: Rect) -> (f32, f32) {
    (of.left() + of.width() / 2.0, of.top() + of.height() / 2.0)
}

pub fn part(image: &RgbaImage, place: Rect) -> RgbaImage {
    let [left, top, width, height] =
        [place.left(), place.top(), place.width(), place.height()].map(|at| at as u32);
    imageops::crop_imm(image, left, top, width, height).to_image()
}

pub fn rounded(of: Rect, radius: f32) -> Path {
    let (left, top, right, bottom) = (of.left(), of.top(), of.right(), of.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.close();
    path.finish().unwrap()
}

/// A line of text around a point, with digits of this height.
pub fn text(font: &FontVec, text: &str, height: f32, (x, y): (f32, f32)) -> Path {
    let eight = font.outline(font.glyph_id('8')).unwrap().bounds;
    let scale = height / eight.height().abs();
    let (mut path, mut left, mut pen) = (PathBuilder::new(), 0.0, None);
    for glyph in text.chars().map(|character| font.glyph_id(character)) {
        for curve in font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
            let (OutlineCurve::Line(from, to)
            | OutlineCurve::Quad(from, _, to)
            | OutlineCurve::Cubic(from, _, _, to)) = curve;
            if pen.replace((left, to)) != Some((left, from)) {
                path.move_to(left + from.x, from.y);
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(left + to.x, to.y),
                OutlineCurve::Quad(_, a, _) => path.quad_to(left + a.x, a.y, left + to.x, to.y),
                OutlineCurve::Cubic(_, a, b, _) => {
                    path.cubic_to(left + a.x, a.y, left + b.x, b.y, left + to.x, to.y)
                }
            }
        }
        left += font.h_advance_unscaled(glyph);
    }
    let place = Transform::from_row(scale, 0.0, 0.0, -scale, x - left * scale / 2.0, y + height / 2.0);
    path.finish().unwrap().transform(place).unwrap()
}

#[derive(Clone)]
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(width, height).unwrap();
        pixmap.fill(opaque(colour));
        Self(pixmap)
    }

    pub fn bounds(&self) -> Rect {
        rect(0.0, 0.0, self.0.width() as f32, self.0.height() as f32)
    }

    pub fn fill(&mut self, shape: &Path, colour: Colour) {
        self.shade(shape, Shader::SolidColor(opaque(colour)));
    }

    pub fn outline(&mut self, shape: &Path, width: f32, colour: Colour) {
        if let Some(outline) = shape.stroke(&Stroke { width, ..Stroke::default() }, 1.0) {
            self.fill(&outline, colour);
        }
    }

    pub fn fade(&mut self, shape: &Path, from: Colour, to: Colour) {
        let stops = vec![GradientStop::new(0.0, opaque(from)), GradientStop::new(1.0, opaque(to))];
        let [top, bottom] = [shape.bounds().top(), shape.bounds().bottom()].map(|y| Point::from_xy(0.0, y));
        self.shade(
            shape,
            LinearGradient::new(top, bottom, stops, SpreadMode::Pad, Transform::identity()).unwrap(),
        );
    }

    /// Fills the shape with the picture, as if that were stretched over `place`.
    pub fn paste(&mut self, shape: &Path, picture: &RgbaImage, place: Rect) {
        let (width, height) = picture.dimensions();
        let (across, down) = (place.width() / width as f32, place.height() / height as f32);
        let stretch = Transform::from_row(across, 0.0, 0.0, down, place.left(), place.top());
        let pixels = PixmapRef::from_bytes(picture, width, height).unwrap();
        self.shade(shape, Pattern::new(pixels, SpreadMode::Pad, FilterQuality::Bilinear, 1.0, stretch));
    }

    pub fn into_image(self) -> RgbaImage {
        RgbaImage::from_raw(self.0.width(), self.0.height(), self.0.take()).unwrap()
    }

    fn shade(&mut self, shape: &Path, shader: Shader<'_>) {
        let paint = Paint { shader, ..Paint::default() };
        self.0.fill_path(shape, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

fn opaque([red, green, blue]: Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

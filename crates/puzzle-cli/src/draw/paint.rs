//! Boxes and numbers on a tile's face.

use ab_glyph::{Font, FontRef, OutlineCurve, ScaleFont};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

/// Lays a box with round corners over the face.
pub fn rounded_box(face: &mut Pixmap, [left, top, right, bottom]: [f32; 4], radius: f32, colour: Color) {
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    fill(face, path, Transform::identity(), colour);
}

/// Writes a number around `(x, y)`.
pub fn number(
    face: &mut Pixmap,
    font: &FontRef<'_>,
    number: usize,
    scale: f32,
    (x, y): (f32, f32),
    colour: Color,
) {
    /// The height of a digit, as a share of the font's scale.
    const DIGIT_HEIGHT: f32 = 0.6;
    let scaled = font.as_scaled(scale);
    let glyphs: Vec<_> = number.to_string().chars().map(|digit| font.glyph_id(digit)).collect();
    let mut pen: f32 = x - glyphs.iter().map(|&glyph| scaled.h_advance(glyph)).sum::<f32>() / 2.0;
    let (factor, baseline) = (scaled.h_scale_factor(), (y + scale * DIGIT_HEIGHT / 2.0).round());
    for glyph in glyphs {
        let curves = font.outline(glyph).map_or(Vec::new(), |outline| outline.curves);
        fill(face, path_of(&curves), Transform::from_row(factor, 0.0, 0.0, -factor, pen, baseline), colour);
        pen += scaled.h_advance(glyph);
    }
}

fn path_of(curves: &[OutlineCurve]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for curve in curves {
        let (OutlineCurve::Line(from, _) | OutlineCurve::Quad(from, ..) | OutlineCurve::Cubic(from, ..)) =
            curve;
        if path.last_point() != Some((from.x, from.y).into()) {
            path.move_to(from.x, from.y);
        }
        match curve {
            OutlineCurve::Line(_, to) => path.line_to(to.x, to.y),
            OutlineCurve::Quad(_, a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            OutlineCurve::Cubic(_, a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
        }
    }
    path
}

fn fill(face: &mut Pixmap, path: PathBuilder, transform: Transform, colour: Color) {
    let mut paint = Paint::default();
    paint.set_color(colour);
    if let Some(path) = path.finish() {
        face.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
}

//! Boxes and words on a tile's face.

use ab_glyph::{Font, FontArc, OutlineCurve};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::fonts::Fonts;

/// The em, as a share of the height of a line.
const EM: f32 = 0.826;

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

/// Writes a word around `(x, y)`, smaller than `scale` if it would be wider than `room`.
pub fn word(
    face: &mut Pixmap,
    fonts: &Fonts,
    word: &str,
    (scale, room): (f32, f32),
    (x, y): (f32, f32),
    colour: Color,
) {
    /// The height of a digit, as a share of the em.
    const DIGIT_HEIGHT: f32 = 0.727;
    let glyphs: Vec<_> = word.chars().map(|character| fonts.glyph(character)).collect();
    let unit = |font: &FontArc| font.units_per_em().map_or(0.001, f32::recip);
    let width: f32 = glyphs.iter().map(|&(font, glyph)| font.h_advance_unscaled(glyph) * unit(font)).sum();
    let em = (scale * EM).min(room / width);
    let (mut pen, baseline) = (x - width * em / 2.0, (y + em * DIGIT_HEIGHT / 2.0).round());
    for (font, glyph) in glyphs {
        let (curves, factor) =
            (font.outline(glyph).map_or(Vec::new(), |outline| outline.curves), em * unit(font));
        fill(face, path_of(&curves), Transform::from_row(factor, 0.0, 0.0, -factor, pen, baseline), colour);
        pen += font.h_advance_unscaled(glyph) * factor;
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

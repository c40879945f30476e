//! Draws numbers as games and cameras show them, and the other things that are mistaken for numbers.

use std::f32::consts::TAU;

use puzzle_scan::internals::{Grey, NO_DIGIT, Rect, patch};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Stroke, Transform};

use super::Random;
use super::fonts::{Font, OTHERS};

pub struct Sample {
    pub patch: Vec<f32>,
    /// The right output of each head, where it matters.
    pub labels: [Option<usize>; 3],
}

const NO_NUMBER: [Option<usize>; 3] = [None, None, Some(NO_DIGIT)];

/// Shapes with the level of each, where paper is 0 and ink 1. They are about one unit high.
type Layers = Vec<(Path, f32)>;

pub fn draw(families: &[Vec<Font>], random: &mut Random) -> Sample {
    // Of two families the larger is taken, so that a package of one font does not count as much as one of thirty.
    let family = (0..2).filter_map(|_| families.choose(random)).max_by_key(|fonts| fonts.len().min(8));
    let font = family.and_then(|fonts| fonts.choose(random)).expect("there are fonts");
    loop {
        let drawn = if random.random_bool(0.8) { number(font, random) } else { other(font, random) };
        let sample = drawn.and_then(|(layers, subject, labels)| {
            Some(Sample { patch: photograph(layers, subject, random)?, labels })
        });
        if let Some(sample) = sample {
            return sample;
        }
    }
}

type Drawing = (Layers, Path, [Option<usize>; 3]);

fn number(font: &Font, random: &mut Random) -> Option<Drawing> {
    let value: usize = match random.random_range(0..100) {
        0..30 => random.random_range(0..10),
        30..50 => random.random_range(10..25),
        50..92 => random.random_range(10..100),
        _ => random.random_range(100..150),
    };
    let text = if random.random_bool(0.06) { format!("{value:02}") } else { value.to_string() };
    let word = text_path(font, &text, random)?;
    let mut layers = surroundings(&word, random);
    match random.random_range(0..20) {
        0 => {
            layers.push((thickened(&word, random.random_range(0.08..0.25))?, random.random_range(-1.0..-0.2)))
        }
        1 | 2 => {
            let shift =
                Transform::from_translate(random.random_range(-0.03..0.1), random.random_range(0.0..0.1));
            layers.push((word.clone().transform(shift)?, random.random_range(-0.8..0.5)));
        }
        3..6 => layers.push((thickened(&word, random.random_range(0.01..0.08))?, 1.0)),
        _ => {}
    }
    layers.push((word.clone(), 1.0));
    let tens = if text.len() > 1 { value / 10 % 10 } else { NO_DIGIT };
    Some((layers, word, [value / 100, tens, value % 10].map(Some)))
}

fn other(font: &Font, random: &mut Random) -> Option<Drawing> {
    let digits = text_path(font, &random.random_range(1..30).to_string(), random)?;
    let (layers, subject) = match random.random_range(0..10) {
        0..3 => {
            let characters = (0..random.random_range(1..4)).filter_map(|_| OTHERS.as_bytes().choose(random));
            let text: String = characters.map(|&byte| char::from(byte)).collect();
            let word = text_path(font, &text, random)?;
            (vec![(word.clone(), 1.0)], word)
        }
        // A tile or a badge, solid or as an outline, with a number on it or not.
        3..6 => {
            let (margin, is_solid) = (random.random_range(0.15..1.2), random.random_bool(0.7));
            let tile = plate(&digits, margin, random)?;
            let shape =
                if is_solid { tile.clone() } else { thickened(&tile, random.random_range(0.03..0.15))? };
            let ink = if is_solid { random.random_range(-1.0..0.5) } else { random.random_range(-1.0..1.0) };
            (vec![(shape, 1.0), (digits, ink)].into_iter().take(random.random_range(1..6)).collect(), tile)
        }
        // The hole in a digit, which is ink if the digit is taken for paper.
        6 | 7 => {
            let digit = &font[['0', '0', '0', '4', '6', '8', '9'].choose(random)?].outline;
            let hole = contours(digit)
                .into_iter()
                .min_by(|a, b| a.bounds().height().total_cmp(&b.bounds().height()))?;
            let hole = Some(hole).filter(|hole| hole.bounds().height() < 0.9 * digit.bounds().height())?;
            (vec![(PathBuilder::from_circle(0.0, 0.0, 9.0)?, 1.0), (digit.clone(), 0.0)], hole)
        }
        _ => {
            let blob = blob(random)?;
            let mut layers = surroundings(&blob, random);
            layers.push((blob.clone(), 1.0));
            (layers, blob)
        }
    };
    Some((layers, subject, NO_NUMBER))
}

fn text_path(font: &Font, text: &str, random: &mut Random) -> Option<Path> {
    let (mut path, mut pen) = (PathBuilder::new(), 0.0);
    let tracking = if random.random_bool(0.5) { 0.0 } else { random.random_range(-0.1..0.2) };
    for character in text.chars() {
        let glyph = &font[&character];
        // Each glyph leans and swells by itself, which stands in for the fonts that are not here.
        let mut wobble = |most: f32| random.random_range(-most..most);
        let place =
            Transform::from_row(1.0 + wobble(0.1), wobble(0.06), wobble(0.05), 1.0 + wobble(0.04), pen, 0.0);
        path.push_path(&glyph.outline.clone().transform(place)?);
        pen += glyph.advance + tracking;
    }
    path.finish()
}

fn thickened(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&Stroke { width, line_join: tiny_skia::LineJoin::Round, ..Stroke::default() }, 30.0)
}

fn contours(path: &Path) -> Vec<Path> {
    use tiny_skia::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
    let mut contours: Vec<PathBuilder> = Vec::new();
    for segment in path.segments() {
        match (segment, contours.last_mut()) {
            (MoveTo(to), _) => {
                contours.push(PathBuilder::new());
                contours.last_mut().into_iter().for_each(|contour| contour.move_to(to.x, to.y));
            }
            (LineTo(to) | QuadTo(_, to) | CubicTo(_, _, to), Some(contour)) => contour.line_to(to.x, to.y),
            (Close, _) | (_, None) => {}
        }
    }
    contours.into_iter().filter_map(PathBuilder::finish).collect()
}

/// A box or a disc around a word.
fn plate(word: &Path, margin: f32, random: &mut Random) -> Option<Path> {
    let bounds = word.bounds();
    let squarer = ((bounds.height() - bounds.width()) / 2.0).max(0.0);
    let outer = bounds.outset(margin + squarer, margin)?;
    if random.random_bool(0.25) {
        return PathBuilder::from_oval(outer.outset(0.2, 0.2)?);
    }
    let radius = random.random_range(0.0..0.3) * outer.height();
    let (left, top, right, bottom) = (outer.left(), outer.top(), outer.right(), outer.bottom());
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
    path.finish()
}

/// A ragged shape, such as a picture is full of.
fn blob(random: &mut Random) -> Option<Path> {
    let (mut path, corners) = (PathBuilder::new(), random.random_range(3..14));
    let (width, turn) = (random.random_range(0.3..1.0), random.random_range(0.0..TAU));
    for corner in 0..corners {
        let (sine, cosine) = (turn + TAU * corner as f32 / corners as f32).sin_cos();
        let radius = random.random_range(0.2..1.0);
        let (x, y) = (cosine * radius * width, sine * radius * 0.6);
        if corner == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish().filter(|path| path.bounds().width() > 0.45 * path.bounds().height())
}

/// What lies under a word: the edge of its tile, or bits of a picture.
fn surroundings(word: &Path, random: &mut Random) -> Layers {
    let mut layers = Layers::new();
    if random.random_bool(0.15) {
        let (margin, level) = (random.random_range(0.08..0.4), random.random_range(-0.6..1.1));
        layers.extend(PathBuilder::from_circle(0.0, 0.0, 9.0).map(|all| (all, level)));
        layers.extend(plate(word, margin, random).map(|plate| (plate, 0.0)));
    }
    for _ in 0..random.random_range(-12..4) {
        let place = Transform::from_translate(random.random_range(-0.5..2.0), random.random_range(-1.3..0.3));
        let level = random.random_range(-0.4..0.4);
        layers.extend(blob(random).and_then(|blob| blob.transform(place)).map(|blob| (blob, level)));
    }
    layers
}

/// Paints the layers small, slanted, blurred and noisy, and cuts out the subject as the reader would.
fn photograph(layers: Layers, subject: Path, random: &mut Random) -> Option<Vec<f32>> {
    let height = 7.0 * 4.5_f32.powf(random.random()) / subject.bounds().height();
    let slant = if random.random_bool(0.4) { 1.0 } else { 0.15 };
    let view = Transform::from_scale(height * random.random_range(0.75..1.25), height)
        .pre_concat(Transform::from_skew(slant * random.random_range(-0.25..0.2), 0.0))
        .post_rotate(slant * random.random_range(-12.0..12.0));
    let ink = subject.transform(view)?.compute_tight_bounds()?;
    let margin = 0.2 * ink.width().max(2.0 * ink.height()) + random.random_range(2.0..3.0);
    let view = view.post_translate(margin - ink.left(), 0.6 * margin - ink.top());
    let mut mask = Mask::new((ink.width() + 2.0 * margin) as u32, (ink.height() + 1.2 * margin) as u32)?;
    let width = mask.width() as usize;

    let mut levels = vec![0.0; mask.data().len()];
    for (shape, level) in layers {
        mask.data_mut().fill(0);
        mask.fill_path(&shape, FillRule::Winding, true, view);
        let covered = levels.iter_mut().zip(mask.data());
        covered.for_each(|(under, &cover)| *under += (level - *under) * f32::from(cover) / 255.0);
    }
    for _ in 0..random.random_range(-1..=(ink.height() / 9.0) as i32) {
        blur(&mut levels, width, random.random_range(0.05..0.3));
    }
    let (noise, shading) = (random.random::<f32>().powi(3) * 0.2, random.random_range(-0.15..0.15));
    let level = |(at, level): (usize, &f32)| {
        let light = shading * at as f32 / levels.len() as f32 + noise * (random.random::<f32>() - 0.5);
        (115.0 + 100.0 * (level + light)) as u8
    };
    let grey = Grey { width, levels: levels.iter().enumerate().map(level).collect() };

    let slack = 0.4 + 0.03 * ink.height();
    let mut near = |edge: f32| (edge + random.random_range(-slack..slack)).round();
    let (left, top) = (margin, 0.6 * margin);
    let (right, bottom) = (near(left + ink.width()), near(top + ink.height()));
    Some(patch(&grey, Rect { left: near(left), top: near(top), right, bottom }, false))
}

/// Gives each pixel's neighbours this share of it, across and then down.
fn blur(levels: &mut [f32], width: usize, share: f32) {
    for step in [1, width] {
        let sharp = levels.to_vec();
        for at in step..sharp.len() - step {
            levels[at] += share * (sharp[at - step] + sharp[at + step] - 2.0 * sharp[at]);
        }
    }
}

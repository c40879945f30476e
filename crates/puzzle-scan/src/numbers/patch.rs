//! The small, normalised image of a word that the network sees.

use super::grey::Grey;
use crate::geometry::Rect;

pub const WIDTH: usize = 28;
pub const HEIGHT: usize = 20;
/// The pixels of a patch that lie outside the word, on each side.
const MARGIN: f32 = 2.0;
/// A word fills the patch's width unless it is narrower than this share of its height, so that 1 stays thin.
const NARROWEST: f32 = 0.85;

/// The word within `bounds`, with paper near 0 and ink near 1.
pub fn patch(grey: &Grey, bounds: Rect, is_dark: bool) -> Vec<f32> {
    let with_margin = |side: f32, pixels: usize| side * pixels as f32 / (pixels as f32 - 2.0 * MARGIN);
    let width = with_margin(bounds.width().max(NARROWEST * bounds.height()), WIDTH);
    let window = Rect::around(bounds.centre(), width, with_margin(bounds.height(), HEIGHT));

    let first = (window.left - 1.0).max(0.0) as usize;
    let last = ((window.right + 2.0) as usize).min(grey.width);
    let (mut patch, mut line) = (Vec::with_capacity(WIDTH * HEIGHT), vec![0.0; last - first]);
    for row in 0..HEIGHT {
        line.fill(0.0);
        for (y, share) in footprint(window.top, window.height() / HEIGHT as f32, row, grey.height()) {
            line.iter_mut()
                .zip(&grey.row(y)[first..])
                .for_each(|(sum, &level)| *sum += share * f32::from(level));
        }
        patch.extend((0..WIDTH).map(|column| {
            let pixels = footprint(window.left - first as f32, width / WIDTH as f32, column, line.len());
            pixels.map(|(x, share)| share * line[x]).sum::<f32>() * if is_dark { -1.0 } else { 1.0 }
        }));
    }

    let mut sorted = patch.clone();
    let mut percentile =
        |rank: usize| *sorted.select_nth_unstable_by(WIDTH * HEIGHT * rank / 100, f32::total_cmp).1;
    let (paper, ink) = (percentile(25), percentile(98));
    patch.iter().map(|level| ((level - paper) / (ink - paper).max(4.0)).clamp(-0.5, 1.2)).collect()
}

/// The pixels under one step of a row of steps, and the share of each. A step is at least a pixel wide,
/// which interpolates when a word is enlarged.
fn footprint(start: f32, step: f32, index: usize, pixels: usize) -> impl Iterator<Item = (usize, f32)> {
    let width = step.max(1.0);
    let from = (start + step * (index as f32 + 0.5) - width / 2.0).min(pixels as f32 - width).max(0.0);
    let to = from + width;
    (from as usize..(to as usize + 1).min(pixels))
        .map(move |pixel| (pixel, (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / width))
}

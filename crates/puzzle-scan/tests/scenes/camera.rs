//! What happens to a screen on its way to a file.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use puzzle_scan::Point;
use rand::RngExt;
use tiny_skia::Rect;

use super::Random;
use super::canvas::centre;

pub fn jpeg(image: &RgbaImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(image).unwrap();
    bytes
}

/// As it is, or shrunk and compressed as a messenger would.
pub fn shared(mut image: RgbaImage, random: &mut Random) -> RgbaImage {
    if image.height() > 1000 && random.random_bool(0.3) {
        let zoom = random.random_range(0.55..0.85);
        let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * zoom) as u32);
        image = imageops::resize(&image, width, height, FilterType::Triangle);
    }
    if random.random_bool(0.5) { compressed(&image, random) } else { image }
}

fn compressed(image: &RgbaImage, random: &mut Random) -> RgbaImage {
    image::load_from_memory(&jpeg(image, random.random_range(55..95))).unwrap().into_rgba8()
}

/// A slanted, unevenly lit and noisy photograph of the board, and its corners as a person would point at them.
pub fn photographed(screen: &RgbaImage, board: Rect, random: &mut Random) -> (RgbaImage, [Point; 4]) {
    const SIDE: u32 = 900;
    let (middle, (x, y)) = (SIDE as f32 / 2.0, centre(board));
    let zoom = board.width().max(board.height()) / random.random_range(480.0..620.0);
    let (sine, cosine) = random.random_range(-0.2..0.2_f32).sin_cos();
    let [tilt, light] = [3.5e-4, 4e-4].map(|most| [(); 2].map(|()| random.random_range(-most..most)));
    let gains = [(); 3].map(|()| random.random_range(0.75..0.95));
    let photograph = RgbaImage::from_fn(SIDE, SIDE, |column, row| {
        let (u, v) = (column as f32 + 0.5 - middle, row as f32 + 0.5 - middle);
        let scale = zoom / (1.0 + tilt[0] * u + tilt[1] * v);
        let (across, down) = (x + (cosine * u - sine * v) * scale, y + (sine * u + cosine * v) * scale);
        let seen = imageops::interpolate_bilinear(screen, across - 0.5, down - 0.5)
            .unwrap_or(Rgba([90, 70, 50, 255]));
        let (lit, noise) = (1.0 + light[0] * u + light[1] * v, random.random_range(4.0..16.0));
        let [red, green, blue] = [0, 1, 2].map(|c| (f32::from(seen[c]) * gains[c] * lit + noise) as u8);
        Rgba([red, green, blue, u8::MAX])
    });
    let (left, top, right, bottom) = (board.left(), board.top(), board.right(), board.bottom());
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(across, down)| {
        let (across, down) = ((across - x) / zoom, (down - y) / zoom);
        let (u, v) = (cosine * across + sine * down, cosine * down - sine * across);
        let scale = 1.0 / (1.0 - tilt[0] * u - tilt[1] * v);
        let mut slip = || middle + random.random_range(-5.0..5.0);
        Point::new(u * scale + slip(), v * scale + slip())
    });
    (compressed(&imageops::blur(&photograph, random.random_range(0.5..1.2)), random), corners)
}

//! Pixels.

use std::borrow::Cow;
use std::fmt;

use crate::geometry::{Corners, Homography, Point, Rect, extent};

/// An opaque image of at least one pixel.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "Unchecked"))]
pub struct Image {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Image {
    /// An image of red, green, blue and alpha for each pixel, row by row, laid over white.
    /// `None` if it has no pixels, or `rgba` has another length.
    pub fn new(width: u32, height: u32, mut rgba: Vec<u8>) -> Option<Self> {
        let pixels = u64::from(width) * u64::from(height);
        if pixels == 0 || pixels.checked_mul(4) != Some(rgba.len() as u64) {
            return None;
        }
        for pixel in rgba.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let alpha = u16::from(pixel[3]);
            *pixel = pixel.map(|channel| (255 - (255 - u16::from(channel)) * alpha / 255) as u8);
            pixel[3] = u8::MAX;
        }
        Some(Self { width, height, rgba })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha (always 255) for each pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, [u8; 4]> {
        self.pixels().chunks_exact(self.width as usize)
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.width as f32, bottom: self.height as f32 }
    }

    fn from_fn(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(x, y)));
        }
        Self { width, height, rgba: pixels.into_flattened() }
    }

    fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels()[y.min(self.height - 1) as usize * self.width as usize + x.min(self.width - 1) as usize]
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.pixel(y, x))
    }

    /// The image with about this many pixels at most, and the whole factor by which it was shrunk.
    pub(crate) fn within(&self, pixels: f32) -> (Cow<'_, Self>, f32) {
        let factor = (self.bounds().area() / pixels).sqrt().ceil() as u32;
        if factor <= 1 {
            return (Cow::Borrowed(self), 1.0);
        }
        let mean = |x: u32, y: u32| {
            let mut sum = [factor * factor / 2; 4];
            for down in 0..factor {
                for across in 0..factor {
                    let pixel = self.pixel(x * factor + across, y * factor + down);
                    sum = std::array::from_fn(|channel| sum[channel] + u32::from(pixel[channel]));
                }
            }
            sum.map(|sum| (sum / (factor * factor)) as u8)
        };
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        (Cow::Owned(Self::from_fn(width, height, mean)), factor as f32)
    }

    /// A convex quadrilateral of the image, seen from straight ahead.
    pub(crate) fn straightened(&self, corners: Corners, width: u32, height: u32) -> Self {
        let (map, (across, down)) = (Homography::onto(corners), extent(corners));
        // Several samples to a pixel, or shrinking would lose thin strokes.
        let taps = ((across / width as f32).max(down / height as f32).round() as u32).clamp(1, 4);
        let step = Point::new(1.0 / (width * taps) as f32, 1.0 / (height * taps) as f32);
        Self::from_fn(width, height, |x, y| {
            let mut sum = [0.0; 4];
            for row in y * taps..(y + 1) * taps {
                for column in x * taps..(x + 1) * taps {
                    let place = Point::new((column as f32 + 0.5) * step.x, (row as f32 + 0.5) * step.y);
                    let colour = self.interpolate(map.map(place));
                    sum = std::array::from_fn(|channel| sum[channel] + colour[channel]);
                }
            }
            let [red, green, blue, _] = sum.map(|sum| (sum / (taps * taps) as f32 + 0.5) as u8);
            [red, green, blue, u8::MAX]
        })
    }

    fn interpolate(&self, place: Point) -> [f32; 4] {
        let x = (place.x - 0.5).clamp(0.0, self.width as f32 - 1.0);
        let y = (place.y - 0.5).clamp(0.0, self.height as f32 - 1.0);
        let (left, top) = (x as u32, y as u32);
        let mix =
            |a: [f32; 4], b: [f32; 4], share: f32| std::array::from_fn(|c| a[c] + (b[c] - a[c]) * share);
        let colour = |x: u32, y: u32| self.pixel(x, y).map(f32::from);
        let row = |y: u32| mix(colour(left, y), colour(left + 1, y), x - left as f32);
        mix(row(top), row(top + 1), y - top as f32)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}x{})", self.width, self.height)
    }
}

#[cfg(feature = "picture")]
impl From<puzzle_core::picture::Picture> for Image {
    fn from(picture: puzzle_core::picture::Picture) -> Self {
        Self::from(&picture)
    }
}

#[cfg(feature = "picture")]
impl From<&puzzle_core::picture::Picture> for Image {
    fn from(picture: &puzzle_core::picture::Picture) -> Self {
        Self { width: picture.width(), height: picture.height(), rgba: picture.rgba().to_vec() }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Image {
    type Error = &'static str;

    fn try_from(Unchecked { width, height, rgba }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(width, height, rgba).ok_or("the pixels do not fill the image")
    }
}

//! Smooth shapes on a square whose coordinates run from 0 to 1.

use image::{Rgba, RgbaImage};

/// Red, green, blue and opacity, each from 0 to 1.
pub type Colour = [f32; 4];
pub type Point = (f32, f32);

pub struct Canvas {
    side: u32,
    /// Multiplied by their opacity.
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(side: u32) -> Self {
        Self { side, pixels: vec![[0.0; 4]; (side * side) as usize] }
    }

    /// Paints where `distance` is negative, looking no further than `reach` from `centre`.
    /// Both closures get coordinates from the centre.
    pub fn shape(
        &mut self,
        centre: Point,
        reach: f32,
        distance: impl Fn(f32, f32) -> f32,
        paint: impl Fn(f32, f32) -> Colour,
    ) {
        let side = self.side as f32;
        let span =
            |at: f32| ((at - reach) * side - 1.0) as u32..(((at + reach) * side + 2.0) as u32).min(self.side);
        for row in span(centre.1) {
            for column in span(centre.0) {
                let (x, y) = ((column as f32 + 0.5) / side - centre.0, (row as f32 + 0.5) / side - centre.1);
                let coverage: f32 = (0.5 - distance(x, y) * side).min(1.0);
                if coverage > 0.0 {
                    let [red, green, blue, opacity] = paint(x, y);
                    let pixel: &mut Colour = &mut self.pixels[(row * self.side + column) as usize];
                    *pixel = blend(*pixel, [red, green, blue, 1.0], opacity * coverage);
                }
            }
        }
    }

    pub fn wash(&mut self, paint: impl Fn(f32, f32) -> Colour) {
        self.below(|_| -1.0, paint);
    }

    /// Paints all that lies under a skyline.
    pub fn below(&mut self, skyline: impl Fn(f32) -> f32, paint: impl Fn(f32, f32) -> Colour) {
        self.shape((0.0, 0.0), 1.0, |x, y| skyline(x) - y, paint);
    }

    /// `paint` gets coordinates in radii from the centre.
    pub fn disc(&mut self, centre: Point, radius: f32, paint: impl Fn(f32, f32) -> Colour) {
        self.shape(centre, radius, |x, y| x.hypot(y) - radius, |x, y| paint(x / radius, y / radius));
    }

    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.disc(centre, radius, |x, y| faded(colour, (1.0 - x.hypot(y)).max(0.0).powi(2)));
    }

    /// A line with round ends.
    pub fn stroke(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let (run, rise): Point = (to.0 - from.0, to.1 - from.1);
        let distance = |x: f32, y: f32| {
            let along: f32 = ((x * run + y * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
            (x - run * along).hypot(y - rise * along) - radius
        };
        self.shape(from, run.hypot(rise) + radius, distance, |_, _| colour);
    }

    /// A square with round corners. `paint` gets the canvas's own coordinates.
    pub fn square(&mut self, centre: Point, half_side: f32, corner: f32, paint: impl Fn(f32, f32) -> Colour) {
        let beyond = |at: f32| (at.abs() - half_side + corner).max(0.0);
        self.shape(
            centre,
            half_side,
            |x, y| beyond(x).hypot(beyond(y)) - corner,
            |x, y| paint(x + centre.0, y + centre.1),
        );
    }

    /// Mirrors what is above a line into what is below it, shifting each row sideways by `ripple`.
    pub fn reflect(&mut self, line: f32, ripple: impl Fn(f32, f32) -> f32) {
        let (side, above) = (self.side as f32, self.pixels.clone());
        let index = |at: f32| (at * side).clamp(0.0, side - 1.0) as usize;
        let mirrored =
            |x: f32, y: f32| above[index(line - (y - line) * 1.25) * side as usize + index(x + ripple(x, y))];
        self.below(|_| line, mirrored);
    }

    pub fn into_image(self) -> RgbaImage {
        RgbaImage::from_fn(self.side, self.side, |x, y| {
            let [red, green, blue, opacity] = self.pixels[(y * self.side + x) as usize];
            Rgba(
                [red / opacity, green / opacity, blue / opacity, opacity]
                    .map(|part| (part * 255.0).round() as u8),
            )
        })
    }
}

pub fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue, u8::MAX].map(|part| f32::from(part) / 255.0)
}

pub fn faded([red, green, blue, opacity]: Colour, share: f32) -> Colour {
    [red, green, blue, opacity * share.clamp(0.0, 1.0)]
}

pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share.clamp(0.0, 1.0))
}

/// The colour at `share` of the way along evenly spaced stops.
pub fn ramp(stops: &[u32], share: f32) -> Colour {
    let at: f32 = share.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    blend(rgb(stops[at as usize]), rgb(stops[at as usize + 1]), at.fract())
}

/// A fixed, patternless value from 0 to 1 for each pair of integers.
pub fn chance(a: i32, b: i32) -> f32 {
    let mixed: u32 = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let mixed: u32 = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with `octaves` levels of detail.
pub fn noise(x: f32, y: f32, octaves: u32) -> f32 {
    let ease = |at: f32| (at - at.floor()).powi(2) * (3.0 - 2.0 * (at - at.floor()));
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let across = |row: i32| chance(column, row) + (chance(column + 1, row) - chance(column, row)) * ease(x);
    let coarse: f32 = across(row) + (across(row + 1) - across(row)) * ease(y);
    if octaves > 1 { 0.56 * coarse + 0.44 * noise(2.1 * x + 7.3, 2.1 * y + 3.1, octaves - 1) } else { coarse }
}

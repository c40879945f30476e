//! A rectangle of pixels, in colour or as indices into a palette.

pub type Rgb = [u8; 3];

#[derive(Clone)]
pub struct Canvas<P> {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<P>,
}

impl<P: Copy> Canvas<P> {
    pub fn filled(width: usize, height: usize, pixel: P) -> Self {
        Self { width, pixels: vec![pixel; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Copies `other` so that its top left corner is at `(x, y)`. It must fit.
    pub fn paste(&mut self, other: &Self, (x, y): (usize, usize)) {
        for (target, source) in
            self.pixels.chunks_exact_mut(self.width).skip(y).zip(other.pixels.chunks_exact(other.width))
        {
            target[x..x + other.width].copy_from_slice(source);
        }
    }

    pub fn map<Q>(&self, convert: impl FnMut(P) -> Q) -> Canvas<Q> {
        Canvas { width: self.width, pixels: self.pixels.iter().copied().map(convert).collect() }
    }
}

impl Canvas<Rgb> {
    /// Lays a colour over a pixel, if it is on the canvas. `coverage` is from 0 to 1.
    pub fn blend(&mut self, (x, y): (usize, usize), colour: Rgb, coverage: f32) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            let mix = |under: u8, over: u8| {
                f32::from(under) + (f32::from(over) - f32::from(under)) * coverage.clamp(0.0, 1.0)
            };
            *pixel = std::array::from_fn(|channel| mix(pixel[channel], colour[channel]).round() as u8);
        }
    }

    /// Lays a box with round corners, `left` to `right` and `top` to `bottom`, over the canvas.
    pub fn rounded_box(
        &mut self,
        [left, top, right, bottom]: [f32; 4],
        radius: f32,
        colour: Rgb,
        opacity: f32,
    ) {
        for y in top as usize..bottom.ceil() as usize {
            for x in left as usize..right.ceil() as usize {
                let outside =
                    |at: f32, low: f32, high: f32| (low + radius - at).max(at - high + radius).max(0.0);
                let distance: f32 =
                    outside(x as f32 + 0.5, left, right).hypot(outside(y as f32 + 0.5, top, bottom));
                self.blend((x, y), colour, opacity * (radius - distance + 0.5).clamp(0.0, 1.0));
            }
        }
    }
}

//! Small images of cells, averaged exactly over windows that need not lie on whole pixels.

use crate::geometry::{Homography, Point, Rect};
use crate::{Grid, Image};

pub type Colour = [f32; 3];

/// A summed-area table (Crow, 1984).
pub struct Sums {
    width: usize,
    height: usize,
    /// A row and a column longer than the image.
    sums: Vec<[u32; 3]>,
}

/// A window in the middle of each cell of a grid.
#[derive(Clone, Copy, Debug)]
pub struct Windows {
    pub grid: Grid,
    /// The share of a cell's width and height that its window takes up.
    pub share: Point,
}

/// A square thumbnail for each cell.
#[derive(Clone)]
pub struct Thumbnails {
    pub side: usize,
    pub colours: Vec<Colour>,
}

impl Thumbnails {
    pub fn of(&self, cell: usize) -> &[Colour] {
        &self.colours[cell * self.side * self.side..][..self.side * self.side]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Colour]> {
        self.colours.chunks_exact(self.side * self.side)
    }
}

impl Sums {
    /// The image has at most 16 million pixels, or the sums would overflow.
    pub fn of(image: &Image) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let mut sums = vec![[0; 3]; (width + 1) * (height + 1)];
        for (y, row) in image.rows().enumerate() {
            let (above, below) = sums[y * (width + 1)..].split_at_mut(width + 1);
            let mut running = [0; 3];
            for ((sum, above), pixel) in below[1..].iter_mut().zip(&above[1..]).zip(row) {
                running = std::array::from_fn(|channel| running[channel] + u32::from(pixel[channel]));
                *sum = std::array::from_fn(|channel| running[channel] + above[channel]);
            }
        }
        Self { width, height, sums }
    }

    pub fn thumbnails(&self, Windows { grid, share }: Windows, side: usize) -> Thumbnails {
        let (map, (across, down)) = (Homography::onto(grid.corners), grid.pitch());
        let mut colours = Vec::with_capacity(grid.size.cells() * side * side);
        let mut totals = Vec::new();
        for cell in 0..grid.size.cells() {
            let (column, row) = grid.size.position(cell);
            let centre = |at: usize, of: usize| (at as f32 + 0.5) / of as f32;
            let centre =
                map.map(Point::new(centre(column, grid.size.width()), centre(row, grid.size.height())));
            self.sample(
                Rect::around(centre, across * share.x, down * share.y),
                side,
                &mut totals,
                &mut colours,
            );
        }
        Thumbnails { side, colours }
    }

    fn sample(&self, window: Rect, side: usize, totals: &mut Vec<[f64; 3]>, colours: &mut Vec<Colour>) {
        // A window that sticks out of the image is squeezed into it, and keeps a sliver at the least.
        let span = |from: f32, to: f32, limit: usize| {
            let from = f64::from(from).min(limit as f64 - 0.5).max(0.0);
            (from, (f64::from(to).max(from + 0.5).min(limit as f64) - from) / side as f64)
        };
        let (left, across) = span(window.left, window.right, self.width);
        let (top, down) = span(window.top, window.bottom, self.height);
        totals.clear();
        for row in 0..=side {
            totals.extend(
                (0..=side).map(|column| self.total(left + across * column as f64, top + down * row as f64)),
            );
        }
        let scale = (across * down).recip();
        for (above, below) in totals.chunks(side + 1).zip(totals.chunks(side + 1).skip(1)) {
            let mean =
                |x: usize, c: usize| (below[x + 1][c] - below[x][c] - above[x + 1][c] + above[x][c]) * scale;
            colours.extend((0..side).map(|x| [0, 1, 2].map(|channel| mean(x, channel) as f32)));
        }
    }

    /// The sum of everything above and to the left of a point.
    fn total(&self, x: f64, y: f64) -> [f64; 3] {
        let (column, row) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        let (across, down) = (x - column as f64, y - row as f64);
        let [above, below] = [row, row + 1].map(|row| &self.sums[row * (self.width + 1) + column..][..2]);
        let mix =
            |pair: &[[u32; 3]], c: usize| f64::from(pair[0][c]) + f64::from(pair[1][c] - pair[0][c]) * across;
        [0, 1, 2].map(|channel| mix(above, channel) + (mix(below, channel) - mix(above, channel)) * down)
    }
}

/// The root mean square of the differences, each times its weight.
pub fn distance(a: &[Colour], b: &[Colour], weights: &[Colour]) -> f32 {
    let [a, b, weights] = [a, b, weights].map(|colours| colours.as_flattened().as_chunks::<12>().0);
    let mut sums = [0.0; 12];
    for ((a, b), weights) in a.iter().zip(b).zip(weights) {
        for lane in 0..12 {
            sums[lane] += weights[lane] * (a[lane] - b[lane]) * (a[lane] - b[lane]);
        }
    }
    (sums.iter().sum::<f32>() / (12 * a.len()) as f32).sqrt()
}

/// The mean colour, and the standard deviation of the colours about it.
pub fn mean_and_spread(colours: &[Colour]) -> (Colour, f32) {
    let count = colours.len() as f32;
    let mean = [0, 1, 2].map(|channel| colours.iter().map(|colour| colour[channel]).sum::<f32>() / count);
    let squares = colours.iter().flat_map(|colour| (0..3).map(move |c| (colour[c] - mean[c]).powi(2)));
    (mean, (squares.sum::<f32>() / (3.0 * count)).sqrt())
}

/// Of no values it is 0.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

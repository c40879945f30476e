//! Lays a board's tiles exactly on the picture's pieces, in place and in colour, by Gauss–Newton steps on
//! their differences (Lucas and Kanade, 1981).

use super::thumbnails::{Colour, Sums, Thumbnails, Windows, distance, mean_and_spread, median};
use crate::geometry::{Point, is_convex};
use crate::grid::Block;
use crate::least_squares::LeastSquares;

/// The board's four corners, the picture's four sides, and the width and height of its windows.
const MOVES: usize = 14;
/// A gain and an offset for each channel, and the slope of the light across and down.
const TINTS: usize = 8;
/// The move, in cells, by which slopes are measured.
const NUDGE: f32 = 0.004;

/// The board's image and the picture's.
#[derive(Clone, Copy)]
pub struct Images<'a> {
    pub board: &'a Sums,
    pub picture: &'a Sums,
}

/// Where the tiles and the pieces are taken from, and how the board's colours differ from the picture's.
#[derive(Clone, Copy, Debug)]
pub struct Alignment {
    pub tiles: Windows,
    pub pieces: Windows,
    tints: [f32; TINTS],
}

/// The tiles, evenly lit, and the pieces in the board's colours.
pub struct Comparison {
    pub tiles: Thumbnails,
    pub pieces: Thumbnails,
}

impl Alignment {
    pub fn new(tiles: Windows, pieces: Windows) -> Self {
        Self { tiles, pieces, tints: [0.0; TINTS] }
    }

    /// Gives the pieces the tiles' mean colour and contrast, which do not depend on their order.
    pub fn with_colours_of(mut self, tiles: &Thumbnails, pieces: &Thumbnails) -> Self {
        let ((wanted, contrast), (found, spread)) =
            (mean_and_spread(&tiles.colours), mean_and_spread(&pieces.colours));
        let gain = (contrast / spread.max(1.0)).clamp(0.4, 1.6);
        for channel in 0..3 {
            self.tints[channel] = gain - 1.0;
            self.tints[3 + channel] = (wanted[channel] - 128.0 - gain * (found[channel] - 128.0)) / 128.0;
        }
        self
    }

    /// The same alignment of these columns and rows.
    pub fn part(mut self, block: &Block) -> Option<Self> {
        (self.tiles.grid, self.pieces.grid) = (self.tiles.grid.part(block)?, self.pieces.grid.part(block)?);
        Some(self)
    }

    pub fn compare(&self, images: Images<'_>, side: usize) -> Comparison {
        Comparison { tiles: self.lit_tiles(images, side), pieces: self.tinted_pieces(images, side) }
    }

    fn lit_tiles(&self, images: Images<'_>, side: usize) -> Thumbnails {
        let mut tiles = images.board.thumbnails(self.tiles, side);
        for (cell, tile) in tiles.colours.chunks_mut(side * side).enumerate() {
            let place = self.place(cell);
            let light = 1.0 + self.tints[6] * place.x + self.tints[7] * place.y;
            tile.as_flattened_mut().iter_mut().for_each(|level| *level *= light);
        }
        tiles
    }

    fn tinted_pieces(&self, images: Images<'_>, side: usize) -> Thumbnails {
        self.tinted(images.picture.thumbnails(self.pieces, side))
    }

    pub fn tinted(&self, mut pieces: Thumbnails) -> Thumbnails {
        for colour in &mut pieces.colours {
            *colour = [0, 1, 2]
                .map(|c| colour[c] + self.tints[c] * (colour[c] - 128.0) + self.tints[3 + c] * 128.0);
        }
        pieces
    }

    /// From the middle of the board, in shares of its sides.
    fn place(&self, cell: usize) -> Point {
        let (size, share) =
            (self.tiles.grid.size, |at: usize, of: usize| (at as f32 + 0.5) / of as f32 - 0.5);
        let (column, row) = size.position(cell);
        Point::new(share(column, size.width()), share(row, size.height()))
    }

    fn changed(mut self, unknown: usize, by: f32) -> Self {
        let along = |axis: usize, (across, down): (f32, f32)| {
            [Point::new(across, 0.0), Point::new(0.0, down)][axis] * by
        };
        match unknown {
            0..8 => {
                let shift = along(unknown % 2, self.tiles.grid.pitch());
                self.tiles.grid.corners[unknown / 2] = self.tiles.grid.corners[unknown / 2] + shift;
            }
            8..12 => {
                let (side, corners) = (unknown - 8, self.pieces.grid.corners);
                let shift = along(1 - side % 2, self.pieces.grid.pitch());
                [side, (side + 1) % 4]
                    .into_iter()
                    .for_each(|at| self.pieces.grid.corners[at] = corners[at] + shift);
            }
            12..MOVES => self.pieces.share = self.pieces.share + along(unknown % 2, (1.0, 1.0)),
            _ => self.tints[unknown - MOVES] += by,
        }
        self
    }

    fn is_sound(&self) -> bool {
        let Point { x, y } = self.pieces.share;
        is_convex(self.tiles.grid.corners)
            && is_convex(self.pieces.grid.corners)
            && [x, y].iter().all(|share| (0.4..1.1).contains(share))
            && self.tints[..3].iter().all(|gain| (-0.7..1.0).contains(gain))
    }

    /// One step towards the best fit of these cells to these homes, or `None` if no step helps.
    pub fn improved(&self, images: Images<'_>, now: &Comparison, pairs: &[(usize, usize)]) -> Option<Self> {
        let side = now.tiles.side;
        let nudged: Vec<Thumbnails> = (0..MOVES)
            .map(|unknown| (unknown, self.changed(unknown, NUDGE)))
            .map(
                |(unknown, to)| {
                    if unknown < 8 { to.lit_tiles(images, side) } else { to.tinted_pieces(images, side) }
                },
            )
            .collect();
        // Cauchy's loss lets badges, highlights and wrongly paired tiles count for little.
        let scale = 1.0 + 2.0 * median(now.differences(pairs).map(f32::abs));
        let mut equations = LeastSquares::<{ MOVES + TINTS }>::new();
        let mut total = 0.0;
        for &(cell, home) in pairs {
            let place = self.place(cell);
            let levels = now.tiles.of(cell).as_flattened().iter().zip(now.pieces.of(home).as_flattened());
            let moved: [&[f32]; MOVES] =
                std::array::from_fn(|m| nudged[m].of(if m < 8 { cell } else { home }).as_flattened());
            for (at, (&tile, &piece)) in levels.enumerate() {
                let mut slopes = [0.0; MOVES + TINTS];
                for (unknown, moved) in moved.iter().enumerate() {
                    slopes[unknown] = if unknown < 8 { moved[at] - tile } else { piece - moved[at] } / NUDGE;
                }
                (slopes[MOVES + at % 3], slopes[MOVES + 3 + at % 3]) = (128.0 - piece, -128.0);
                (slopes[MOVES + 6], slopes[MOVES + 7]) = (tile * place.x, tile * place.y);
                let weight = 1.0 / (1.0 + ((tile - piece) / scale).powi(2));
                equations.add(slopes, piece - tile, weight);
                total += weight;
            }
        }
        (0..MOVES + TINTS).for_each(|unknown| equations.restrain(unknown, 0.1 * scale * total));
        let step = equations.solve()?;
        let loss = |compared: &Comparison| {
            compared.differences(pairs).map(|by| (by / scale).powi(2).ln_1p()).sum::<f32>()
        };
        let stepped =
            |length: f32| (0..).zip(step).fold(*self, |to, (unknown, by)| to.changed(unknown, by * length));
        let enough = 0.99 * loss(now);
        // Weights that follow the differences make a step too short more often than too long.
        let trials = [1.8, 1.0, 0.3].map(stepped).into_iter().filter(Self::is_sound);
        let losses = trials.map(|trial| (loss(&trial.compare(images, side)), trial));
        losses.filter(|&(loss, _)| loss < enough).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, best)| best)
    }
}

impl Comparison {
    fn differences<'a>(&'a self, pairs: &'a [(usize, usize)]) -> impl Iterator<Item = f32> + 'a {
        pairs.iter().flat_map(|&(cell, home)| {
            let levels = self.tiles.of(cell).as_flattened().iter().zip(self.pieces.of(home).as_flattened());
            levels.map(|(tile, piece)| tile - piece)
        })
    }

    /// A weight for each pixel of a thumbnail. It is low where most tiles differ from their pieces, as they
    /// do under a badge, a bevel or a rounded corner.
    pub fn weights(&self, pairs: &[(usize, usize)]) -> Vec<Colour> {
        let pixels = self.tiles.side * self.tiles.side;
        if pairs.is_empty() {
            return vec![[1.0; 3]; pixels];
        }
        let error = |pixel: usize| {
            let of = |&(cell, home): &(usize, usize)| {
                (0..3)
                    .map(|c| (self.tiles.of(cell)[pixel][c] - self.pieces.of(home)[pixel][c]).abs())
                    .sum::<f32>()
                    / 3.0
            };
            median(pairs.iter().map(of))
        };
        let errors: Vec<f32> = (0..pixels).map(error).collect();
        let usual = 0.3 + 1.5 * median(errors.iter().copied());
        errors.iter().map(|error| [(usual / error.max(usual)).powi(4); 3]).collect()
    }

    /// By cell, then by home.
    pub fn distances(&self, weights: &[Colour]) -> Vec<Vec<f32>> {
        self.tiles
            .iter()
            .map(|tile| self.pieces.iter().map(|piece| distance(tile, piece, weights)).collect())
            .collect()
    }
}

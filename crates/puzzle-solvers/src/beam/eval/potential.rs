//! A potential for what the blank gains by merely going somewhere, and gives back when it returns.
//!
//! Where the tiles of a region mostly belong on one side of it, the blank gains on its way to the other side,
//! and a beam would stay there for good. That part of the gains is the slope of a potential, which solves
//! Poisson's equation. A beam that is charged for it seeks only the gains that last.

use std::ops::Range;

use crate::board::{Position, Spot};

/// Its lists are by cell, with a margin of one that stays zero.
pub(crate) struct Potential {
    stride: usize,
    /// In squared steps.
    potentials: Vec<f32>,
    sources: Vec<f32>,
    /// One over the number of each cell's neighbours.
    shares: Vec<f32>,
}

impl Potential {
    pub(crate) const BYTES_PER_CELL: usize = 4 * 3 * size_of::<f32>();

    pub(crate) fn new(position: &Position) -> Self {
        let size = position.size();
        let zeros = vec![0.0; (size.width() + 2) * (size.height() + 2)];
        let mut potential = Self {
            stride: size.width() + 2,
            potentials: zeros.clone(),
            sources: zeros.clone(),
            shares: zeros,
        };
        for spot in Spot::all(size) {
            let cell = potential.cell(spot);
            potential.shares[cell] = 1.0 / spot.moves(size).count() as f32;
        }
        potential.relax(position, usize::MAX, 3 * size.width().max(size.height()));
        potential
    }

    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> f32 {
        self.potentials[self.cell(spot)]
    }

    /// Brings the cells within `reach` of the blank nearer to the solution, by rounds of over-relaxation.
    pub(crate) fn relax(&mut self, position: &Position, reach: usize, rounds: usize) {
        let (size, blank) = (position.size(), position.blank);
        let span = |middle: u8, side: usize| -> Range<usize> {
            usize::from(middle).saturating_sub(reach)..side.min(reach.saturating_add(usize::from(middle) + 1))
        };
        let (columns, rows) = (span(blank.x, size.width()), span(blank.y, size.height()));
        for spot in rows.clone().flat_map(|y| columns.clone().map(move |x| Spot::new(x, y))) {
            let cell = self.cell(spot);
            self.sources[cell] = source(position, spot);
        }
        // The usual choice for a grid of this side, held back where there are only a few rounds.
        let overshoot = 2.0 / (1.0 + 3.0 / columns.len().max(rows.len()).min(rounds * 2).max(3) as f32);
        for half_round in 0..2 * rounds {
            for y in rows.clone() {
                // Like a chessboard's colours, the cells of a half round do not wait for one another.
                let first = self.cell(Spot::new(columns.start, y));
                for cell in (first + (y + half_round) % 2..first + columns.len()).step_by(2) {
                    let at = &mut self.potentials;
                    let around =
                        (at[cell - 1] + at[cell + 1]) + (at[cell - self.stride] + at[cell + self.stride]);
                    at[cell] += overshoot * ((around - self.sources[cell]) * self.shares[cell] - at[cell]);
                }
            }
        }
    }

    #[inline]
    fn cell(&self, spot: Spot) -> usize {
        (usize::from(spot.y) + 1) * self.stride + usize::from(spot.x) + 1
    }
}

/// Over a cell's neighbours, half of what the blank gains by going there, less what it gains by coming from there.
#[inline]
fn source(position: &Position, spot: Spot) -> f32 {
    let way_home = |spot: Spot| {
        let home = if spot == position.blank { spot } else { position.homes[spot] };
        (i32::from(home.x) - i32::from(spot.x), i32::from(home.y) - i32::from(spot.y))
    };
    let (own, last, Spot { x, y }) = (way_home(spot), Spot::last(position.size()), spot);
    let left = if x > 0 { own.0 + way_home(Spot { x: x - 1, y }).0 } else { 0 };
    let right = if x < last.x { own.0 + way_home(Spot { x: x + 1, y }).0 } else { 0 };
    let above = if y > 0 { own.1 + way_home(Spot { x, y: y - 1 }).1 } else { 0 };
    let below = if y < last.y { own.1 + way_home(Spot { x, y: y + 1 }).1 } else { 0 };
    (left - right + above - below) as f32
}

//! Finds upright grids by the seams between their tiles, and rectangles by their sides.

mod comb;
mod lines;

use puzzle_core::Size;

use self::comb::{Comb, LEAST_PITCH};
use self::lines::Lines;
use crate::geometry::{Point, Rect, ratio};
use crate::{Grid, Image};

/// A larger image is shrunk first.
const MAX_PIXELS: f32 = 2.4e6;
/// A line that is an edge for more than this share of its length speaks for a grid.
const BY_CHANCE: f32 = 0.35;
/// The longest that a tile's side may be, over its other side.
pub const MOST_OBLONG: f32 = 1.9;
const MOST_GRIDS: usize = 10;

/// An upright grid, whose lines run down the middle of the gaps between its tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub bounds: Rect,
    pub size: Size,
    /// The share of a cell's width and height that its tile takes up.
    pub fill: Point,
    /// The share of the inner lines that is an edge.
    pub clarity: f32,
}

impl Tiling {
    /// Cells with no gaps and no known seams.
    pub fn plain(bounds: Rect, size: Size) -> Self {
        Self { bounds, size, fill: Point::new(1.0, 1.0), clarity: 0.0 }
    }

    pub fn grid(&self) -> Grid {
        Grid { size: self.size, corners: self.bounds.corners() }
    }
}

/// The straight edges of an image.
pub struct Seams {
    /// Those that run down, and those that run across.
    lines: [Lines; 2],
    /// The image's pixels to each of theirs.
    factor: f32,
}

impl Seams {
    pub fn of(image: &Image) -> Self {
        let (image, factor) = image.within(MAX_PIXELS);
        Self { lines: [Lines::of(&image), Lines::of(&image.transposed())], factor }
    }

    /// The likeliest grids, best first, of this size if one is given.
    pub fn tilings(&self, size: Option<Size>) -> Vec<Tiling> {
        let wanted = |axis: usize, comb: &Comb| {
            size.is_none_or(|size| comb.cells == [size.width(), size.height()][axis])
        };
        let [columns, rows] = self.lines.each_ref().map(comb::find);
        let pairs = columns.iter().flat_map(|&across| rows.iter().map(move |&down| [across, down]));
        let mut scored = Vec::new();
        for combs in pairs.filter(|[across, down]| ratio(across.pitch, down.pitch) < MOST_OBLONG) {
            let combs = self.in_gaps(combs);
            let [across, down] = [0, 1].map(|axis| {
                let variants = combs[axis].variants(self.lines[axis].extent());
                variants.filter(|comb| wanted(axis, comb)).collect::<Vec<_>>()
            });
            let pairs = across.iter().flat_map(|&across| down.iter().map(move |&down| [across, down]));
            let mut best: Vec<(f32, [Comb; 2])> =
                pairs.filter_map(|combs| Some((self.score(combs)?, combs))).collect();
            best.sort_by(|a, b| b.0.total_cmp(&a.0));
            scored.extend(best.into_iter().take(3));
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut tilings: Vec<Tiling> = Vec::new();
        for tiling in scored.into_iter().take(8 * MOST_GRIDS).filter_map(|(_, combs)| self.tiling(combs)) {
            let slack = 0.06 * tiling.grid().pitch().0;
            if !tilings
                .iter()
                .any(|other| other.size == tiling.size && other.bounds.distance(tiling.bounds) < slack)
            {
                tilings.push(tiling);
            }
        }
        tilings.truncate(MOST_GRIDS);
        tilings
    }

    /// The division of a known board whose seams are clearest.
    pub fn best_division(&self, bounds: Rect, sizes: impl Iterator<Item = Size>) -> Option<Tiling> {
        let division = |size: Size| {
            let comb =
                |from: f32, to: f32, cells: usize| Comb::between(from / self.factor, to / self.factor, cells);
            let combs = [
                comb(bounds.left, bounds.right, size.width()),
                comb(bounds.top, bounds.bottom, size.height()),
            ];
            // The corners may be a little off, so each line may be too.
            let clearest = |axis: usize, line: f32| {
                let (other, reach) = (combs[1 - axis], 0.08 * combs[axis].pitch);
                self.lines[axis].coverage_near(line, reach, other.start, other.end()) - BY_CHANCE
            };
            let score: f32 =
                (0..2).flat_map(|axis| combs[axis].inner_lines().map(move |line| clearest(axis, line))).sum();
            (score > 0.0).then_some((score, Tiling::plain(bounds, size)))
        };
        sizes.filter_map(division).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tiling)| tiling)
    }

    /// The share of an upright or level stretch that is an edge, at best, if it may move sideways by `reach`.
    pub fn edge_near(&self, from: Point, to: Point, reach: f32) -> f32 {
        let ([from, to], reach) = ([from, to].map(|end| end * self.factor.recip()), reach / self.factor);
        if to.y - from.y > to.x - from.x {
            self.lines[0].coverage_near(from.x, reach, from.y, to.y)
        } else {
            self.lines[1].coverage_near(from.y, reach, from.x, to.x)
        }
    }

    /// The length of edge on the tiles' sides beyond what chance gives, if those that face each other have any.
    fn score(&self, combs: [Comb; 2]) -> Option<f32> {
        let mut score = 0.0;
        let mut discount = if ratio(combs[0].pitch, combs[1].pitch) < 1.05 { 1.0 } else { 0.7 };
        for axis in 0..2 {
            let (comb, other) = (combs[axis], combs[1 - axis]);
            let excess = |side: f32| self.lines[axis].coverage(side, other.start, other.end()) - BY_CHANCE;
            let inner = Some(comb.inner_sides().map(excess).sum::<f32>()).filter(|&inner| inner > 0.0)?;
            let outer = excess(comb.start + comb.gap / 2.0) + excess(comb.end() - comb.gap / 2.0);
            score += (inner + outer) * (other.end() - other.start);
            // Frames around a board look like one more row of it, but its seams do not run on into them.
            let seams = |from: f32, to: f32| {
                comb.inner_sides().map(|side| self.lines[axis].coverage(side, from, to)).sum::<f32>()
            };
            let ends = seams(other.start, other.line(1)).min(seams(other.line(other.cells - 1), other.end()));
            if ends < 0.3 * seams(other.start, other.end()) {
                discount *= 0.6;
            }
        }
        Some(score * discount)
    }

    /// Moves the lines to the middle of the gaps, which have an edge on either side.
    fn in_gaps(&self, combs: [Comb; 2]) -> [Comb; 2] {
        [0, 1].map(|axis| {
            let (lines, comb, other) = (&self.lines[axis], combs[axis], combs[1 - axis]);
            let at = |offset: i32| {
                let coverage =
                    |line: f32| lines.exact_coverage(line + offset as f32, other.start, other.end());
                comb.inner_lines().map(coverage).sum::<f32>() / (comb.cells - 1) as f32
            };
            let reach = (0.22 * comb.pitch - comb.gap / 2.0) as i32;
            let least = (-reach..=reach).map(at).fold(0.5, f32::max) * 0.6;
            let mut edges = (-reach..=reach).filter(|&offset| at(offset) > least);
            let Some(low) = edges.next() else { return comb };
            let (low, high) = (low as f32, edges.next_back().unwrap_or(low) as f32);
            Comb { start: comb.start + (low + high) / 2.0, gap: high - low, ..comb }
        })
    }

    fn tiling(&self, combs: [Comb; 2]) -> Option<Tiling> {
        let combs @ [across, down] = self.in_gaps(combs);
        let clarity = |axis: usize| {
            let (comb, other) = (combs[axis], combs[1 - axis]);
            let coverage = |side: f32| self.lines[axis].coverage(side, other.start, other.end());
            comb.inner_sides().map(coverage).sum::<f32>() / comb.inner_sides().count() as f32
        };
        let [left, top, right, bottom] =
            [across.start, down.start, across.end(), down.end()].map(|at| at * self.factor);
        Some(Tiling {
            bounds: Rect { left, top, right, bottom },
            size: Size::new(across.cells, down.cells).ok()?,
            fill: Point::new(1.0 - across.gap / across.pitch, 1.0 - down.gap / down.pitch),
            clarity: clarity(0).min(clarity(1)),
        })
    }

    /// The rectangles whose four sides are edges, the large and clear ones first.
    pub fn rectangles(&self) -> Vec<Rect> {
        let [down, across] = &self.lines;
        let pairs = |lines: &[f32]| -> Vec<(f32, f32)> {
            let all = lines.iter().flat_map(|&from| lines.iter().map(move |&to| (from, to)));
            all.filter(|(from, to)| to - from >= 3.0 * LEAST_PITCH).collect()
        };
        let mut found = Vec::new();
        for (left, right) in pairs(&down.strongest) {
            let is_side = |y: &f32| across.coverage(*y, left, right) > 0.55;
            for (top, bottom) in pairs(&across.strongest.iter().copied().filter(is_side).collect::<Vec<_>>())
            {
                let sides = [left, right].map(|x| down.coverage(x, top, bottom));
                if sides.iter().all(|&side| side > 0.55) && ratio(right - left, bottom - top) < 3.0 {
                    let ends = [top, bottom].map(|y| across.coverage(y, left, right));
                    let clarity: f32 = sides.iter().chain(&ends).product();
                    let [left, top, right, bottom] =
                        [left, top, right, bottom].map(|side| side * self.factor);
                    let rectangle = Rect { left, top, right, bottom };
                    found.push((rectangle.area().sqrt() * clarity, rectangle));
                }
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.into_iter().map(|(_, rectangle)| rectangle).collect()
    }
}

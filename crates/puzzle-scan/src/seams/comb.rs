//! Evenly spaced lines along one axis.

use super::lines::Lines;
use crate::MAX_SIDE;
use crate::geometry::ratio;

/// Smaller cells show too little to read.
pub const LEAST_PITCH: f32 = 16.0;
/// How many combs of much the same pitch are kept. Fine ones abound in text and textures, and would crowd out the rest.
const MOST_ALIKE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Comb {
    pub start: f32,
    pub pitch: f32,
    /// One fewer than its lines.
    pub cells: usize,
    /// The width of the gap between two tiles, with the line in its middle.
    pub gap: f32,
}

impl Comb {
    pub fn between(start: f32, end: f32, cells: usize) -> Self {
        Self { start, pitch: (end - start) / cells as f32, cells, gap: 0.0 }
    }

    pub fn line(self, index: usize) -> f32 {
        self.start + self.pitch * index as f32
    }

    pub fn end(self) -> f32 {
        self.line(self.cells)
    }

    pub fn inner_lines(self) -> impl Iterator<Item = f32> {
        (1..self.cells).map(move |index| self.line(index))
    }

    /// Both sides of each gap.
    pub fn inner_sides(self) -> impl Iterator<Item = f32> {
        self.inner_lines().flat_map(move |line| [line - self.gap / 2.0, line + self.gap / 2.0])
    }

    /// The comb with up to two cells more or fewer at either end, within an image of this width.
    pub fn variants(self, extent: f32) -> impl Iterator<Item = Self> {
        let ends =
            (-2..=2).flat_map(move |first| (-2..=2).map(move |last| (first, self.cells as i32 + last)));
        let variant = move |(first, last): (i32, i32)| {
            let start = self.start + self.pitch * first as f32;
            Self { start, cells: (last - first).max(0) as usize, ..self }
        };
        // A gap between tiles puts one end of a cropped board's comb outside the image.
        let room = -0.25 * self.pitch..extent + 0.25 * self.pitch;
        let fits = move |comb: &Self| {
            (2..=MAX_SIDE).contains(&comb.cells) && room.contains(&comb.start) && room.contains(&comb.end())
        };
        ends.map(variant).filter(fits)
    }

    /// Whether the other is much the same lines, perhaps on the far side of the gaps between tiles.
    fn resembles(self, other: Self) -> bool {
        let cells = (other.start - self.start) / self.pitch;
        let is_in_step = (cells - cells.round()).abs() * self.pitch < 2.5;
        (self.pitch - other.pitch).abs() * (other.cells as f32) < 2.5
            && is_in_step
            && other.start > self.start - 1.5 * self.pitch
            && other.end() < self.end() + 1.5 * self.pitch
    }
}

/// The combs whose neighbouring lines have edges in the same rows, best first.
pub fn find(lines: &Lines) -> Vec<Comb> {
    let mut scored = Vec::new();
    for (index, &start) in lines.strongest.iter().enumerate() {
        for &end in &lines.strongest[index + 1..] {
            let combs = (2..=MAX_SIDE).map(|cells| Comb::between(start, end, cells));
            for comb in combs.take_while(|comb| comb.pitch >= LEAST_PITCH) {
                let shared = (1..comb.cells)
                    .map(|line| lines.shared([line - 1, line, line + 1].map(|at| comb.line(at))));
                // Square roots favour many lines over the few long ones of a window's frame.
                let score: f32 = shared.map(|blocks| (blocks as f32).sqrt() - 1.5).sum();
                scored.extend((score > 0.0).then_some((score, comb)));
            }
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut combs: Vec<Comb> = Vec::new();
    for (_, comb) in scored {
        let alike = combs.iter().filter(|better| ratio(better.pitch, comb.pitch) < 1.2);
        if alike.count() < MOST_ALIKE && !combs.iter().any(|better| better.resembles(comb)) {
            combs.push(comb);
        }
    }
    combs
}

//! Gives each tile its piece, and judges how well they agree.

use super::alignment::{Alignment, Comparison, Images};
use super::thumbnails::{Colour, Thumbnails, Windows, mean_and_spread, median};
use crate::assignment::{Assignment, Evidence};
use crate::geometry::Point;

/// The side of the thumbnails at each stage, and the most steps that it takes.
const STAGES: [(usize, usize); 3] = [(4, 6), (6, 4), (12, 3)];
/// A match is dropped if its tiles are further from their pieces than this, over the mean of all pairs.
const MISMATCH: f32 = 0.42;
/// It is sure only below this.
const CLOSE: f32 = 0.25;
/// Differences below this many levels are rounding.
const NOISE: f32 = 0.3;

// A cost is the logarithm of a distance, so each tile is judged by its own level of noise.
/// A cell is sure if every other reading of it costs this much more.
const SURE: f32 = 0.5;
/// The cost of a game leaving out its first piece, or any other but the last. Custom alone makes nothing sure.
const MISSING_FIRST: f32 = 0.25;
const MISSING_OTHER: f32 = 0.4;

pub struct Match {
    pub alignment: Alignment,
    pub assignment: Assignment,
    /// The mean distance from a tile to its piece, over the mean of all pairs.
    pub misfit: f32,
}

/// How the tiles compare with the pieces under one alignment.
struct Survey {
    comparison: Comparison,
    /// By cell, then by home.
    distances: Vec<Vec<f32>>,
    /// By cell: how far it should be from its piece, going by the other tiles and its own detail.
    expected: Vec<f32>,
    spreads: Vec<f32>,
}

/// Refines the alignment and the assignment in turn. `None` if the tiles are not these pieces.
pub fn refine(images: Images<'_>, mut alignment: Alignment) -> Option<Match> {
    let mut pairs = Vec::new();
    for (side, steps) in STAGES {
        let mut misfit = 1.0;
        for _ in 0..steps {
            let survey = Survey::new(alignment.compare(images, side), &pairs);
            let homes = survey.evidence(&alignment).homes().into_iter().enumerate();
            pairs = homes.filter_map(|(cell, home)| Some((cell, home?))).collect();
            misfit = survey.misfit(&pairs);
            let Some(better) = alignment.improved(images, &survey.comparison, &pairs) else { break };
            alignment = better;
        }
        if misfit > 1.3 * MISMATCH {
            return None;
        }
    }
    let survey = Survey::new(alignment.compare(images, STAGES[STAGES.len() - 1].0), &pairs);
    let misfit = Some(survey.misfit(&pairs)).filter(|&misfit| misfit < MISMATCH)?;
    let mut evidence = survey.evidence(&alignment);
    evidence.faces = faces(images, &alignment);
    favour_drawn_blanks(&mut evidence, images, &alignment);
    let mut assignment = evidence.assign();
    for cell in 0..survey.distances.len() {
        let is_stranger = cell != assignment.blank && survey.is_stranger(cell, assignment.homes[cell]);
        if is_stranger || misfit > CLOSE {
            assignment.distrust(cell);
        }
    }
    Some(Match { alignment, assignment, misfit })
}

impl Survey {
    fn new(comparison: Comparison, pairs: &[(usize, usize)]) -> Self {
        let distances = comparison.distances(&comparison.weights(pairs));
        let spreads: Vec<f32> = comparison.tiles.iter().map(|tile| mean_and_spread(tile).1).collect();
        let detail = |spread: &f32| spread + 15.0;
        let usual = median(distances.iter().zip(&spreads).map(|(row, spread)| least(row) / detail(spread)));
        let expected = spreads.iter().map(|spread| usual * detail(spread)).collect();
        Self { comparison, distances, expected, spreads }
    }

    fn misfit(&self, pairs: &[(usize, usize)]) -> f32 {
        let paired =
            pairs.iter().map(|&(cell, home)| self.distances[cell][home]).sum::<f32>() / pairs.len() as f32;
        let all = self.distances.iter().flatten().sum::<f32>() / self.distances.len().pow(2) as f32;
        (paired + NOISE) / (all + NOISE)
    }

    /// Whether a tile is much further from its piece than the others are from theirs.
    fn is_stranger(&self, cell: usize, home: usize) -> bool {
        let distance = self.distances[cell][home];
        distance > 4.0 * self.expected[cell] + 3.0
            && distance > 0.2 * median(self.distances[cell].iter().copied())
    }

    fn evidence(&self, alignment: &Alignment) -> Evidence {
        let (size, cost) = (alignment.tiles.grid.size, |distance: f32| (distance + NOISE).ln() / SURE);
        // A blank is plain. It matches no piece, unless the picture shows the blank too.
        let blank = |cell: usize| {
            let match_forgone = cost(least(&self.distances[cell]).min(2.0 * self.expected[cell] + 2.0));
            match_forgone + 0.4 * (self.spreads[cell] / 6.0).ln_1p() / SURE
        };
        let missing = |home: usize| match home {
            _ if home + 1 == size.cells() => 0.0,
            0 => MISSING_FIRST / SURE,
            _ => MISSING_OTHER / SURE,
        };
        Evidence {
            size,
            tiles: self.distances.iter().map(|row| row.iter().copied().map(cost).collect()).collect(),
            blank: (0..size.cells()).map(blank).collect(),
            missing: (0..size.cells()).map(missing).collect(),
            faces: (0..size.cells()).collect(),
        }
    }
}

fn least(distances: &[f32]) -> f32 {
    distances.iter().copied().fold(f32::MAX, f32::min)
}

/// For each home, the first whose piece is identical.
fn faces(images: Images<'_>, alignment: &Alignment) -> Vec<usize> {
    let pieces = images.picture.thumbnails(alignment.pieces, 16);
    let is_identical = |a: &[Colour], b: &[Colour]| {
        let differences = || a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| (a - b).abs());
        differences().all(|by| by < 2.5) && differences().sum::<f32>() < 0.2 * (3 * a.len()) as f32
    };
    let mut faces: Vec<usize> = Vec::new();
    for (home, piece) in pieces.iter().enumerate() {
        faces.push(
            (0..home)
                .find(|&other| faces[other] == other && is_identical(piece, pieces.of(other)))
                .unwrap_or(home),
        );
    }
    faces
}

/// A picture that is a screenshot shows the blank in its home: a piece that goes on from none of its neighbours.
fn favour_drawn_blanks(evidence: &mut Evidence, images: Images<'_>, alignment: &Alignment) {
    const SIDE: usize = 8;
    let share = alignment.pieces.share;
    let windows = Windows { share: Point::new(share.x.min(0.9), share.y.min(0.9)), ..alignment.pieces };
    let (pieces, size): (Thumbnails, _) = (images.picture.thumbnails(windows, SIDE), evidence.size);
    let step = |first: usize, second: usize| {
        let (along, inward) = if second == first + 1 { (SIDE, 1) } else { (1, SIDE) };
        let rim = |home: usize, depth: usize, at: usize| pieces.of(home)[at * along + depth * inward];
        let at = |at: usize| {
            (0..3).map(|c| (rim(first, SIDE - 1, at)[c] - rim(second, 0, at)[c]).abs()).sum::<f32>()
        };
        (0..SIDE).map(at).sum::<f32>() / (3 * SIDE) as f32
    };
    for (home, missing) in evidence.missing.iter_mut().enumerate() {
        let neighbours = (0..size.cells()).filter(|&other| size.distance(home, other) == 1);
        let smoothest =
            neighbours.map(|other| step(home.min(other), home.max(other))).fold(f32::MAX, f32::min);
        let break_in_picture = smoothest / (6.0 + mean_and_spread(pieces.of(home)).1);
        *missing -= (0.6 * break_in_picture).min(1.4) / SURE;
    }
}

//! A* that trades length for speed.

/// A* that ranks a board by a weighted sum of its depth, its distance and its broken adjacencies.
///
/// The distance is Manhattan distance plus linear conflicts. An adjacency is broken where the tile to
/// the right of a tile, or below it, is not the one that the goal has there. For another distance,
/// see [`Textbook`](crate::Textbook).
///
/// ```
/// use puzzle_core::{Board, Scrambler, Size};
/// use puzzle_solvers::{Context, Solver, WeightedAStar};
///
/// let puzzle = Scrambler::new(Board::standard(Size::new(4, 4)?), 1).shuffle();
/// let greedy = WeightedAStar::new(1.0, 3.0, 1.0)?;
/// let solution = greedy.solve(&puzzle, &Context::new())?;
/// assert!(puzzle.verify(solution.moves()).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeightedAStar {
    /// In thousandths of the largest weight, so that ranks are whole numbers.
    weights: [u64; 3],
}

/// A weight is negative or not finite, or all are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("weights must be finite and not negative, and one must be above zero")]
#[non_exhaustive]
pub struct InvalidWeights;

impl WeightedAStar {
    /// A solver with these weights. Only their ratios matter, to a thousandth of the largest.
    ///
    /// # Errors
    /// If a weight is negative or not finite, or all are zero.
    pub fn new(depth: f64, distance: f64, adjacency: f64) -> Result<Self, InvalidWeights> {
        let weights: [f64; 3] = [depth, distance, adjacency];
        let largest: f64 = depth.max(distance).max(adjacency);
        if largest > 0.0 && weights.iter().all(|weight| weight.is_finite() && *weight >= 0.0) {
            Ok(Self { weights: weights.map(|weight| (weight / largest * 1000.0).round() as u64) })
        } else {
            Err(InvalidWeights)
        }
    }

    /// The estimate alone.
    pub(super) const GREEDY: Self = Self { weights: [0, 1, 0] };

    /// For a pattern, which does not say what stands next to a tile.
    pub(super) fn without_adjacencies(self) -> Self {
        Self { weights: [self.weights[0], self.weights[1], 0] }
    }

    pub(super) fn weighs_adjacencies(self) -> bool {
        self.weights[2] > 0
    }

    /// The weight of depth, if no rank can exceed that many times the shortest way through its node.
    pub(super) fn admissible_scale(self) -> Option<u64> {
        let [depth, distance, adjacency] = self.weights;
        (distance <= depth && adjacency == 0).then_some(depth)
    }

    pub(super) fn rank(self, depth: u32, distance: u32, broken: u32) -> u64 {
        self.weights
            .iter()
            .zip([depth, distance, broken])
            .map(|(weight, term)| weight * u64::from(term))
            .sum()
    }
}

/// Weights of 1 for depth, 1.6 for distance and 0.4 for broken adjacencies.
impl Default for WeightedAStar {
    fn default() -> Self {
        Self { weights: [625, 1000, 250] }
    }
}

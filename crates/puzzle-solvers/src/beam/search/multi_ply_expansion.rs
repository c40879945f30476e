//! Multi-ply expansion: making several layers in one walk of the tree, since the walk is most of the work.
//!
//! The layers on the way are never gathered and ranked. A board there is followed if it beats the *threshold* that is
//! foreseen for its layer: the worst rank that the layer would have room for.

use crate::beam::params;

/// The thresholds of the latest full layers, as ranks less the score of the start.
#[derive(Default)]
pub(crate) struct Thresholds {
    /// With their depths, and the latest first. A layer that had room to spare has none.
    latest: [Option<(usize, i64)>; 4],
}

impl Thresholds {
    pub(crate) fn record(&mut self, depth: usize, threshold: Option<i64>) {
        self.latest.rotate_right(1);
        self.latest[0] = threshold.map(|threshold| (depth, threshold));
    }

    /// The latest threshold and its change for each layer, unless the beam is still settling.
    pub(crate) fn forecast(&self, move_worth: i32) -> Option<(i64, i64)> {
        let ((_, threshold), trend) = (self.latest[0]?, self.trend(0)?);
        ((trend - self.trend(1)?).abs() * params::STEADY_PART < i64::from(move_worth))
            .then_some((threshold, trend))
    }

    /// It is taken over two records, since odd and even layers differ.
    fn trend(&self, age: usize) -> Option<i64> {
        let ((depth, threshold), (depth_before, cut_before)) = (self.latest[age]?, self.latest[age + 2]?);
        Some((threshold - cut_before) / (depth - depth_before) as i64)
    }
}

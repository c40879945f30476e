//! Foreseeing the *cut*: the worst rank that a layer has room for.

/// The trend is steady if it has changed by less than this part of a move's worth.
const STEADY_PART: i64 = 10;

/// The cuts of the latest full layers, as ranks less the score of the start.
#[derive(Default)]
pub(super) struct Cuts {
    /// With their depths, and the latest first. A layer that had room to spare has none.
    latest: [Option<(usize, i64)>; 4],
}

impl Cuts {
    pub(super) fn record(&mut self, depth: usize, cut: Option<i64>) {
        self.latest.rotate_right(1);
        self.latest[0] = cut.map(|cut| (depth, cut));
    }

    /// The latest cut and its change for each layer, unless the beam is still settling.
    pub(super) fn forecast(&self, move_worth: i32) -> Option<(i64, i64)> {
        let ((_, cut), trend) = (self.latest[0]?, self.trend(0)?);
        ((trend - self.trend(1)?).abs() * STEADY_PART < i64::from(move_worth)).then_some((cut, trend))
    }

    /// It is taken over two records, since odd and even layers differ.
    fn trend(&self, age: usize) -> Option<i64> {
        let ((depth, cut), (depth_before, cut_before)) = (self.latest[age]?, self.latest[age + 2]?);
        Some((cut - cut_before) / (depth - depth_before) as i64)
    }
}

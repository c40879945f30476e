//! The sets of weights that the library ships. All have one layout, and any of them can judge any board.

use std::sync::LazyLock;

use super::{LANES, Network, WeightRow};

/// A set of weights, named after the boards that it was trained on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightSet {
    /// Every size and goal. The other networks are this one, trained further.
    General,
    /// 5×5, where answers are so near the shortest that a slightly better estimate shows.
    FiveByFive,
    /// Large boards on which a walk has left its trail.
    Trails,
}

impl WeightSet {
    /// The network that `cargo xtask train` made.
    pub fn network(self) -> &'static Network {
        static GENERAL: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("weights/general.bin")));
        static FIVE_BY_FIVE: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("weights/5x5.bin")));
        static TRAILS: LazyLock<Network> = LazyLock::new(|| read(include_bytes!("weights/trails.bin")));
        match self {
            Self::General => &GENERAL,
            Self::FiveByFive => &FIVE_BY_FIVE,
            Self::Trails => &TRAILS,
        }
    }
}

fn read(file: &[u8]) -> Network {
    let (weights, _) = file.as_chunks::<2>();
    let (rows, _) = weights.as_chunks::<LANES>();
    Network::new(rows.iter().map(|row| WeightRow(row.map(i16::from_le_bytes))).collect())
}

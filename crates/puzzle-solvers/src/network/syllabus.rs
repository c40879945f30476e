//! The sets of weights that the library ships. All have one layout, and any of them can judge any board.

use std::sync::LazyLock;

use super::{LANES, Lanes, Network};

/// The boards that a network was trained on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syllabus {
    /// Every size and goal. The other networks are this one, trained further.
    General,
    /// 5×5, where answers are so near the shortest that a slightly better estimate shows.
    FiveByFive,
    /// Large boards on which a walk has left its trail.
    Trails,
}

impl Syllabus {
    /// The network that `cargo xtask train` made.
    pub(crate) fn network(self) -> &'static Network {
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
    Network::new(rows.iter().map(|row| Lanes(row.map(i16::from_le_bytes))).collect())
}

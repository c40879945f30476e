//! `settings.toml`: the player's choices.

use std::path::PathBuf;
use std::time::Duration;

use puzzle_core::play::{Division, Speed};
use puzzle_core::{Direction, Metric, Size};
use puzzle_solvers::{Context, Strategy};
use serde::{Deserialize, Serialize};
use toml::Table;

use super::file::Format;
use super::{MoveKeys, playable};
use crate::i18n::{Key, Phrase};

/// The steps of the search's time limit, in milliseconds.
pub const TIME_LIMITS: [u32; 14] = [
    100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 30_000, 60_000, 120_000, 300_000, 900_000, 3_600_000,
];
/// The steps of the search's memory limit, in MiB.
pub const MEMORY_LIMITS: [u32; 10] = [32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16_384];

/// The steps of a weight of weighted A*, in tenths.
pub const WEIGHTS: [u32; 17] = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30, 40, 50, 75, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub colouring: Colouring,
    pub animate: bool,
    pub slide_on_hover: bool,
    pub reverse_arrows: bool,
    pub move_keys: Option<MoveKeys>,
    /// Whether a slide of several tiles counts as one move.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub multi_tile: bool,
    pub numbers_on_picture: bool,
    pub show_whole_picture: bool,
    pub size: Size,
    /// A name, so that one that a later release adds does not spoil the file.
    pub strategy: String,
    pub time_limit_ms: u32,
    pub memory_limit_mib: u32,
    pub speed: u8,
    /// A catalogue's tag. `None` follows the system.
    pub language: Option<String>,
    /// Weighted A*'s, in tenths.
    pub weights: Option<[u32; 3]>,
    /// The main window's width and height.
    pub window: Option<[u16; 2]>,
    pub picture: Option<PictureSource>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    /// One colour, and another for a tile at home.
    Plain,
    Rows,
    Fringe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PictureSource {
    Bundled(String),
    File(PathBuf),
}

impl Colouring {
    /// The parts of the goal whose tiles share a colour.
    pub fn bands(self) -> Option<Division> {
        match self {
            Self::Plain => None,
            Self::Rows => Some(Division::Rows),
            Self::Fringe => Some(Division::Fringes),
        }
    }

    pub fn meaning(self) -> Key {
        match self {
            Self::Plain => Key::GreenIsHome,
            Self::Rows => Key::RowsMeaning,
            Self::Fringe => Key::FringeMeaning,
        }
    }
}

impl Settings {
    pub fn strategy(&self) -> Strategy {
        self.strategy.parse().unwrap_or_default()
    }

    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.time_limit_ms.into())
    }

    pub fn memory_limit(&self) -> usize {
        (self.memory_limit_mib as usize).saturating_mul(1 << 20)
    }

    pub fn metric(&self) -> Metric {
        if self.multi_tile { Metric::Multi } else { Metric::Single }
    }

    /// The way that an arrow key moves a tile.
    pub fn way_of(&self, arrow: Direction) -> Direction {
        if self.reverse_arrows { arrow.opposite() } else { arrow }
    }

    pub fn speed(&self) -> Speed {
        Speed::new(self.speed)
    }

    pub fn weights(&self) -> [u32; 3] {
        self.weights.unwrap_or([10, 16, 4])
    }

    /// These settings, with those that differ between `before` and `after` as they are in `after`.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let merge = || {
            let [merged, before, after] =
                [self, before, after].map(|settings| Table::try_from(settings).ok());
            let (mut merged, before, after) = (merged?, before?, after?);
            merged.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            merged.extend(after.into_iter().filter(|(key, value)| before.get(key) != Some(value)));
            merged.try_into().ok()
        };
        merge().unwrap_or_else(|| after.clone())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            colouring: Colouring::Plain,
            animate: true,
            slide_on_hover: false,
            reverse_arrows: false,
            move_keys: None,
            multi_tile: false,
            numbers_on_picture: false,
            show_whole_picture: true,
            size: Size::default(),
            strategy: Strategy::default().to_string(),
            time_limit_ms: 2_000,
            memory_limit_mib: (Context::DEFAULT_MEMORY_LIMIT >> 20) as u32,
            speed: Speed::default().level(),
            language: None,
            weights: None,
            window: None,
            picture: None,
        }
    }
}

impl Format for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;

    fn check(&self) -> Result<(), Phrase> {
        playable(self.size).map(drop)
    }
}

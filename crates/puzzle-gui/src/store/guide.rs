//! `guide.toml`: how far someone is with "Solve my puzzle".

use puzzle_guide::Saved;
use serde::{Deserialize, Serialize};

use super::file::Format;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGuide {
    /// Whether its page was on show, and so is to be again.
    pub is_open: bool,
    pub saved: Saved,
}

impl Format for SavedGuide {
    const FILE: &'static str = "guide.toml";
    const VERSION: i64 = Saved::VERSION as i64;
}

//! `records.toml`: the records of each size, and the progress through the levels.

use std::collections::BTreeMap;
use std::time::Duration;

use puzzle_core::Size;
use puzzle_core::play::{Category, Record};
use serde::{Deserialize, Serialize};

use super::file::Format;
use super::millis;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sizes: BTreeMap<Size, Entry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<String, Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    games: u64,
    best_time_ms: Option<u64>,
    fewest_moves: Option<usize>,
    recent_ms: Vec<u64>,
}

/// A finished game that counts.
#[derive(Clone, Debug)]
pub struct Score {
    pub category: Category,
    pub time: Duration,
    pub moves: usize,
}

impl Records {
    pub fn get(&self, category: &Category) -> Record {
        let entry: Option<&Entry> = match category {
            Category::Size(size) => self.sizes.get(size),
            Category::Level(id) => self.levels.get(id),
            _ => None,
        };
        entry.map(Entry::record).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.sizes.is_empty() && self.levels.is_empty()
    }

    pub fn sizes(&self) -> impl Iterator<Item = (Size, Record)> {
        self.sizes.iter().map(|(&size, entry)| (size, entry.record()))
    }

    pub fn add(&mut self, score: &Score) {
        let entry: &mut Entry = match &score.category {
            Category::Size(size) => self.sizes.entry(*size).or_default(),
            Category::Level(id) => self.levels.entry(id.clone()).or_default(),
            _ => return,
        };
        let mut record: Record = entry.record();
        record.add(score.time, score.moves);
        *entry = Entry {
            games: record.games,
            best_time_ms: record.best_time.map(millis),
            fewest_moves: record.fewest_moves,
            recent_ms: record.recent.into_iter().map(millis).collect(),
        };
    }
}

impl Entry {
    fn record(&self) -> Record {
        let mut record = Record::default();
        record.games = self.games;
        record.best_time = self.best_time_ms.map(Duration::from_millis);
        record.fewest_moves = self.fewest_moves;
        record.recent = self.recent_ms.iter().copied().map(Duration::from_millis).collect();
        record
    }
}

impl Format for Records {
    const FILE: &'static str = "records.toml";
    const VERSION: i64 = 1;
}

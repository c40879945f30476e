//! `records.toml`: the records of each size, and the progress through levels, lessons and daily boards.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use puzzle_core::play::{self, Category, Lesson, Record};
use puzzle_core::{Level, Metric, Size};
use serde::{Deserialize, Serialize};

use super::file::Format;
use super::millis;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// The ids of those that are passed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    /// The days whose boards were solved without help.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<u32>,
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
    /// In the multi-tile metric.
    fewest_slides: Option<usize>,
    recent_ms: Vec<u64>,
}

/// A finished game that counts.
#[derive(Clone, Debug)]
pub struct Score {
    pub category: Category,
    pub time: Duration,
    pub moves: usize,
    pub slides: usize,
}

/// Something to add to the records.
#[derive(Clone, Debug)]
pub enum Feat {
    Score(Score),
    Lesson(Lesson),
    Daily(u32),
}

impl Records {
    /// The times are the same in either metric.
    pub fn get(&self, category: &Category, metric: Metric) -> Record {
        let entry: Option<&Entry> = match category {
            Category::Size(size) => self.sizes.get(size),
            Category::Level(id) => self.levels.get(id),
            _ => None,
        };
        entry.map(|entry| entry.record(metric)).unwrap_or_default()
    }

    pub fn of_level(&self, level: &Level, metric: Metric) -> Record {
        self.get(&Category::Level(level.id().to_owned()), metric)
    }

    pub fn is_at_par(&self, level: &Level) -> bool {
        let fewest = self.of_level(level, Metric::Single).fewest_moves;
        fewest.zip(level.par()).is_some_and(|(fewest, par)| fewest <= par)
    }

    pub fn is_empty(&self) -> bool {
        self.sizes.is_empty() && self.levels.is_empty()
    }

    pub fn sizes(&self, metric: Metric) -> impl Iterator<Item = (Size, Record)> {
        self.sizes.iter().map(move |(&size, entry)| (size, entry.record(metric)))
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.lessons.contains(lesson.id())
    }

    pub fn has_solved_day(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    pub fn streak(&self, today: u32) -> usize {
        play::streak(&self.days, today)
    }

    pub fn add(&mut self, feat: &Feat) {
        match feat {
            Feat::Score(score) => self.add_score(score),
            Feat::Lesson(lesson) => _ = self.lessons.insert(lesson.id().to_owned()),
            Feat::Daily(day) => _ = self.days.insert(*day),
        }
    }

    fn add_score(&mut self, score: &Score) {
        let entry: &mut Entry = match &score.category {
            Category::Size(size) => self.sizes.entry(*size).or_default(),
            Category::Level(id) => self.levels.entry(id.clone()).or_default(),
            _ => return,
        };
        let mut record: Record = entry.record(Metric::Single);
        record.add(score.time, score.moves);
        *entry = Entry {
            games: record.games,
            best_time_ms: record.best_time.map(millis),
            fewest_moves: record.fewest_moves,
            fewest_slides: Some(entry.fewest_slides.map_or(score.slides, |fewest| fewest.min(score.slides))),
            recent_ms: record.recent.into_iter().map(millis).collect(),
        };
    }
}

impl Entry {
    fn record(&self, metric: Metric) -> Record {
        let mut record = Record::default();
        record.games = self.games;
        record.best_time = self.best_time_ms.map(Duration::from_millis);
        record.fewest_moves = if metric == Metric::Multi { self.fewest_slides } else { self.fewest_moves };
        record.recent = self.recent_ms.iter().copied().map(Duration::from_millis).collect();
        record
    }
}

impl Format for Records {
    const FILE: &'static str = "records.toml";
    const VERSION: i64 = 1;
}

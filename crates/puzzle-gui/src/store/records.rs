//! `records.toml`: the records of each size and variant, and the progress through levels, lessons and daily boards.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use puzzle_core::play::{self, Category, Lesson, Record, Variant};
use puzzle_core::{Level, Metric, Size};
use serde::{Deserialize, Serialize};

use super::file::Format;
use super::{Logged, SolveId, millis};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// The ids of those that are passed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    /// The days whose boards were solved without help.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<u32>,
    /// The solves in the log that count in no figure.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    struck: BTreeSet<SolveId>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sizes: BTreeMap<Size, Entry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<String, Entry>,
    /// By their ids.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    variants: BTreeMap<String, BTreeMap<Size, Entry>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    games: u64,
    best_time_ms: Option<u64>,
    fewest_moves: Option<usize>,
    /// In the multi-tile metric.
    fewest_slides: Option<usize>,
    recent_ms: Vec<u64>,
    best_average_of_5_ms: Option<u64>,
    best_average_of_12_ms: Option<u64>,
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
    /// A solve is struck out, or counts again. `recount` has the logged games of its category before and after.
    Strike {
        solve: SolveId,
        is_struck: bool,
        recount: Option<(Category, [Vec<Score>; 2])>,
    },
    /// Releases up to 1.1.0 kept no best averages. These are what the log gives.
    BestAverages(Category, [Option<Duration>; 2]),
}

impl Records {
    /// The times are the same in either metric.
    pub fn get(&self, category: &Category, metric: Metric) -> Record {
        let entry: Option<&Entry> = match category {
            Category::Size(size) => self.sizes.get(size),
            Category::Level(id) => self.levels.get(id),
            Category::Variant(variant, size) => self.variants.get(&variant.id()).and_then(|it| it.get(size)),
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
        self.sizes.is_empty() && self.levels.is_empty() && self.variants.is_empty()
    }

    /// The record of each size: first of ordinary games, then of each variant.
    pub fn sizes(&self, metric: Metric) -> impl Iterator<Item = (Option<Variant>, Size, Record)> {
        let variants =
            self.variants.iter().filter_map(|(id, sizes)| Some((Some(Variant::from_id(id)?), sizes)));
        [(None, &self.sizes)].into_iter().chain(variants).flat_map(move |(variant, sizes)| {
            let played = sizes.iter().filter(|(_, entry)| entry.games > 0);
            played.map(move |(&size, entry)| (variant, size, entry.record(metric)))
        })
    }

    pub fn is_struck(&self, solve: &Logged) -> bool {
        self.struck.contains(&solve.id())
    }

    /// Strikes one of the logged solves out of the figures, or lets it count again.
    pub fn strike(&self, solve: &Logged, logged: &[Logged]) -> Feat {
        let recount = solve.score.as_ref().map(|Score { category, .. }| {
            let after = |it: &Logged| self.is_struck(it) == (it.id() == solve.id());
            (
                category.clone(),
                [scores(logged, category, |it| !self.is_struck(it)), scores(logged, category, after)],
            )
        });
        Feat::Strike { solve: solve.id(), is_struck: !self.is_struck(solve), recount }
    }

    /// The sizes whose best averages may lie among games that only the log still has.
    pub fn lacking_best_averages(&self) -> Vec<Category> {
        let lacks = |entry: &Entry| {
            entry.games > entry.recent_ms.len() as u64 && entry.best_average_of_5_ms.is_none()
        };
        self.sizes.iter().filter(|(_, entry)| lacks(entry)).map(|(&size, _)| Category::Size(size)).collect()
    }

    pub fn best_averages(category: Category, logged: &[Logged]) -> Feat {
        let best = record_of(&scores(logged, &category, |_| true), Metric::Single).best_averages;
        Feat::BestAverages(category, best)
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
            Feat::Score(score) => {
                self.change(&score.category, |record, metric| record.add(score.time, score.length(metric)))
            }
            Feat::Lesson(lesson) => _ = self.lessons.insert(lesson.id().to_owned()),
            Feat::Daily(day) => _ = self.days.insert(*day),
            Feat::Strike { solve, is_struck, recount } => {
                // Another running copy may have done it already.
                let is_new = if *is_struck { self.struck.insert(*solve) } else { self.struck.remove(solve) };
                if let Some((category, [before, after])) = recount.as_ref().filter(|_| is_new) {
                    self.change(category, |record, metric| {
                        record.revise(&record_of(before, metric), &record_of(after, metric))
                    });
                }
            }
            Feat::BestAverages(category, found) => self.change(category, |record, _| {
                for (best, &found) in record.best_averages.iter_mut().zip(found) {
                    *best = best.iter().copied().chain(found).min();
                }
            }),
        }
    }

    /// Makes a change to a record in each metric.
    fn change(&mut self, category: &Category, change: impl Fn(&mut Record, Metric)) {
        let entry: &mut Entry = match category {
            Category::Size(size) => self.sizes.entry(*size).or_default(),
            Category::Level(id) => self.levels.entry(id.clone()).or_default(),
            Category::Variant(variant, size) => {
                self.variants.entry(variant.id()).or_default().entry(*size).or_default()
            }
            _ => return,
        };
        let [tiles, slides] = [Metric::Single, Metric::Multi].map(|metric| {
            let mut record = entry.record(metric);
            change(&mut record, metric);
            record
        });
        *entry = Entry {
            games: tiles.games,
            best_time_ms: tiles.best_time.map(millis),
            fewest_moves: tiles.fewest_moves,
            fewest_slides: slides.fewest_moves,
            recent_ms: tiles.recent.into_iter().map(millis).collect(),
            best_average_of_5_ms: tiles.best_averages[0].map(millis),
            best_average_of_12_ms: tiles.best_averages[1].map(millis),
        };
    }
}

impl Score {
    fn length(&self, metric: Metric) -> usize {
        if metric == Metric::Multi { self.slides } else { self.moves }
    }
}

impl Entry {
    fn record(&self, metric: Metric) -> Record {
        let mut record = Record::default();
        record.games = self.games;
        record.best_time = self.best_time_ms.map(Duration::from_millis);
        record.fewest_moves = if metric == Metric::Multi { self.fewest_slides } else { self.fewest_moves };
        record.recent = self.recent_ms.iter().copied().map(Duration::from_millis).collect();
        record.best_averages =
            [self.best_average_of_5_ms, self.best_average_of_12_ms].map(|it| it.map(Duration::from_millis));
        record.note_averages();
        record
    }
}

fn scores(logged: &[Logged], category: &Category, counts: impl Fn(&Logged) -> bool) -> Vec<Score> {
    let scores = logged.iter().filter(|solve| counts(solve)).filter_map(|solve| solve.score.as_ref());
    scores.filter(|score| score.category == *category).cloned().collect()
}

/// The record of just these games.
fn record_of(scores: &[Score], metric: Metric) -> Record {
    let mut record = Record::default();
    scores.iter().for_each(|score| record.add(score.time, score.length(metric)));
    record
}

impl Format for Records {
    const FILE: &'static str = "records.toml";
    const VERSION: i64 = 1;
}

//! The solves that pass a filter, and their statistics.

use std::sync::Arc;
use std::time::Duration;

use puzzle_core::play::{self, Category, Variant};
use puzzle_core::{Metric, Size};

use crate::store::{Logged, Records, Source};

pub const AVERAGES: [usize; 3] = [5, 12, 100];
/// The chart has the latest so many solves, and the line of their average of [`TREND`].
const CHARTED: usize = 500;
pub const TREND: usize = 12;

/// `None` lets all pass.
#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub size: Option<Size>,
    pub kind: Option<GameKind>,
}

/// A variant, or where the board of an ordinary game came from.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Ordinary(Source),
    Variant(Variant),
}

impl GameKind {
    pub fn of(source: &Source, variant: Option<Variant>) -> Self {
        variant.map_or_else(|| Self::Ordinary(source.clone()), Self::Variant)
    }

    pub fn is_level(&self) -> bool {
        matches!(self, Self::Ordinary(Source::Level(_)))
    }
}

/// Solves with help, or struck out, are listed but count in no figure. Nor do other boards among random ones, since
/// they may be easy, or variants among ordinary games.
#[derive(Default)]
pub struct Selection {
    pub filter: Filter,
    /// Places in the log, the latest first.
    pub rows: Vec<usize>,
    /// Other boards are listed that the figures leave out.
    pub counts_only_random: bool,
    pub best: Option<Duration>,
    pub averages: [Option<Duration>; AVERAGES.len()],
    /// The rows that are charted, the oldest first, and how many older ones count.
    pub charted: Vec<usize>,
    pub uncharted: usize,
    /// In milliseconds.
    pub times: Arc<[u64]>,
    pub trend: Arc<[u64]>,
}

impl Filter {
    pub fn admits(&self, solve: &Logged) -> bool {
        self.size.is_none_or(|size| size == solve.size)
            && self.kind.as_ref().is_none_or(|it| *it == GameKind::of(&solve.source, solve.variant))
    }

    /// The record whose games would all pass.
    fn category(&self) -> Option<Category> {
        match &self.kind {
            None | Some(GameKind::Ordinary(Source::Random)) => self.size.map(Category::Size),
            &Some(GameKind::Variant(variant)) => Some(Category::Variant(variant, self.size?)),
            Some(GameKind::Ordinary(Source::Level(id))) => Some(Category::Level(id.clone())),
            _ => None,
        }
    }
}

impl Selection {
    pub fn new(filter: Filter, solves: &[Logged], records: &Records) -> Self {
        let rows: Vec<_> = (0..solves.len()).rev().filter(|&place| filter.admits(&solves[place])).collect();
        // Records also hold games from before there was a log.
        let record =
            filter.category().map(|category| records.get(&category, Metric::Single)).unwrap_or_default();
        let counts = |solve: &Logged| {
            let is_comparable =
                solve.variant.is_none() || (filter.kind.is_some() && solve.source == Source::Random);
            is_comparable && !solve.is_helped && !records.is_struck(solve)
        };
        let mut charted: Vec<_> = (0..rows.len()).rev().filter(|&row| counts(&solves[rows[row]])).collect();
        let is_random = |&row: &usize| solves[rows[row]].source == Source::Random;
        let counts_only_random = filter.kind.is_none()
            && (record.games > 0 || charted.iter().any(is_random))
            && !charted.iter().all(is_random);
        charted.retain(|row| !counts_only_random || is_random(row));
        let times: Vec<_> = charted.iter().map(|&row| solves[rows[row]].time).collect();
        let uncharted = charted.drain(..times.len().saturating_sub(CHARTED)).count();
        let average = |count: usize| play::average(&times[times.len().checked_sub(count)?..]);
        let millis = |time: &Duration| time.as_millis() as u64;
        Self {
            best: times.iter().copied().chain(record.best_time).min(),
            averages: AVERAGES.map(|count| average(count).or(record.average(count))),
            times: times[uncharted..].iter().map(millis).collect(),
            trend: times[uncharted..]
                .windows(TREND)
                .filter_map(play::average)
                .map(|it| millis(&it))
                .collect(),
            filter,
            counts_only_random,
            rows,
            charted,
            uncharted,
        }
    }
}

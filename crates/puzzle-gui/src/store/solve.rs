//! A finished game, and its line in the log.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use puzzle_core::play::{Category, Origin, Recording, Variant};
use puzzle_core::{Board, Direction, Metric, Puzzle, Size};
use serde::{Deserialize, Serialize};

use super::{Score, millis, playable};

/// A game of a [`Variant`] has a version of its own, so that an earlier release does not take it for an ordinary one.
const VERSIONS: [u32; 2] = [1, 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    pub date: DateTime<FixedOffset>,
    pub source: Source,
    pub variant: Option<Variant>,
    pub is_helped: bool,
    /// One, or those of a series.
    pub boards: Vec<Arc<Recording>>,
}

/// Where a solve's board came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Random,
    Daily,
    Seeded,
    Custom,
    Level(String),
}

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    date: String,
    source: Source,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    board: String,
    goal: String,
    moves: String,
    times: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    next: Vec<SolvedBoard>,
}

/// A board that was played to its end, as files hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SolvedBoard {
    board: String,
    /// For practice, a pattern.
    goal: String,
    moves: String,
    times: Vec<u64>,
}

impl Source {
    pub fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Random(_) => Self::Random,
            Origin::Seeded(_) => Self::Seeded,
            Origin::Daily(_) => Self::Daily,
            Origin::Level(id) => Self::Level(id.clone()),
            _ => Self::Custom,
        }
    }
}

impl SolvedBoard {
    pub(super) fn of(recording: &Recording, variant: Option<Variant>) -> Self {
        let (puzzle, part) = (recording.puzzle(), variant.and_then(|it| it.part_of(recording.puzzle())));
        Self {
            board: puzzle.start().to_string(),
            goal: part.map_or_else(|| puzzle.goal().to_string(), |part| part.goal().to_string()),
            moves: recording.moves().iter().map(|direction| direction.letter()).collect(),
            times: recording.times().iter().copied().map(millis).collect(),
        }
    }

    /// `None` unless the moves reach the goal.
    pub(super) fn recording(&self, variant: Option<Variant>) -> Option<Recording> {
        let start = Board::from_printed(&self.board).ok()?;
        playable(start.size()).ok()?;
        let puzzle = match variant {
            Some(_) => Puzzle::standard(start),
            None => Puzzle::new(start, Board::from_printed(&self.goal).ok()?).ok()?,
        };
        let moves: Vec<_> = self.moves.chars().map(Direction::from_letter).collect::<Option<_>>()?;
        let part = variant.and_then(|variant| variant.part_of(&puzzle));
        part.map_or_else(|| puzzle.verify(&moves), |part| part.verify(&moves)).ok()?;
        Recording::new(puzzle, moves, self.times.iter().copied().map(Duration::from_millis).collect())
    }
}

impl Solve {
    /// Of its first board.
    pub fn size(&self) -> Size {
        self.boards[0].puzzle().size()
    }

    pub fn time(&self) -> Duration {
        self.boards.iter().map(|board| board.time()).fold(Duration::ZERO, Duration::saturating_add)
    }

    pub fn length(&self, metric: Metric) -> usize {
        self.boards.iter().map(|board| metric.length(board.moves())).sum()
    }

    /// Whether only a part of the board was to be solved.
    pub fn is_practice(&self) -> bool {
        matches!(self.variant, Some(Variant::FirstRow | Variant::Fringe))
    }

    /// What it added to the records.
    pub fn score(&self) -> Option<Score> {
        let is_standard = || *self.boards[0].puzzle().goal() == Board::standard(self.size());
        let category = match (&self.source, self.variant) {
            _ if self.is_helped => return None,
            (Source::Random, Some(variant)) => Category::Variant(variant, self.size()),
            (Source::Random, None) if is_standard() => Category::Size(self.size()),
            (Source::Level(id), _) => Category::Level(id.clone()),
            _ => return None,
        };
        let [moves, slides] = [Metric::Single, Metric::Multi].map(|metric| self.length(metric));
        Some(Score { category, time: Duration::from_millis(millis(self.time())), moves, slides })
    }

    pub(super) fn to_line(&self) -> String {
        let mut next: Vec<_> = self.boards.iter().map(|board| SolvedBoard::of(board, self.variant)).collect();
        let SolvedBoard { board, goal, moves, times } = next.remove(0);
        let line = Line {
            version: VERSIONS[usize::from(self.variant.is_some())],
            date: self.date.to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
            source: self.source.clone(),
            helped: self.is_helped,
            variant: self.variant.map(Variant::id),
            board,
            goal,
            moves,
            times,
            next,
        };
        serde_json::to_string(&line).expect("a line has only text and numbers") + "\n"
    }

    /// `None` for a line that is damaged, or of another version.
    pub(super) fn from_line(bytes: &[u8]) -> Option<Self> {
        let Line { version, date, source, helped, variant, board, goal, moves, times, next } =
            serde_json::from_slice(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)).ok()?;
        let variant = variant.map_or(Some(None), |id| Variant::from_id(&id).map(Some))?;
        let boards = [SolvedBoard { board, goal, moves, times }].into_iter().chain(next);
        let boards = boards.map(|board| board.recording(variant).map(Arc::new)).collect::<Option<_>>()?;
        let solve = Self {
            date: DateTime::parse_from_rfc3339(&date).ok()?,
            source,
            variant,
            is_helped: helped,
            boards,
        };
        let is_whole = solve.boards.len() == variant.map_or(1, |variant| variant.boards(solve.size()));
        (is_whole && version == VERSIONS[usize::from(variant.is_some())]).then_some(solve)
    }
}

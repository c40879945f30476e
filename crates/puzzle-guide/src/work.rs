//! The slow work, as values that can be sent to a thread or a web worker and back.

use std::sync::Arc;
use std::time::Duration;

use puzzle_core::{Direction, FaceBoard, Metric, Pattern, PatternPuzzle, Size, Tile};
use puzzle_scan::{Grid, Kind, Reading, ScanError, Scanner};
use puzzle_solvers::{Context, Solution, SolveError, Solver, Strategy};
use serde::{Deserialize, Serialize};

use crate::Bitmap;

/// The time for a first solution, so that Stop has one to give even where work can only be killed.
const FIRST_TRY: Duration = Duration::from_millis(150);

/// Work that is waited for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Each [`Reply`] bears it. Work whose id is no longer asked for can be cancelled.
    pub id: u64,
    /// What to do.
    pub work: Work,
}

/// What a [`Request`] asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// Find a board in an image, and read it.
    Scan {
        /// The image.
        screenshot: Bitmap,
        /// The finished picture.
        picture: Option<Bitmap>,
        /// Where a person says that the board is.
        grid: Option<Grid>,
        /// The size to try first.
        likely_size: Option<Size>,
    },
    /// Find a short way to the goal.
    Solve {
        /// The start.
        board: FaceBoard,
        /// The goal.
        goal: Pattern,
        /// What counts as a move.
        metric: Metric,
    },
}

/// News of a [`Request`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The request's.
    pub id: u64,
    /// The news.
    pub answer: Answer,
}

/// What a [`Reply`] says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The scan found a board. This ends it.
    Scanned(Scan),
    /// The scan found none. This ends it.
    NoBoard(ScanError),
    /// The search goes on.
    Searching {
        /// No solution has fewer moves.
        bound: usize,
        /// The length of the best solution that it has met.
        best: Option<usize>,
    },
    /// The search has a solution, shorter than any that it sent before or newly proven.
    Found {
        /// The way of each tile that slides.
        moves: Vec<Direction>,
        /// Whether it is proven that none is shorter.
        is_shortest: bool,
    },
    /// The search is over, and its last solution stands.
    Ended {
        /// The limit in bytes, if memory ran out.
        memory_limit: Option<usize>,
    },
}

/// A board that was found in an image.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub(crate) grid: Grid,
    /// How each cell looks.
    pub(crate) cells: Vec<Bitmap>,
    /// What told the tiles apart, if anything did.
    pub(crate) kind: Option<Kind>,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) goal: Vec<Tile>,
    pub(crate) doubtful: Vec<usize>,
}

impl Request {
    /// Does the work within the context's limits, and sends replies as it goes.
    pub fn run(&self, context: &Context, send: impl Fn(Reply) + Send + Sync + 'static) {
        let id = self.id;
        let send = move |answer: Answer| send(Reply { id, answer });
        match &self.work {
            Work::Scan { screenshot, picture, grid, likely_size } => {
                let scanner = Scanner::new().picture(picture.as_deref());
                let scanned = match (grid, likely_size) {
                    (Some(grid), _) => scanner.corners(grid.corners).size(grid.size).read(screenshot),
                    (None, &Some(size)) => match scanner.size(size).read(screenshot) {
                        Ok(reading) if reading.is_sure() => Ok(reading),
                        // The size was only a guess.
                        sized => match scanner.read(screenshot) {
                            Ok(other)
                                if other.is_sure() || other.kind == Kind::Picture && other.size() != size =>
                            {
                                Ok(other)
                            }
                            other => sized.or(other),
                        },
                    },
                    (None, None) => scanner.read(screenshot),
                };
                send(match scanned {
                    Ok(reading) => Answer::Scanned(reading.into()),
                    Err(error) => match error.grid() {
                        Some(&grid) => Answer::Scanned(Scan::unread(grid, screenshot)),
                        None => Answer::NoBoard(error),
                    },
                });
            }
            Work::Solve { board, goal, metric } => match PatternPuzzle::new(board.clone(), goal.clone()) {
                Ok(puzzle) => solve(&puzzle, context.clone().with_metric(*metric), Arc::new(send)),
                Err(_) => send(Answer::Ended { memory_limit: None }),
            },
        }
    }
}

fn solve(puzzle: &PatternPuzzle, context: Context, send: Arc<dyn Fn(Answer) + Send + Sync>) {
    let found = |solution: &Solution| {
        send(Answer::Found { moves: solution.moves().to_vec(), is_shortest: solution.is_optimal() });
    };
    let first = Strategy::Auto.solve_pattern(puzzle, &context.clone().with_time_limit(FIRST_TRY)).ok();
    first.iter().for_each(found);
    let mut memory_limit = None;
    if !first.as_ref().is_some_and(Solution::is_optimal) {
        let report = Arc::clone(&send);
        let context = context.with_progress(move |progress| {
            report(Answer::Searching { bound: progress.stats.lower_bound, best: progress.best_length });
        });
        match Strategy::Auto.solve_pattern_or_best(puzzle, &context) {
            Ok(last) if last.is_optimal() || first.is_none_or(|first| last.length() < first.length()) => {
                found(&last)
            }
            Err(SolveError::OutOfMemory { limit, .. }) => memory_limit = Some(limit),
            _ => {}
        }
    }
    send(Answer::Ended { memory_limit });
}

impl Scan {
    /// Tiles that nothing tells apart yet: each belongs where it is.
    fn unread(grid: Grid, screenshot: &Bitmap) -> Self {
        let mut tiles: Vec<Tile> = (1..grid.size.cells() as Tile).collect();
        tiles.insert(grid.likely_blank(screenshot), 0);
        let cells = grid.cut(screenshot).into_iter().map(Bitmap::from).collect();
        Self { grid, cells, kind: None, goal: tiles.clone(), tiles, doubtful: Vec::new() }
    }
}

impl From<Reading> for Scan {
    fn from(reading: Reading) -> Self {
        Self {
            doubtful: reading.doubtful(),
            grid: reading.grid,
            cells: reading.images.into_iter().map(Bitmap::from).collect(),
            kind: Some(reading.kind),
            tiles: reading.tiles,
            goal: reading.goal,
        }
    }
}

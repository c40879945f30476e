//! What there is to say about one board, before it is put as text or JSON.

use puzzle_core::{Direction, Goal, Puzzle, Size, Solvability, Tile};
use puzzle_solvers::{Solution, SolveError, Stats, Strategy};

use crate::batch::Weigh;
use crate::exit::Exit;
use crate::input::Place;

pub struct Answer {
    pub place: Place,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// With a `swap`, the moves end at the goal with those two tiles exchanged.
    Solved {
        puzzle: Puzzle,
        solver: Strategy,
        solution: Solution,
        swap: Option<[Tile; 2]>,
    },
    Limit {
        puzzle: Puzzle,
        solver: Strategy,
        stats: Stats,
        resource: Resource,
        message: String,
    },
    Checked {
        puzzle: Puzzle,
        swap: Option<[Tile; 2]>,
        message: String,
    },
    /// `moves` are the legal ones, and `length` counts all.
    Replayed {
        puzzle: Puzzle,
        moves: Vec<Direction>,
        length: usize,
        failure: Option<String>,
    },
    Invalid {
        message: String,
    },
}

/// What a search ran out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    Time,
    Memory,
}

impl Outcome {
    /// A search that ended without a solution.
    pub fn failure(puzzle: Puzzle, solver: Strategy, error: &SolveError) -> Self {
        let (resource, stats): (Resource, Stats) = match *error {
            SolveError::OutOfTime { stats, .. } => (Resource::Time, stats),
            SolveError::OutOfMemory { stats, .. } => (Resource::Memory, stats),
            SolveError::Unsolvable(_) => return Self::check(puzzle),
            _ => return Self::Invalid { message: error.to_string() },
        };
        let message: String = format!("{error}: {}", limit_advice(resource, solver, puzzle.size()));
        Self::Limit { puzzle, solver, stats, resource, message }
    }

    /// Whether the puzzle is solvable, and why.
    pub fn check(puzzle: Puzzle) -> Self {
        let verdict: Solvability = puzzle.solvability();
        let message: String =
            if verdict.is_solvable() { verdict.to_string() } else { unsolvable_message(&puzzle, verdict) };
        Self::Checked { puzzle, swap: verdict.swap(), message }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Solved { puzzle, .. }
            | Self::Limit { puzzle, .. }
            | Self::Checked { puzzle, .. }
            | Self::Replayed { puzzle, .. } => Some(puzzle),
            Self::Invalid { .. } => None,
        }
    }

    pub fn moves(&self) -> Option<&[Direction]> {
        match self {
            Self::Solved { solution, .. } => Some(solution.moves()),
            Self::Replayed { moves, .. } => Some(moves),
            _ => None,
        }
    }

    /// The `status` of its JSON.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Solved { swap: None, .. } => "solved",
            Self::Solved { .. } => "nearest",
            Self::Limit { .. } => "limit",
            Self::Checked { swap: None, .. } => "solvable",
            Self::Checked { .. } => "unsolvable",
            Self::Replayed { failure: None, .. } => "verified",
            Self::Replayed { .. } => "failed",
            Self::Invalid { .. } => "invalid",
        }
    }

    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Solved { .. } => None,
            Self::Limit { message, .. } | Self::Checked { message, .. } | Self::Invalid { message } => {
                Some(message)
            }
            Self::Replayed { failure, .. } => failure.as_deref(),
        }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Solved { swap: None, .. }
            | Self::Checked { swap: None, .. }
            | Self::Replayed { failure: None, .. } => Exit::Done,
            Self::Solved { .. } | Self::Checked { .. } | Self::Replayed { .. } => Exit::Negative,
            Self::Limit { .. } => Exit::Limit,
            Self::Invalid { .. } => Exit::BadInput,
        }
    }
}

impl Weigh for Answer {
    fn bytes(&self) -> usize {
        let tiles: usize = self.outcome.puzzle().map_or(0, |puzzle| 2 * puzzle.size().cells());
        let text: usize = self.outcome.message().map_or(0, str::len);
        size_of::<Self>()
            + tiles * size_of::<Tile>()
            + self.outcome.moves().map_or(0, <[Direction]>::len)
            + text
    }
}

/// A board that misses its goal was often written for another, so this names the ones that it reaches.
fn unsolvable_message(puzzle: &Puzzle, verdict: Solvability) -> String {
    let reaches = |goal: &&Goal| {
        Puzzle::new(puzzle.start().clone(), goal.board(puzzle.size())).is_ok_and(|other| other.is_solvable())
    };
    let reached: Vec<&str> = Goal::ALL.iter().filter(reaches).map(|goal| goal.name()).collect();
    match (Goal::identify(puzzle.start()), reached.first()) {
        (Some(goal), _) => {
            format!("{verdict} This board is the {goal} goal: to aim for it, give --goal {goal}.")
        }
        (None, Some(goal)) => {
            format!("{verdict} It does reach the {} goal: try --goal {goal}.", reached.join(" and the "))
        }
        (None, None) => verdict.to_string(),
    }
}

fn limit_advice(resource: Resource, solver: Strategy, size: Size) -> String {
    let is_time: bool = resource == Resource::Time;
    let option: &str = if is_time { "--time-limit" } else { "--memory-limit" };
    let other_way: &str = match solver {
        Strategy::Auto | Strategy::Beam | Strategy::Human => "",
        Strategy::Optimal if is_time && (size.width(), size.height()) == (4, 4) => {
            ", run `puzzle tables build 4x4` once, or use --solver auto for the best answer found"
        }
        Strategy::AStar | Strategy::Bfs if size.cells() <= 16 => ", or use --solver optimal",
        _ => ", or use --solver auto for the best answer found",
    };
    format!("raise {option}{other_way}")
}

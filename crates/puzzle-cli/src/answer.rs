//! What there is to say about one board, before it is put as text or JSON.

use puzzle_core::{Direction, Goal, Metric, Puzzle, Size, Solvability, Tile};
use puzzle_solvers::{AllShortest, Review, Solution, SolveError, Stats, Strategy};

use crate::batch::Weigh;
use crate::exit::Exit;
use crate::input::Place;
use crate::method::Method;

pub struct Answer {
    pub place: Place,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// With a `swap`, the moves end at the goal with those two tiles exchanged.
    Solved {
        puzzle: Puzzle,
        solver: Method,
        solution: Solution,
        all: Option<Box<AllShortest>>,
        swap: Option<[Tile; 2]>,
    },
    /// A review has no `solver`.
    Limit {
        puzzle: Puzzle,
        solver: Option<Method>,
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
    Reviewed {
        puzzle: Puzzle,
        review: Review,
    },
    Invalid {
        message: String,
    },
    /// The program is at fault, and not its input.
    Fault {
        puzzle: Puzzle,
        message: String,
    },
}

/// What a search ran out of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    Time,
    Memory,
    Nodes,
}

impl Resource {
    pub fn of(error: &SolveError) -> Option<Self> {
        match error {
            SolveError::OutOfTime { .. } => Some(Self::Time),
            SolveError::OutOfMemory { .. } => Some(Self::Memory),
            SolveError::OutOfNodes { .. } => Some(Self::Nodes),
            _ => None,
        }
    }

    /// The `limit` of its JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Nodes => "nodes",
        }
    }

    pub fn limit_name(self) -> &'static str {
        match self {
            Self::Time => "time limit",
            Self::Memory => "memory limit",
            Self::Nodes => "node limit",
        }
    }

    /// The option that sets the limit.
    pub fn option(self) -> String {
        format!("--{}", self.limit_name().replace(' ', "-"))
    }
}

impl Outcome {
    /// A search that ended without a solution.
    pub fn failure(puzzle: Puzzle, solver: Option<Method>, error: &SolveError) -> Self {
        let (resource, stats) = match Resource::of(error).zip(error.stats()) {
            Some(limit) => limit,
            None if matches!(error, SolveError::Unsolvable(_)) => return Self::check(puzzle),
            None => {
                return Self::Fault { puzzle, message: format!("{error}; this is a fault of the program") };
            }
        };
        let message: String =
            format!("{error}: {}", limit_advice(resource, solver, puzzle.size(), stats.metric));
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
            | Self::Reviewed { puzzle, .. }
            | Self::Fault { puzzle, .. }
            | Self::Replayed { puzzle, .. } => Some(puzzle),
            Self::Invalid { .. } => None,
        }
    }

    pub fn moves(&self) -> Option<&[Direction]> {
        match self {
            Self::Solved { solution, .. } => Some(solution.moves()),
            Self::Replayed { moves, .. } => Some(moves),
            Self::Reviewed { review, .. } => Some(review.moves()),
            _ => None,
        }
    }

    /// Who searched, and at what cost.
    pub fn search(&self) -> Option<(Method, Stats)> {
        match self {
            Self::Solved { solver, solution, .. } => Some((*solver, solution.stats())),
            Self::Limit { solver, stats, .. } => Some(((*solver)?, *stats)),
            _ => None,
        }
    }

    /// The puzzle that a solver was given: for an unsolvable board, the nearest one.
    pub fn searched_puzzle(&self) -> Option<Puzzle> {
        self.puzzle().map(|puzzle| puzzle.nearest().map_or_else(|| puzzle.clone(), |(nearest, _)| nearest))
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
            Self::Reviewed { .. } => "reviewed",
            Self::Invalid { .. } => "invalid",
            Self::Fault { .. } => "error",
        }
    }

    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Solved { .. } | Self::Reviewed { .. } => None,
            Self::Limit { message, .. }
            | Self::Checked { message, .. }
            | Self::Invalid { message }
            | Self::Fault { message, .. } => Some(message),
            Self::Replayed { failure, .. } => failure.as_deref(),
        }
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self::Solved { swap: None, .. }
            | Self::Checked { swap: None, .. }
            | Self::Reviewed { .. }
            | Self::Replayed { failure: None, .. } => Exit::Done,
            Self::Solved { .. } | Self::Checked { .. } | Self::Replayed { .. } => Exit::Negative,
            Self::Limit { .. } => Exit::Limit,
            Self::Invalid { .. } => Exit::BadInput,
            Self::Fault { .. } => Exit::Fault,
        }
    }
}

impl Weigh for Answer {
    fn bytes(&self) -> usize {
        let tiles: usize = self.outcome.puzzle().map_or(0, |puzzle| 2 * puzzle.size().cells());
        let text: usize =
            self.outcome.message().map_or(0, str::len) + self.place.name.as_ref().map_or(0, String::len);
        let bytes_per_move = if matches!(self.outcome, Outcome::Reviewed { .. }) { 64 } else { 1 };
        let listed = match &self.outcome {
            Outcome::Solved { all: Some(all), .. } => {
                all.solutions.iter().map(|moves| size_of_val(moves) + moves.len()).sum()
            }
            _ => 0,
        };
        size_of::<Self>()
            + listed
            + tiles * size_of::<Tile>()
            + self.outcome.moves().map_or(0, <[Direction]>::len) * bytes_per_move
            + text
    }
}

/// A board that misses its goal may be written for another, but parity alone lets half of all boards reach any.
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
            format!(
                "{verdict} Check first that no two tiles were swapped in copying. Only if the board was meant \
                 for another goal: like half of all boards, it reaches the {} goal (--goal {goal}).",
                reached.join(" and the ")
            )
        }
        (None, None) => verdict.to_string(),
    }
}

fn limit_advice(resource: Resource, solver: Option<Method>, size: Size, metric: Metric) -> String {
    let other_way: &str = match solver.map_or(Strategy::Auto, |solver| solver.strategy) {
        Strategy::Auto | Strategy::Beam | Strategy::Human => "",
        Strategy::Optimal if resource != Resource::Memory && (size.width(), size.height()) == (4, 4) => {
            match metric {
                Metric::Single => {
                    ", run `puzzle tables build 4x4` once, or use --solver auto for the best answer found"
                }
                Metric::Multi => ", run `puzzle tables build 4x4 --metric multi` once, or use --solver auto",
            }
        }
        Strategy::AStar | Strategy::Bfs | Strategy::Iddfs | Strategy::IdaStar if size.cells() <= 16 => {
            ", or use --solver optimal"
        }
        _ => ", or use --solver auto for the best answer found",
    };
    format!("raise {}{other_way}", resource.option())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_answer_is_not_blamed_on_the_input() {
        let puzzle = Puzzle::standard("1 2/0 3".parse().unwrap());
        let error = SolveError::WrongAnswer(puzzle.verify(&[]).unwrap_err());
        let outcome = Outcome::failure(puzzle, Some(Strategy::Auto.into()), &error);
        assert_eq!((outcome.status(), outcome.exit().code()), ("error", 101));
    }
}

//! What there is to say about one board, before it is put as text or JSON.

use puzzle_core::{AnyPuzzle, Direction, Face, Goal, Metric, Puzzle, Solvability, Tile};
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
        puzzle: AnyPuzzle,
        solver: Method,
        solution: Solution,
        all: Option<Box<AllShortest>>,
        swap: Option<[Face; 2]>,
    },
    /// A review has no `solver`.
    Limit {
        puzzle: AnyPuzzle,
        solver: Option<Method>,
        stats: Stats,
        resource: Resource,
        message: String,
    },
    Checked {
        puzzle: AnyPuzzle,
        swap: Option<[Face; 2]>,
        message: String,
    },
    /// `moves` are the legal ones, and `length` counts all.
    Replayed {
        puzzle: AnyPuzzle,
        moves: Vec<Direction>,
        length: usize,
        failure: Option<String>,
    },
    Reviewed {
        puzzle: AnyPuzzle,
        review: Review,
    },
    Invalid {
        message: String,
    },
    /// The program is at fault, and not its input.
    Fault {
        puzzle: AnyPuzzle,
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
    pub fn failure(puzzle: AnyPuzzle, solver: Option<Method>, error: &SolveError) -> Self {
        let (resource, stats) = match Resource::of(error).zip(error.stats()) {
            Some(limit) => limit,
            None if matches!(error, SolveError::Unsolvable(_)) => return Self::check(puzzle),
            None => {
                return Self::Fault { puzzle, message: format!("{error}; this is a fault of the program") };
            }
        };
        let message: String = format!("{error}: {}", limit_advice(resource, solver, &puzzle, stats.metric));
        Self::Limit { puzzle, solver, stats, resource, message }
    }

    /// Whether the puzzle is solvable, and why.
    pub fn check(puzzle: AnyPuzzle) -> Self {
        let (swap, message) = match &puzzle {
            AnyPuzzle::Plain(plain) => match plain.solvability() {
                verdict if verdict.is_solvable() => (None, verdict.to_string()),
                verdict => {
                    (verdict.swap().map(|tiles| tiles.map(Face::from)), unsolvable_message(plain, verdict))
                }
            },
            AnyPuzzle::Pattern(pattern) => {
                let verdict = pattern.verdict();
                (verdict.swap().cloned(), verdict.to_string())
            }
        };
        Self::Checked { puzzle, swap, message }
    }

    /// The refusal of a command or an option that needs one board for its goal.
    pub fn needs_one_goal(what: &str) -> Self {
        Self::Invalid {
            message: format!("{what} needs numbered tiles and a goal without free cells or faces"),
        }
    }

    pub fn puzzle(&self) -> Option<&AnyPuzzle> {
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
        let puzzle = self.puzzle()?.plain()?;
        Some(puzzle.nearest().map_or_else(|| puzzle.clone(), |(nearest, _)| nearest))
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
        let cell_bytes = |puzzle: &AnyPuzzle| puzzle.plain().map_or(size_of::<Face>(), |_| size_of::<Tile>());
        let cells: usize =
            self.outcome.puzzle().map_or(0, |puzzle| 2 * puzzle.size().cells() * cell_bytes(puzzle));
        let text: usize = self.outcome.message().map_or(0, str::len)
            + self.place.name.iter().chain(&self.place.id).map(String::len).sum::<usize>();
        let bytes_per_move = if matches!(self.outcome, Outcome::Reviewed { .. }) { 64 } else { 1 };
        let listed = match &self.outcome {
            Outcome::Solved { all: Some(all), .. } => {
                all.solutions.iter().map(|moves| size_of_val(moves) + moves.len()).sum()
            }
            _ => 0,
        };
        size_of::<Self>()
            + listed
            + cells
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

/// What would prove or shorten a solution that is not proven shortest.
pub fn proof_advice(solver: Method, puzzle: &AnyPuzzle) -> &'static str {
    match (solver.strategy, puzzle.size().cells()) {
        (Strategy::Auto | Strategy::Beam, ..=16) => "--solver optimal finds the shortest, and proves it.",
        (Strategy::Auto | Strategy::Beam, ..=25) => {
            "A longer --time-limit may shorten it. --solver optimal can prove the shortest, but may take hours."
        }
        (Strategy::Auto | Strategy::Beam, _) => {
            "A longer --time-limit may shorten it. On so large a board the bound is weak, and a proof is seldom in reach."
        }
        (_, ..=16) => "This solver does not aim at the shortest. --solver optimal finds it, and proves it.",
        _ => "This solver does not aim at the shortest. --solver auto looks for a short one.",
    }
}

fn limit_advice(resource: Resource, solver: Option<Method>, puzzle: &AnyPuzzle, metric: Metric) -> String {
    let size = puzzle.size();
    let other_way: &str = match solver.map_or(Strategy::Auto, |solver| solver.strategy) {
        Strategy::Auto | Strategy::Beam | Strategy::Human => "",
        Strategy::Optimal
            if resource != Resource::Memory
                && puzzle.plain().is_some()
                && (size.width(), size.height()) == (4, 4) =>
        {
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
        let outcome = Outcome::failure(AnyPuzzle::Plain(puzzle), Some(Strategy::Auto.into()), &error);
        assert_eq!((outcome.status(), outcome.exit().code()), ("error", 101));
    }
}

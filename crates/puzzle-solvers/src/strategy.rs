//! The one list of our solvers.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use puzzle_core::PatternPuzzle;

use crate::{Search, Solution, SolveError, Solver, Textbook, auto, beam, human, ida, pattern};

/// The built-in solvers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// A proven shortest solution if there is time, otherwise the shortest found.
    #[default]
    Auto,
    /// IDA* over pattern databases: a shortest solution.
    Optimal,
    /// Beam search, widened until the time limit: a short solution on any board.
    Beam,
    /// A* with Manhattan distance and linear conflicts: a shortest solution.
    AStar,
    /// [`WeightedAStar`](crate::WeightedAStar) with its default weights: quick, and a little longer.
    WeightedAStar,
    /// Breadth-first search: a shortest solution, on small or shallow boards.
    Bfs,
    /// Depth-first search: a very long solution, on small boards.
    Dfs,
    /// Row by row, as a person would: immediate on any board.
    Human,
    /// Greedy best-first search, by the estimate alone: quick and long, on small boards.
    Greedy,
    /// Iterative deepening: a shortest solution, on shallow boards, in almost no memory.
    Iddfs,
    /// Plain IDA*, with no tables: a shortest solution, in almost no memory.
    IdaStar,
}

/// No [`Strategy`] has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no solver {0:?}; choose from {names}", names = Strategy::names())]
pub struct UnknownStrategy(String);

struct Entry {
    name: &'static str,
    summary: &'static str,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &'static [Self] = &[
        Self::Auto,
        Self::Optimal,
        Self::Beam,
        Self::AStar,
        Self::WeightedAStar,
        Self::Bfs,
        Self::Dfs,
        Self::Human,
        Self::Greedy,
        Self::Iddfs,
        Self::IdaStar,
    ];

    fn entry(self) -> Entry {
        let entry = |name, summary| Entry { name, summary };
        match self {
            Self::Auto => entry("auto", "Shortest if there is time, else the best found"),
            Self::Optimal => entry("optimal", "Shortest, by IDA* with pattern databases"),
            Self::Beam => entry("beam", "Short on any board; improves until time is up"),
            Self::AStar => entry("astar", "Shortest, by A*; needs much memory"),
            Self::WeightedAStar => entry("weighted-astar", "Quick and fairly short, up to 5×5"),
            Self::Bfs => entry("bfs", "Shortest, breadth first; small boards only"),
            Self::Dfs => entry("dfs", "Very long, depth first; small boards only"),
            Self::Human => entry("human", "Row by row; immediate on any board"),
            Self::Greedy => entry("greedy", "Long, by the estimate alone; small boards only"),
            Self::Iddfs => entry("iddfs", "Shortest, by iterative deepening; shallow boards"),
            Self::IdaStar => entry("idastar", "Shortest, by plain IDA* with no tables"),
        }
    }

    /// The name, such as `weighted-astar`, which [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// What it is good for, in one line.
    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    fn names() -> String {
        Self::ALL.iter().map(|&strategy| strategy.name()).collect::<Vec<&str>>().join(", ")
    }
}

impl Solver for Strategy {
    fn name(&self) -> &str {
        Strategy::name(*self)
    }

    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError> {
        match self {
            Self::Auto => auto::search(search),
            Self::Optimal => ida::search(search),
            Self::Beam => beam::search(search),
            Self::Human => human::search(search),
            Self::AStar
            | Self::WeightedAStar
            | Self::Greedy
            | Self::IdaStar
            | Self::Bfs
            | Self::Dfs
            | Self::Iddfs => Textbook::of(*self).search(search),
        }
    }

    fn search_pattern(&self, search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
        match (self, Textbook::new(*self)) {
            (_, Some(textbook)) => textbook.search_pattern(search, puzzle),
            (Self::Auto, _) => pattern::shortest_or_short(search, puzzle),
            (Self::Optimal, _) => pattern::shortest(search, puzzle),
            (Self::Beam, _) => pattern::short(search, puzzle),
            _ => pattern::by_one_board(self, search, puzzle),
        }
    }

    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Auto | Self::Beam) { 2 } else { 60 })
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Strategy::name(*self))
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        let known = Self::ALL.iter().copied().find(|&strategy| strategy.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

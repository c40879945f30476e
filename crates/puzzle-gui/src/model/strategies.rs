//! The strategies as the window offers them.

use puzzle_core::play::Game;
use puzzle_core::{PatternPuzzle, Puzzle, Size, Tile};
use puzzle_solvers::{Context, Solver, Strategy, WeightedAStar};

use super::Answer;
use crate::i18n::Key;
use crate::store::Settings;

/// Each strategy with its plain name and when to choose it, those for players first.
pub const OFFERED: [(Strategy, Key, Key); 8] = [
    (Strategy::Auto, Key::StrategyAuto, Key::StrategyAutoWhen),
    (Strategy::Optimal, Key::StrategyOptimal, Key::StrategyOptimalWhen),
    (Strategy::Beam, Key::StrategyBeam, Key::StrategyBeamWhen),
    (Strategy::Human, Key::StrategyHuman, Key::StrategyHumanWhen),
    (Strategy::AStar, Key::StrategyAstar, Key::StrategyAstarWhen),
    (Strategy::WeightedAStar, Key::StrategyWeighted, Key::StrategyWeightedWhen),
    (Strategy::Bfs, Key::StrategyBfs, Key::StrategyBfsWhen),
    (Strategy::Dfs, Key::StrategyDfs, Key::StrategyDfsWhen),
];

pub fn name(strategy: Strategy) -> Key {
    OFFERED.iter().find(|&&(offered, ..)| offered == strategy).map_or(Key::Strategy, |&(_, name, _)| name)
}

/// A strategy, with the player's weights if it has any.
pub fn solver(strategy: Strategy, settings: &Settings) -> Box<dyn Solver> {
    if strategy == Strategy::WeightedAStar { Box::new(weights(settings)) } else { Box::new(strategy) }
}

pub fn weights(settings: &Settings) -> WeightedAStar {
    let [depth, estimate, adjacency] = settings.weights().map(f64::from);
    WeightedAStar::new(depth, estimate, adjacency).unwrap_or_default()
}

/// The puzzle itself or, if it is unsolvable, the nearest one and the tiles that its goal has exchanged.
pub fn reachable(puzzle: Puzzle) -> (Puzzle, Option<[Tile; 2]>) {
    puzzle.nearest().map_or((puzzle, None), |(nearest, swap)| (nearest, Some(swap)))
}

/// What a search is to solve.
pub enum Problem {
    Board(Puzzle),
    Pattern(PatternPuzzle),
}

impl Problem {
    /// A game from its start.
    pub fn whole(game: &Game) -> Self {
        game.pattern().cloned().map_or_else(|| Self::Board(game.puzzle().clone()), Self::Pattern)
    }

    /// A game from its board as it stands.
    pub fn remaining(game: &Game) -> Self {
        if game.pattern().is_some() {
            Self::Pattern(game.remaining_pattern())
        } else {
            Self::Board(game.remaining())
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Board(puzzle) => puzzle.size(),
            Self::Pattern(pattern) => pattern.size(),
        }
    }

    pub fn solve(&self, solver: &dyn Solver, context: &Context) -> Answer {
        match self {
            Self::Board(puzzle) => solver.solve(puzzle, context),
            Self::Pattern(pattern) => solver.solve_pattern(pattern, context),
        }
    }
}

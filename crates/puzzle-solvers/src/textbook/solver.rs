//! The choice of a search, and running it to its end.

use std::sync::Arc;

use puzzle_core::{Direction, PatternPuzzle};

use super::best_first::{BestFirst, Order};
use super::deepening::Deepening;
use super::engine::{Allowance, Engine, Shared};
use super::heuristic::Estimator;
use super::{Heuristic, WeightedAStar};
use crate::board::Position;
use crate::pattern::Classes;
use crate::search::NodeCounter;
use crate::{Search, Solution, SolveError, Solver, Stats, Strategy};

/// One of the searches that a course teaches, with its heuristic. It can also be [stepped](crate::Stepper).
///
/// ```
/// use puzzle_core::Puzzle;
/// use puzzle_solvers::{Context, Heuristic, Solver, Strategy, Textbook};
///
/// let puzzle = Puzzle::standard("7 2 4/5 0 6/8 3 1".parse()?);
/// let astar = Textbook::new(Strategy::AStar).unwrap();
/// let cost = |heuristic| astar.with_heuristic(heuristic).solve(&puzzle, &Context::new());
/// assert!(cost(Heuristic::Manhattan)?.stats().nodes < cost(Heuristic::Misplaced)?.stats().nodes);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Textbook {
    strategy: Strategy,
    heuristic: Heuristic,
    weights: WeightedAStar,
}

/// The engine of a search, at its start.
pub(super) enum Started<A> {
    BestFirst(BestFirst<A>),
    Deepening(Deepening),
}

impl Textbook {
    /// The search behind `astar`, `weighted-astar`, `greedy`, `idastar`, `bfs`, `dfs` or `iddfs`, and `None`
    /// for the other strategies.
    pub fn new(strategy: Strategy) -> Option<Self> {
        use Strategy::{AStar, Bfs, Dfs, Greedy, IdaStar, Iddfs, WeightedAStar};
        matches!(strategy, AStar | WeightedAStar | Greedy | IdaStar | Bfs | Dfs | Iddfs)
            .then(|| Self::of(strategy))
    }

    pub(crate) fn of(strategy: Strategy) -> Self {
        Self { strategy, heuristic: Heuristic::default(), weights: WeightedAStar::default() }
    }

    /// Sets the estimate. `bfs`, `dfs` and `iddfs` use none.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// Sets the weights, which only `weighted-astar` uses.
    #[must_use]
    pub fn with_weights(self, weights: WeightedAStar) -> Self {
        Self { weights, ..self }
    }

    /// The estimate that guides the search, if it has one.
    pub fn heuristic(&self) -> Option<Heuristic> {
        (!matches!(self.strategy, Strategy::Bfs | Strategy::Dfs | Strategy::Iddfs)).then_some(self.heuristic)
    }

    pub(super) fn start<A: Allowance>(
        &self,
        start: Position,
        pattern: Option<Arc<Classes>>,
        memory: A,
    ) -> Result<Started<A>, SolveError> {
        // Any estimate tells the goal, and this one is cheap.
        let estimator = Estimator { heuristic: self.heuristic().unwrap_or(Heuristic::Misplaced), pattern };
        let order = match self.strategy {
            Strategy::Iddfs | Strategy::IdaStar => {
                return Ok(Started::Deepening(Deepening::new(start, estimator, self.heuristic().is_some())));
            }
            Strategy::Bfs => Order::Breadth,
            Strategy::Dfs => Order::Depth,
            Strategy::Greedy => Order::Weighted(WeightedAStar::GREEDY),
            Strategy::WeightedAStar if estimator.pattern.is_some() => {
                Order::Weighted(self.weights.without_adjacencies())
            }
            Strategy::WeightedAStar => Order::Weighted(self.weights),
            _ => Order::Best,
        };
        BestFirst::new(start, order, estimator, memory).map(Started::BestFirst)
    }

    fn search_from(
        &self,
        search: &Search<'_>,
        start: Position,
        pattern: Option<Arc<Classes>>,
    ) -> Result<Solution, SolveError> {
        let mut counts = Counts::default();
        let moves = match (Estimator { heuristic: Heuristic::Conflicts, pattern: pattern.clone() }).of(&start)
        {
            0 => Ok(Vec::new()),
            estimate => {
                search.prove(estimate as usize);
                self.start(start, pattern, Shared::of(search)?).and_then(|started| match started {
                    Started::BestFirst(engine) => run(engine, search, &mut counts),
                    Started::Deepening(engine) => run(engine, search, &mut counts),
                })
            }
        };
        let mut ended = moves.and_then(|moves| search.finish(moves));
        if let Ok(Solution { stats, .. })
        | Err(
            SolveError::OutOfTime { stats, .. }
            | SolveError::OutOfNodes { stats, .. }
            | SolveError::OutOfMemory { stats, .. },
        ) = &mut ended
        {
            *stats = Stats { nodes: counts.expanded, generated: Some(counts.generated), ..*stats };
        }
        ended
    }
}

impl Solver for Textbook {
    fn name(&self) -> &str {
        self.strategy.name()
    }

    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError> {
        self.search_from(search, Position::of(search.puzzle()), None)
    }

    fn search_pattern(&self, search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
        let classes = Classes::of(puzzle);
        self.search_from(search, classes.start().clone(), Some(Arc::new(classes)))
    }
}

impl Solver for WeightedAStar {
    fn name(&self) -> &str {
        Strategy::WeightedAStar.name()
    }

    fn search(&self, search: &Search<'_>) -> Result<Solution, SolveError> {
        Textbook::of(Strategy::WeightedAStar).with_weights(*self).search(search)
    }

    fn search_pattern(&self, search: &Search<'_>, puzzle: &PatternPuzzle) -> Result<Solution, SolveError> {
        Textbook::of(Strategy::WeightedAStar).with_weights(*self).search_pattern(search, puzzle)
    }
}

#[derive(Default)]
struct Counts {
    expanded: u64,
    generated: u64,
}

fn run(
    mut engine: impl Engine,
    search: &Search<'_>,
    counts: &mut Counts,
) -> Result<Vec<Direction>, SolveError> {
    let mut node_counter = NodeCounter::new(search, 1 + 8192 / search.puzzle().size().cells());
    let mut proven = 0;
    let mut explore = || loop {
        node_counter.count(1)?;
        counts.expanded += 1;
        let moves = engine.expand(&mut ())?;
        if engine.lower_bound() > proven {
            proven = engine.lower_bound();
            search.prove(proven);
        }
        if let Some(moves) = moves {
            return Ok(moves);
        }
    };
    let ended = explore();
    counts.generated = engine.generated();
    ended
}

//! A search that waits after each expansion, to be shown.

use std::fmt;

use puzzle_core::{Board, Direction, Puzzle};

use super::Textbook;
use super::engine::{Engine, Fixed, Observer, Visit};
use super::solver::Started;
use crate::SolveError;
use crate::board::{Position, Spot};

/// A [`Textbook`] search, one expansion at a time, in the very order in which it solves.
///
/// It borrows nothing, and has no clock and no thread.
///
/// ```
/// use puzzle_core::Puzzle;
/// use puzzle_solvers::{Stepper, Strategy, Textbook};
///
/// let puzzle = Puzzle::standard("4 1 3/7 2 5/0 8 6".parse()?);
/// let mut stepper = Stepper::new(Textbook::new(Strategy::AStar).unwrap(), &puzzle, 1 << 20)?;
/// while let Some(expansion) = stepper.step()? {
///     assert_eq!(expansion.node.g + expansion.node.h, 6);
/// }
/// assert_eq!((stepper.expanded(), stepper.solution().unwrap().len()), (6, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Stepper {
    engine: Started<Fixed>,
    puzzle: Puzzle,
    is_informed: bool,
    expanded: u64,
    ended: Option<Result<Vec<Direction>, SolveError>>,
}

/// A board in the tree of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchNode {
    /// Its number, which is 0 for the first root. A board that A* reaches again by a shorter way keeps its
    /// number and changes its parent.
    pub id: u64,
    /// The number of its parent. Each pass of `iddfs` and `idastar` begins with a new node that has none.
    pub parent: Option<u64>,
    /// The board.
    pub board: Board,
    /// The moves from the start.
    pub g: usize,
    /// The estimate of the moves to the goal, or 0 if the search uses none.
    pub h: usize,
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expansion {
    /// The node whose successors were made.
    pub node: SearchNode,
    /// Its successors, without those that a search with a memory has met already by as short a way.
    ///
    /// In `iddfs` and `idastar`, some may be beyond the bound and never join the open list. In the last
    /// expansion, the last is the goal.
    pub children: Vec<SearchNode>,
}

/// Calls a method of whichever engine it is.
macro_rules! on_engine {
    ($started:expr, $($call:tt)*) => {
        match $started {
            Started::BestFirst(engine) => engine.$($call)*,
            Started::Deepening(engine) => engine.$($call)*,
        }
    };
}

impl Stepper {
    /// A search that has not begun, and may take `memory_limit` bytes.
    ///
    /// # Errors
    /// If the puzzle is unsolvable, or not even its start fits.
    pub fn new(search: Textbook, puzzle: &Puzzle, memory_limit: usize) -> Result<Self, SolveError> {
        if !puzzle.is_solvable() {
            return Err(SolveError::Unsolvable(puzzle.solvability()));
        }
        Ok(Self {
            engine: search.start(Position::of(puzzle), None, Fixed(memory_limit))?,
            puzzle: puzzle.clone(),
            is_informed: search.heuristic().is_some(),
            expanded: 0,
            ended: (puzzle.start() == puzzle.goal()).then(|| Ok(Vec::new())),
        })
    }

    /// Makes `dfs` a depth-limited search: a node this deep is closed without successors. A board that is
    /// reached again by a shorter way is opened again, so a solution within the limit is always found.
    /// The other searches take no limit.
    #[must_use]
    pub fn with_depth_limit(mut self, limit: usize) -> Self {
        if let Started::BestFirst(engine) = &mut self.engine {
            engine.limit_depth(limit.try_into().unwrap_or(u32::MAX));
        }
        self
    }

    /// Expands the next node. It gives `None` once there is a [`solution`](Self::solution), or a depth limit has
    /// left the open list empty.
    ///
    /// # Errors
    /// From the step at which the memory runs out.
    pub fn step(&mut self) -> Result<Option<Expansion>, SolveError> {
        if let Some(ended) = &self.ended {
            return ended.as_ref().map(|_| None).map_err(Clone::clone);
        }
        if self.open_count() == 0 {
            return Ok(None);
        }
        let mut recorder =
            Recorder { goal: self.puzzle.goal(), is_informed: self.is_informed, expansion: None };
        let replayed =
            |moves: Vec<_>| self.puzzle.verify(&moves).map(|()| moves).map_err(SolveError::WrongAnswer);
        self.ended =
            on_engine!(&mut self.engine, expand(&mut recorder)).transpose().map(|end| end.and_then(replayed));
        self.expanded += 1;
        match &self.ended {
            Some(Err(error)) => Err(error.clone()),
            _ => Ok(recorder.expansion),
        }
    }

    /// The first `most` nodes of the open list, the next to be expanded first.
    pub fn open(&self, most: usize) -> Vec<SearchNode> {
        let recorder = Recorder { goal: self.puzzle.goal(), is_informed: self.is_informed, expansion: None };
        let mut nodes = Vec::new();
        on_engine!(
            &self.engine,
            show_open(most, |visit, position| {
                nodes.push(recorder.node(visit, recorder.board(position)));
            })
        );
        nodes
    }

    /// The length of the open list.
    pub fn open_count(&self) -> usize {
        on_engine!(&self.engine, open_count())
    }

    /// The length of the closed list. `iddfs` and `idastar` keep none.
    pub fn closed_count(&self) -> Option<usize> {
        match &self.engine {
            Started::BestFirst(engine) => Some(engine.closed_count()),
            Started::Deepening(_) => None,
        }
    }

    /// The expansions so far.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The successors made so far, as [`Stats::generated`](crate::Stats::generated) counts them.
    pub fn generated(&self) -> u64 {
        on_engine!(&self.engine, generated())
    }

    /// The bound of the pass that the next step belongs to: on depth in `iddfs`, and on g + h in `idastar`.
    pub fn bound(&self) -> Option<usize> {
        match &self.engine {
            Started::BestFirst(_) => None,
            Started::Deepening(engine) => Some(engine.lower_bound()),
        }
    }

    /// The moves to the goal, replayed, once it is reached.
    pub fn solution(&self) -> Option<&[Direction]> {
        self.ended.as_ref()?.as_deref().ok()
    }
}

impl fmt::Debug for Stepper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stepper")
            .field("puzzle", &self.puzzle)
            .field("expanded", &self.expanded)
            .finish_non_exhaustive()
    }
}

/// Turns what an engine shows into boards.
struct Recorder<'a> {
    goal: &'a Board,
    is_informed: bool,
    expansion: Option<Expansion>,
}

impl Recorder<'_> {
    fn board(&self, position: &Position) -> Board {
        let size = position.size();
        let tiles = position.homes.values().iter().map(|home| self.goal.tiles()[home.cell(size)]);
        Board::new(size, tiles.collect::<Vec<_>>()).expect("a position holds each home once")
    }

    fn node(&self, visit: Visit, board: Board) -> SearchNode {
        let h = if self.is_informed { visit.estimate as usize } else { 0 };
        SearchNode {
            id: visit.id,
            parent: (visit.depth > 0).then_some(visit.parent),
            board,
            g: visit.depth as usize,
            h,
        }
    }
}

impl Observer for Recorder<'_> {
    fn expanding(&mut self, node: Visit, position: &Position) {
        self.expansion =
            Some(Expansion { node: self.node(node, self.board(position)), children: Vec::new() });
    }

    fn adding(&mut self, child: Visit, from: Spot) {
        let mut expansion = self.expansion.take().expect("a child follows its parent");
        let parent = &expansion.node.board;
        let direction = Spot::of_cell(parent.size(), parent.blank()).move_to(from);
        let board = parent.after(&[direction]).expect("a solver's own moves are legal");
        expansion.children.push(self.node(child, board));
        self.expansion = Some(expansion);
    }
}

//! One iteration of IDA*: a search of all paths within a bound.
//!
//! The tree is split near its root into many branches, which the free threads take in turn.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use puzzle_core::{Direction, Metric};

use super::finite_state_pruning::{PruningAutomaton, State};
use crate::board::{Position, Spot, axis};
use crate::platform::threads::{join, lock};
use crate::search::NodeCounter;
use crate::{Reservation, Search, SolveError};

/// An iteration is split when the one before had this many nodes; a smaller one is over before threads help.
const SPLIT_FROM_NODES: u64 = 30_000;
/// Branches differ greatly in size, so each thread needs many for all to end together.
const BRANCHES_PER_THREAD: usize = 128;
/// What a solution takes in the set, besides its moves.
const BYTES_PER_SOLUTION: usize = 96;

/// A depth-first search with some heuristic.
pub(super) trait BoundedSearch: Sync {
    /// A lower bound on the moves from the start. In single moves, it has the right parity.
    fn estimate(&self, start: &Position) -> usize;

    /// Reports the solutions of `iteration.bound` moves that begin with `branch`, in alphabetical order.
    fn explore(
        &self,
        iteration: &Iteration<'_>,
        branch: &Branch,
        worker: &mut Worker<'_, '_>,
    ) -> Result<(), Halt>;
}

/// The first moves of the paths that one thread explores.
#[derive(Clone)]
pub(super) struct Branch {
    pub(super) moves: Vec<Direction>,
    /// In the metric.
    pub(super) length: usize,
    pub(super) state: State,
    pub(super) blank: Spot,
}

impl Branch {
    /// Adds the one move that takes the blank to `end`.
    pub(super) fn extend(&mut self, iteration: &Iteration<'_>, direction: Direction, end: Spot) {
        self.moves.extend(std::iter::repeat_n(direction, self.blank.distance(end)));
        (self.length, self.blank) = (self.length + 1, end);
        self.state = iteration.automaton.after(self.state, direction as usize);
    }
}

/// Why a search was left unfinished.
pub(super) enum Halt {
    /// Enough solutions come before whatever is left of this branch.
    Overtaken,
    /// The iteration has had the nodes that it was allowed.
    OverBudget,
    /// The tables' file was written to, so what they told is worthless.
    Tampered,
    Failed(SolveError),
}

/// The alphabetically first solutions that the threads of an iteration have met.
pub(super) struct Solutions<'a> {
    wanted: usize,
    kept: Mutex<Kept<'a>>,
    /// No branch after this one can have a wanted solution.
    last_branch: AtomicUsize,
}

struct Kept<'a> {
    /// Each after the number of its branch.
    solutions: BTreeSet<(usize, Vec<Direction>)>,
    bytes: usize,
    memory: Reservation<'a>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(search: &Search<'a>, wanted: usize) -> Result<Self, SolveError> {
        let kept = Mutex::new(Kept { solutions: BTreeSet::new(), bytes: 0, memory: search.reserve(0)? });
        Ok(Self { wanted, kept, last_branch: AtomicUsize::new(usize::MAX) })
    }

    pub(super) fn into_solutions(self) -> impl Iterator<Item = Vec<Direction>> {
        std::mem::take(&mut lock(&self.kept).solutions).into_iter().map(|(_, moves)| moves)
    }
}

/// Counts a thread's nodes, takes its solutions, and tells it when to stop.
pub(super) struct Worker<'a, 'search> {
    node_counter: NodeCounter<'a>,
    budget: u64,
    branch: usize,
    found: &'a Solutions<'search>,
}

impl Worker<'_, '_> {
    #[inline]
    pub(super) fn count(&mut self, nodes: usize) -> Result<(), Halt> {
        self.node_counter.count(nodes).map_err(Halt::Failed)?;
        if self.found.last_branch.load(Relaxed) < self.branch {
            return Err(Halt::Overtaken);
        }
        if self.node_counter.total() > self.budget { Err(Halt::OverBudget) } else { Ok(()) }
    }

    pub(super) fn report(&mut self, moves: Vec<Direction>) -> Result<(), Halt> {
        let Kept { solutions, bytes, memory } = &mut *lock(&self.found.kept);
        if solutions.len() < self.found.wanted {
            *bytes += BYTES_PER_SOLUTION + moves.len();
            memory.resize(*bytes).map_err(Halt::Failed)?;
        }
        solutions.insert((self.branch, moves));
        if solutions.len() > self.found.wanted {
            solutions.pop_last();
        }
        match solutions.last() {
            Some(&(last, _)) if solutions.len() == self.found.wanted => {
                self.found.last_branch.store(last, Relaxed);
                if last <= self.branch { Err(Halt::Overtaken) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }
}

pub(super) struct Iteration<'a> {
    pub(super) start: &'a Position,
    /// No solution is shorter than this, and longer ones are not looked for.
    pub(super) bound: usize,
    pub(super) automaton: &'static PruningAutomaton,
    /// Where the automaton starts.
    pub(super) state: State,
    /// The nodes of the iteration before.
    pub(super) effort: u64,
    /// The most nodes for one thread.
    pub(super) budget: u64,
}

/// What the threads of an iteration share.
struct Work<'a, 'search> {
    branches: Vec<Branch>,
    next_branch: AtomicUsize,
    found: &'a Solutions<'search>,
    nodes: AtomicU64,
}

impl Iteration<'_> {
    /// Returns the nodes. The solutions are the same on any number of threads.
    pub(super) fn run(
        &self,
        search: &Search<'_>,
        dfs: &dyn BoundedSearch,
        found: &Solutions<'_>,
    ) -> Result<u64, Halt> {
        let threads = search.most_threads();
        let split: bool = threads > 1 && self.effort >= SPLIT_FROM_NODES;
        let branches = self.branches(if split { threads * BRANCHES_PER_THREAD } else { 1 }, search.metric());
        let work = Work { branches, next_branch: AtomicUsize::new(0), found, nodes: AtomicU64::new(0) };
        thread::scope(|scope| {
            let mut helpers: Vec<thread::ScopedJoinHandle<'_, Result<(), Halt>>> = Vec::new();
            // Threads fall free as the other searches of a batch end, so look before each branch.
            let own = self.take_branches(search, dfs, &work, || {
                let helper = || self.take_branches(search, dfs, &work, || ());
                let spawned = (helpers.len() + 1..if split { search.threads() } else { 0 })
                    .map_while(|_| thread::Builder::new().spawn_scoped(scope, helper).ok());
                helpers.extend(spawned);
            });
            helpers.into_iter().map(join).fold(own, Result::and)
        })?;
        Ok(work.nodes.into_inner())
    }

    pub(super) fn position_after(&self, branch: &Branch) -> Position {
        let mut position = self.start.clone();
        position.play(&branch.moves);
        position
    }

    fn take_branches(
        &self,
        search: &Search<'_>,
        dfs: &dyn BoundedSearch,
        work: &Work<'_, '_>,
        mut before_branch: impl FnMut(),
    ) -> Result<(), Halt> {
        let mut worker = Worker {
            node_counter: NodeCounter::new(search, 2048),
            budget: self.budget,
            branch: 0,
            found: work.found,
        };
        loop {
            before_branch();
            worker.branch = work.next_branch.fetch_add(1, Relaxed);
            let Some(branch) = work.branches.get(worker.branch) else { break };
            match worker.count(1).and_then(|()| dfs.explore(self, branch, &mut worker)) {
                Ok(()) => {}
                Err(Halt::Overtaken) => break,
                Err(halt) => return Err(halt),
            }
        }
        work.nodes.fetch_add(worker.node_counter.total(), Relaxed);
        Ok(())
    }

    /// All paths of one length, in alphabetical order: the shortest length that gives `wanted` of them.
    fn branches(&self, wanted: usize, metric: Metric) -> Vec<Branch> {
        let mut branches =
            vec![Branch { moves: Vec::new(), length: 0, state: self.state, blank: self.start.blank }];
        for _ in 0..self.bound {
            if branches.len() >= wanted {
                break;
            }
            let longer = branches.iter().flat_map(|branch| {
                self.moves_after(branch, metric).into_iter().map(|(direction, end)| {
                    let mut longer = branch.clone();
                    longer.extend(self, direction, end);
                    longer
                })
            });
            branches = longer.collect();
        }
        branches
    }

    fn moves_after(&self, branch: &Branch, metric: Metric) -> Vec<(Direction, Spot)> {
        let (size, barred) = (self.start.size(), branch.moves.last().copied().map(axis));
        match metric {
            Metric::Single => branch.blank.moves(size).filter(|&(way, _)| branch.state.allows(way)).collect(),
            Metric::Multi => (0..2)
                .filter(|&axis| barred != Some(axis))
                .flat_map(|axis| branch.blank.slides(size, axis))
                .collect(),
        }
    }
}

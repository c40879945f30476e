//! One pass of IDA*: a search of all paths within a bound, on as many threads as are free.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use puzzle_core::Direction;

use super::pruning::{Pruner, State};
use crate::board::{Position, Spot};
use crate::parallel::join;
use crate::search::Pacer;
use crate::{Search, SolveError};

/// A pass is split when the one before had this many nodes; a smaller one is over before threads help.
const SPLIT_FROM_NODES: u64 = 30_000;
/// Branches differ greatly in size, so each thread needs many for all to end together.
const BRANCHES_PER_THREAD: usize = 128;

/// A depth-first search with some heuristic.
pub(super) trait Explorer: Sync {
    /// A lower bound on the moves from the start, of the right parity.
    fn estimate(&self, start: &Position) -> usize;

    /// The alphabetically first solution of `pass.bound` moves that begins with `branch`.
    fn explore(
        &self,
        pass: &Pass<'_>,
        branch: &Branch,
        watch: &mut Watch<'_>,
    ) -> Result<Option<Vec<Direction>>, Halt>;
}

/// The first moves of the paths that one thread explores.
#[derive(Clone)]
pub(super) struct Branch {
    pub(super) moves: Vec<Direction>,
    pub(super) state: State,
    blank: Spot,
}

/// Why a search was left unfinished.
pub(super) enum Halt {
    /// An earlier branch has a solution.
    Overtaken,
    /// The pass has had the nodes that it was allowed.
    OverBudget,
    /// The tables' file was written to, so what they told is worthless.
    Tampered,
    Failed(SolveError),
}

/// Counts a thread's nodes and tells it when to stop.
pub(super) struct Watch<'a> {
    pacer: Pacer<'a>,
    budget: u64,
    branch: usize,
    first_solved: &'a AtomicUsize,
}

impl Watch<'_> {
    #[inline]
    pub(super) fn count(&mut self, nodes: usize) -> Result<(), Halt> {
        self.pacer.count(nodes).map_err(Halt::Failed)?;
        if self.first_solved.load(Relaxed) < self.branch {
            return Err(Halt::Overtaken);
        }
        if self.pacer.total() > self.budget { Err(Halt::OverBudget) } else { Ok(()) }
    }
}

pub(super) struct Pass<'a> {
    pub(super) start: &'a Position,
    /// No solution is shorter than this, and longer ones are not looked for.
    pub(super) bound: usize,
    pub(super) pruner: &'static Pruner,
    /// The nodes of the pass before.
    pub(super) effort: u64,
    /// The most nodes for one thread.
    pub(super) budget: u64,
}

/// What the threads of a pass share.
struct Work {
    branches: Vec<Branch>,
    next_branch: AtomicUsize,
    first_solved: AtomicUsize,
    nodes: AtomicU64,
}

/// A solution, and the number of its branch.
type Finding = Option<(usize, Vec<Direction>)>;

impl Pass<'_> {
    /// Returns the first solution, if there is one, and the nodes. It is the same on any number of threads.
    pub(super) fn run(
        &self,
        search: &Search<'_>,
        explorer: &dyn Explorer,
    ) -> Result<(Option<Vec<Direction>>, u64), Halt> {
        let threads = search.most_threads();
        let split: bool = threads > 1 && self.effort >= SPLIT_FROM_NODES;
        let work = Work {
            branches: self.branches(if split { threads * BRANCHES_PER_THREAD } else { 1 }),
            next_branch: AtomicUsize::new(0),
            first_solved: AtomicUsize::new(usize::MAX),
            nodes: AtomicU64::new(0),
        };
        let findings: Result<Vec<Finding>, Halt> = thread::scope(|scope| {
            let mut helpers: Vec<thread::ScopedJoinHandle<'_, Result<Finding, Halt>>> = Vec::new();
            // Threads fall free as the other searches of a batch end, so look before each branch.
            let own = self.take_branches(search, explorer, &work, || {
                let helper = || self.take_branches(search, explorer, &work, || ());
                let spawned = (helpers.len() + 1..if split { search.threads() } else { 0 })
                    .map_while(|_| thread::Builder::new().spawn_scoped(scope, helper).ok());
                helpers.extend(spawned);
            });
            std::iter::once(own).chain(helpers.into_iter().map(join)).collect()
        });
        Ok((findings?.into_iter().flatten().min().map(|(_, moves)| moves), work.nodes.into_inner()))
    }

    fn take_branches(
        &self,
        search: &Search<'_>,
        explorer: &dyn Explorer,
        work: &Work,
        mut before_branch: impl FnMut(),
    ) -> Result<Finding, Halt> {
        let pacer = Pacer::new(search, 2048);
        let mut watch = Watch { pacer, budget: self.budget, branch: 0, first_solved: &work.first_solved };
        let finding: Finding = loop {
            before_branch();
            watch.branch = work.next_branch.fetch_add(1, Relaxed);
            let Some(branch) = work.branches.get(watch.branch) else { break None };
            match watch.count(0).and_then(|()| explorer.explore(self, branch, &mut watch)) {
                Ok(None) => {}
                Ok(Some(moves)) => {
                    work.first_solved.fetch_min(watch.branch, Relaxed);
                    break Some((watch.branch, moves));
                }
                Err(Halt::Overtaken) => break None,
                Err(halt) => return Err(halt),
            }
        };
        work.nodes.fetch_add(watch.pacer.total(), Relaxed);
        Ok(finding)
    }

    /// All paths of one length, in alphabetical order: the shortest length that gives `wanted` of them.
    fn branches(&self, wanted: usize) -> Vec<Branch> {
        let mut branches: Vec<Branch> =
            vec![Branch { moves: Vec::new(), state: Pruner::START, blank: self.start.blank }];
        for _ in 0..self.bound {
            if branches.len() >= wanted {
                break;
            }
            let longer = branches.iter().flat_map(|branch| {
                branch.blank.moves(self.start.size()).filter_map(|(direction, blank)| {
                    let state: State = self.pruner.after(branch.state, direction)?;
                    Some(Branch { moves: [&branch.moves[..], &[direction]].concat(), state, blank })
                })
            });
            branches = longer.collect();
        }
        branches
    }
}

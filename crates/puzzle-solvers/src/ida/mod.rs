//! Iterative-deepening A*, or IDA* (Korf, 1985): the strategy `optimal`.
//!
//! Each *iteration* is a depth-first search of the paths on which g + h, the moves made plus a heuristic's lower bound
//! on those left, stays within a bound. If none reaches the goal, the bound rises. So the first solution is a shortest
//! one, and hardly any memory is needed.
//!
//! Every heuristic leads to the same answer, the upper-bound probe's if that is shortest and else the alphabetically
//! first, so it does not depend on the tables or threads at hand.

mod all_shortest;
mod batched_dfs;
mod finite_state_pruning;
mod heuristic;
mod iteration;
mod shorter;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod simd;
#[cfg(test)]
mod tests;
mod upper_bound_probe;

use std::sync::Arc;

use puzzle_core::{Direction, Metric, Size};

pub use self::all_shortest::{AllShortest, all_shortest};
use self::finite_state_pruning::{PruningAutomaton, State};
use self::iteration::{BoundedSearch, Halt, Iteration, Solutions};
pub(crate) use self::shorter::shorter;
use self::upper_bound_probe::UpperBoundProbe;
use crate::board::{Position, Symmetry};
use crate::pdb::{Database, LoadPolicy, Spec};
use crate::platform::vectors::Vectors;
use crate::{Search, Solution, SolveError};

/// A board gets a node without tables for so many of their entries: about a fiftieth of building them.
const ENTRIES_PER_TRIAL_NODE: usize = 400;
/// Stronger tables are built when an iteration would have a node for so many of their entries.
const ENTRIES_PER_HARD_NODE: usize = 8;
/// Quick ones that a folder keeps, even unfinished, are built far sooner, since they serve every later search.
const ENTRIES_PER_NODE_IF_KEPT: usize = 50;
/// The most that one thread holds, besides its copy of the board.
const BYTES_PER_THREAD: usize = 128 << 10;

// Rough figures for guessing the cost of a proof.
const NODES_PER_SECOND: f64 = 3e7;
/// Building the small tables takes as long as so many nodes, and an entry for slides as long as so many.
const NODES_FOR_TABLES: f64 = 1.5e7;
const NODES_PER_ENTRY: f64 = 3.0;
const NODES_OF_A_FIRST_ITERATION: f64 = 20.0;
const GAIN_OF_TABLES: f64 = 200.0;

/// Whether any board of this size can be proven in seconds, and most sooner than a beam would end.
pub fn is_provable(size: Size) -> bool {
    size.cells() <= 16
}

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    search.finish(Ida::new(search).shortest(search)?)
}

/// Raises a search's lower bound until it meets a solution. It can be stopped and run again.
pub(crate) struct Ida {
    view: Symmetry,
    start: Position,
    metric: Metric,
    /// From the strongest to the weakest.
    specs: Vec<Spec>,
    first_state: State,
    highest_bound: usize,
    /// The nodes of the last iteration that was completed, and how many times those of the one before they were.
    effort: u64,
    growth: f64,
    has_tables: bool,
    probe: UpperBoundProbe,
}

impl Ida {
    pub(crate) fn new(search: &Search<'_>) -> Self {
        let (position, metric) = (Position::of(search.puzzle()), search.metric());
        let view = Symmetry::canonical(&position);
        let (start, growth) = (view.apply(&position), usual_growth(metric));
        let mut specs = Spec::all_for(&start, metric);
        if search.context().is_repeatable {
            // Whether there are stronger quick tables depends on the searches that came before.
            let weakest = specs.last().copied();
            specs.retain(|&spec| !spec.is_quick() || Some(spec) == weakest);
        }
        Self {
            view,
            start,
            metric,
            specs,
            first_state: State::START,
            highest_bound: usize::MAX,
            effort: 0,
            growth,
            has_tables: false,
            probe: UpperBoundProbe::default(),
        }
    }

    /// For a caller who knows that no solution in single moves that is sought begins with this one.
    pub(crate) fn bar_first_move(&mut self, barred: Direction) {
        let seen = Direction::ALL.into_iter().filter(|&way| self.view.restore(way) == barred);
        self.first_state = seen.fold(self.first_state, State::without);
    }

    /// Makes [`run`](Self::run) give up once it has proven that no solution is as short as `length`.
    pub(crate) fn stop_above(&mut self, length: usize) {
        self.highest_bound = length;
    }

    /// A shortest solution, or `None` once the one that the search has in hand is proven shortest.
    ///
    /// Tables that are not in memory are fetched only when the board has turned out to be hard.
    pub(crate) fn run(
        &mut self,
        search: &Search<'_>,
        policy: LoadPolicy,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        self.with_tables(search, policy, |ida, database, budget| ida.deepen(search, database, budget))
    }

    /// A guess, from the iterations so far, at whether the time and nodes left would prove that `length` is the
    /// shortest.
    pub(crate) fn may_succeed(&self, search: &Search<'_>, length: usize) -> bool {
        let affordable = affordable_nodes(search, search.threads());
        let iterations = (length.saturating_sub(search.lower_bound()) / self.bound_step()) as i32;
        let nodes: f64 = self.effort.max(1) as f64 * usual_growth(self.metric).powi(iterations);
        let could_fetch: bool = !self.has_tables && !self.specs.is_empty();
        let with_tables = if could_fetch { NODES_FOR_TABLES + nodes / GAIN_OF_TABLES } else { nodes };
        affordable.is_infinite() || nodes.min(with_tables) < affordable
    }

    fn shortest(&mut self, search: &Search<'_>) -> Result<Vec<Direction>, SolveError> {
        let moves = self.run(search, LoadPolicy::LoadOrBuild)?.or_else(|| search.take_best());
        Ok(moves.expect("the bound rises until it meets a solution"))
    }

    /// The `wanted` first solutions that are as long as the lower bound, and whether no limit cut the search.
    fn list(
        &mut self,
        search: &Search<'_>,
        policy: LoadPolicy,
        wanted: usize,
    ) -> (Vec<Vec<Direction>>, bool) {
        let mut solutions = Vec::new();
        let ended = self.with_tables(search, policy, |ida, database, budget| {
            let found = Solutions::new(search, wanted).map_err(Halt::Failed)?;
            let ended = ida.iterate(
                search,
                PruningAutomaton::plain(),
                budget,
                &*bounded_search(database, &ida.start, ida.metric),
                &found,
            );
            solutions = found.into_solutions().map(|moves| ida.restore(moves)).collect();
            ended.and_then(|_| check(database))
        });
        (solutions, ended.is_ok())
    }

    /// Does some work with the tables at hand, and again with better ones if it goes over its budget of nodes.
    fn with_tables<T>(
        &mut self,
        search: &Search<'_>,
        policy: LoadPolicy,
        mut work: impl FnMut(&mut Self, Option<&Database>, u64) -> Result<T, Halt>,
    ) -> Result<T, SolveError> {
        let _memory =
            search.reserve(search.threads() * (BYTES_PER_THREAD + 2 * self.start.size().cells()))?;
        let cache = &search.context().tables.cache;
        // What is in memory depends on the searches that came before.
        let may_reuse = self.has_tables || !search.context().is_repeatable;
        let mut database: Option<Arc<Database>> =
            may_reuse.then(|| cache.at_hand(search, &self.specs)).flatten();
        let mut is_last_try = false;
        loop {
            self.has_tables = database.is_some();
            search.note_tables_in_use(database.as_ref().map_or(0, |database| database.bytes().len()));
            let better = self.better_tables(search, database.as_deref()).filter(|_| !is_last_try);
            let ended = work(self, database.as_deref(), better.map_or(u64::MAX, |(_, budget)| budget));
            search.expect_nodes(None);
            match (ended, better) {
                (Ok(result), _) => return Ok(result),
                (Err(Halt::Failed(error)), _) => return Err(error),
                (Err(Halt::OverBudget), Some((specs, _))) => {
                    let fetched = cache.fetch(search, &self.specs[..specs], policy)?;
                    is_last_try = fetched.is_none();
                    database = fetched.or(database);
                }
                _ => database = cache.fetch(search, &self.specs, policy)?,
            }
        }
    }

    /// How many of the specs would be better than this database, and the nodes of an iteration that justify them.
    fn better_tables(&self, search: &Search<'_>, database: Option<&Database>) -> Option<(usize, u64)> {
        let Some(database) = database else {
            return Some((self.specs.len(), (self.specs.last()?.entries() / ENTRIES_PER_TRIAL_NODE) as u64));
        };
        // Large tables for single moves save less than they cost, unless they serve thousands of boards.
        let mut stronger = self.specs.iter().take_while(|&&spec| spec != database.spec()).zip(1..);
        let (spec, count) = stronger.find(|(spec, _)| self.metric == Metric::Multi || spec.is_quick())?;
        if spec.is_quick() && search.context().tables.cache.has_folder() {
            return Some((count, (spec.entries() / ENTRIES_PER_NODE_IF_KEPT) as u64));
        }
        (affordable_nodes(search, 1) > NODES_PER_ENTRY * spec.entries() as f64)
            .then(|| (count, (spec.entries() / ENTRIES_PER_HARD_NODE) as u64))
    }

    fn deepen(
        &mut self,
        search: &Search<'_>,
        database: Option<&Database>,
        budget: u64,
    ) -> Result<Option<Vec<Direction>>, Halt> {
        let dfs = bounded_search(database, &self.start, self.metric);
        let prove = |bound: usize| check(database).map(|()| search.prove_in_metric(bound));
        let estimate = dfs.estimate(&self.start);
        prove(estimate)?;
        if self.first_state != State::START {
            // The bound is a neighbour's, so the iterations below it are skipped and their nodes guessed.
            let skipped = (search.lower_bound() - estimate) / self.bound_step();
            self.effort =
                (NODES_OF_A_FIRST_ITERATION * usual_growth(self.metric).powi(skipped as i32 - 1)) as u64;
        }
        while !search.is_settled() && search.lower_bound() <= self.highest_bound {
            if let Some(moves) =
                self.probe.take(search, &self.start, self.expected_nodes()).map_err(Halt::Failed)?
            {
                return Ok(Some(moves));
            }
            let automaton = match self.metric {
                Metric::Single => PruningAutomaton::for_effort(search, self.effort).map_err(Halt::Failed)?,
                Metric::Multi => PruningAutomaton::plain(),
            };
            let (bound, found) = (search.lower_bound(), Solutions::new(search, 1).map_err(Halt::Failed)?);
            let nodes = self.iterate(search, automaton, budget, &*dfs, &found)?;
            PruningAutomaton::note_nodes(nodes);
            if let Some(moves) = found.into_solutions().next() {
                let hit = self.probe.take(search, &self.start, u64::MAX).map_err(Halt::Failed)?;
                return Ok(Some(hit.unwrap_or_else(|| self.restore(moves))));
            }
            // Small iterations, and those with other tables, tell nothing of the growth.
            let is_typical = self.effort > 1000 && nodes > self.effort;
            self.growth =
                if is_typical { nodes as f64 / self.effort as f64 } else { usual_growth(self.metric) };
            self.effort = nodes;
            prove(bound + self.bound_step())?;
        }
        Ok(None)
    }

    fn iterate(
        &self,
        search: &Search<'_>,
        automaton: &'static PruningAutomaton,
        budget: u64,
        dfs: &dyn BoundedSearch,
        found: &Solutions<'_>,
    ) -> Result<u64, Halt> {
        let (bound, state, effort) = (search.lower_bound(), self.first_state, self.effort);
        search.expect_nodes((effort > 0).then_some(self.expected_nodes()));
        Iteration { start: &self.start, bound, automaton, state, effort, budget }.run(search, dfs, found)
    }

    /// Of the next iteration, if it meets no solution.
    fn expected_nodes(&self) -> u64 {
        (self.effort as f64 * self.growth) as u64
    }

    /// By how much the bound rises. In single moves, all solutions have lengths of one parity.
    fn bound_step(&self) -> usize {
        if self.metric == Metric::Single { 2 } else { 1 }
    }

    fn restore(&self, moves: Vec<Direction>) -> Vec<Direction> {
        moves.into_iter().map(|way| self.view.restore(way)).collect()
    }
}

/// The fastest for these tables on this processor.
fn bounded_search<'a>(
    database: Option<&'a Database>,
    start: &Position,
    metric: Metric,
) -> Box<dyn BoundedSearch + 'a> {
    simd_search(database, start)
        .unwrap_or_else(|| heuristic::portable_search(database, start, metric, Vectors::widest()))
}

#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
fn simd_search<'a>(database: Option<&'a Database>, start: &Position) -> Option<Box<dyn BoundedSearch + 'a>> {
    simd::bounded_search(database?, start)
}

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
fn simd_search<'a>(_: Option<&'a Database>, _: &Position) -> Option<Box<dyn BoundedSearch + 'a>> {
    None
}

/// About how many times the nodes of one iteration the next has.
fn usual_growth(metric: Metric) -> f64 {
    if metric == Metric::Single { 6.0 } else { 3.0 }
}

fn affordable_nodes(search: &Search<'_>, threads: usize) -> f64 {
    let by_time = search.time_left().map(|left| left.as_secs_f64() * NODES_PER_SECOND * threads as f64);
    by_time.into_iter().chain(search.nodes_left().map(|left| left as f64)).fold(f64::INFINITY, f64::min)
}

/// Nothing may be concluded from tables whose file has changed.
fn check(database: Option<&Database>) -> Result<(), Halt> {
    if database.is_none_or(Database::is_intact) { Ok(()) } else { Err(Halt::Tampered) }
}

//! Shortest solutions by IDA*: depth-first passes with a rising bound.
//!
//! Every heuristic leads to the same answer, a beam's if that is shortest and else the alphabetically first, so it
//! does not depend on the tables or threads at hand.

mod all;
mod by_conflicts;
mod by_crossings;
mod by_groups;
#[cfg(target_arch = "x86_64")]
mod by_lanes;
mod by_lines;
mod descent;
mod pass;
mod pruning;
mod shot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use puzzle_core::{Direction, Metric};

pub use self::all::{AllShortest, all_shortest};
use self::by_conflicts::ByConflicts;
use self::by_crossings::ByCrossings;
use self::by_lines::ByLines;
use self::descent::Descent;
use self::pass::{Explorer, Findings, Halt, Pass};
use self::pruning::{Pruner, State};
use self::shot::Shot;
use crate::board::{Position, Symmetry};
use crate::tables::{Database, Layout, Means, Plan};
use crate::{Search, Solution, SolveError};

/// A board gets a node without tables for so many of their entries: about a fiftieth of building them.
const ENTRIES_PER_TRIAL_NODE: usize = 400;
/// The larger tables for slides are built when a pass would have a node for so many of their entries.
const ENTRIES_PER_HARD_NODE: usize = 8;
/// The most that one thread holds, besides its copy of the board.
const BYTES_PER_THREAD: usize = 128 << 10;

// Rough figures for guessing the cost of a proof.
const NODES_PER_SECOND: f64 = 3e7;
/// Building the small tables takes as long as so many nodes, and an entry for slides as long as so many.
const NODES_FOR_TABLES: f64 = 3e7;
const NODES_PER_ENTRY: f64 = 3.0;
const NODES_OF_A_FIRST_PASS: f64 = 20.0;
const GAIN_OF_TABLES: f64 = 200.0;

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    search.finish(Prover::new(search).shortest(search)?)
}

/// Raises a search's lower bound until it meets a solution. It can be stopped and run again.
pub(crate) struct Prover {
    view: Symmetry,
    start: Position,
    metric: Metric,
    /// From the strongest to the weakest.
    plans: Vec<Plan>,
    first_state: State,
    /// The nodes of the last pass that was completed, and how many times those of the one before they were.
    effort: u64,
    growth: f64,
    has_tables: bool,
    shot: Shot,
}

impl Prover {
    pub(crate) fn new(search: &Search<'_>) -> Self {
        let (position, metric) = (Position::of(search.puzzle()), search.metric());
        let view = Symmetry::canonical(&position);
        let (start, growth) = (view.apply(&position), usual_growth(metric));
        let plans = Plan::all_for(&start, metric);
        Self {
            view,
            start,
            metric,
            plans,
            first_state: State::START,
            effort: 0,
            growth,
            has_tables: false,
            shot: Shot::default(),
        }
    }

    /// For a caller who knows that no solution in single moves that is sought begins with this one.
    pub(crate) fn bar_first_move(&mut self, barred: Direction) {
        let seen = Direction::ALL.into_iter().filter(|&way| self.view.restore(way) == barred);
        self.first_state = seen.fold(self.first_state, State::without);
    }

    /// A shortest solution, or `None` once the one that the search has in hand is proven shortest.
    ///
    /// Tables that are not in memory are fetched only when the board has turned out to be hard.
    pub(crate) fn run(
        &mut self,
        search: &Search<'_>,
        means: Means,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        self.with_tables(search, means, |prover, database, budget| prover.deepen(search, database, budget))
    }

    /// A guess, from the passes so far, at whether the time and nodes left would prove that `length` is the shortest.
    pub(crate) fn may_succeed(&self, search: &Search<'_>, length: usize) -> bool {
        let affordable = affordable_nodes(search, search.threads());
        let passes = (length.saturating_sub(search.lower_bound()) / self.stride()) as i32;
        let nodes: f64 = self.effort.max(1) as f64 * usual_growth(self.metric).powi(passes);
        let could_fetch: bool = !self.has_tables && !self.plans.is_empty();
        let with_tables = if could_fetch { NODES_FOR_TABLES + nodes / GAIN_OF_TABLES } else { nodes };
        affordable.is_infinite() || nodes.min(with_tables) < affordable
    }

    fn shortest(&mut self, search: &Search<'_>) -> Result<Vec<Direction>, SolveError> {
        let moves = self.run(search, Means::LoadOrBuild)?.or_else(|| search.take_best());
        Ok(moves.expect("the bound rises until it meets a solution"))
    }

    /// The `wanted` first solutions that are as long as the lower bound, and whether no limit cut the search.
    fn list(&mut self, search: &Search<'_>, means: Means, wanted: usize) -> (Vec<Vec<Direction>>, bool) {
        let mut solutions = Vec::new();
        let ended = self.with_tables(search, means, |prover, database, budget| {
            let findings = Findings::new(search, wanted).map_err(Halt::Failed)?;
            let ended = prover.pass(
                search,
                Pruner::plain(),
                budget,
                &*explorer(database, &prover.start, prover.metric),
                &findings,
            );
            solutions = findings.into_solutions().map(|moves| prover.restore(moves)).collect();
            ended.and_then(|_| check(database))
        });
        (solutions, ended.is_ok())
    }

    /// Does some work with the tables at hand, and again with better ones if it goes over its budget of nodes.
    fn with_tables<T>(
        &mut self,
        search: &Search<'_>,
        means: Means,
        mut work: impl FnMut(&mut Self, Option<&Database>, u64) -> Result<T, Halt>,
    ) -> Result<T, SolveError> {
        let _memory =
            search.reserve(search.threads() * (BYTES_PER_THREAD + 2 * self.start.size().cells()))?;
        let cache = &search.context().tables.cache;
        // What is in memory depends on the searches that came before.
        let may_reuse = self.has_tables || !search.context().is_repeatable;
        let mut database: Option<Arc<Database>> =
            may_reuse.then(|| cache.at_hand(search, &self.plans)).flatten();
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
                (Err(Halt::OverBudget), Some((plans, _))) => {
                    let fetched = cache.fetch(search, &self.plans[..plans], means)?;
                    is_last_try = fetched.is_none();
                    database = fetched.or(database);
                }
                _ => database = cache.fetch(search, &self.plans, means)?,
            }
        }
    }

    /// How many of the plans would be better than this database, and the nodes of a pass that justify them.
    fn better_tables(&self, search: &Search<'_>, database: Option<&Database>) -> Option<(usize, u64)> {
        let Some(database) = database else {
            return Some((self.plans.len(), (self.plans.last()?.entries() / ENTRIES_PER_TRIAL_NODE) as u64));
        };
        let strongest = self.plans[0];
        // Large tables for single moves save less than they cost, unless they serve thousands of boards.
        let is_worthwhile = self.metric == Metric::Multi
            && database.plan() != strongest
            && affordable_nodes(search, 1) > NODES_PER_ENTRY * strongest.entries() as f64;
        is_worthwhile.then(|| (1, (strongest.entries() / ENTRIES_PER_HARD_NODE) as u64))
    }

    fn deepen(
        &mut self,
        search: &Search<'_>,
        database: Option<&Database>,
        budget: u64,
    ) -> Result<Option<Vec<Direction>>, Halt> {
        let explorer = explorer(database, &self.start, self.metric);
        let prove = |bound: usize| check(database).map(|()| search.prove_in_metric(bound));
        let estimate = explorer.estimate(&self.start);
        prove(estimate)?;
        if self.first_state != State::START {
            // The bound is a neighbour's, so the passes below it are skipped and their nodes guessed.
            let skipped = (search.lower_bound() - estimate) / self.stride();
            self.effort = (NODES_OF_A_FIRST_PASS * usual_growth(self.metric).powi(skipped as i32 - 1)) as u64;
        }
        while !search.is_settled() {
            if let Some(moves) =
                self.shot.take(search, &self.start, self.expected_nodes()).map_err(Halt::Failed)?
            {
                return Ok(Some(moves));
            }
            let pruner = match self.metric {
                Metric::Single => Pruner::for_effort(search, self.effort).map_err(Halt::Failed)?,
                Metric::Multi => Pruner::plain(),
            };
            let (bound, findings) = (search.lower_bound(), Findings::new(search, 1).map_err(Halt::Failed)?);
            let nodes = self.pass(search, pruner, budget, &*explorer, &findings)?;
            Pruner::note_nodes(nodes);
            if let Some(moves) = findings.into_solutions().next() {
                let hit = self.shot.take(search, &self.start, u64::MAX).map_err(Halt::Failed)?;
                return Ok(Some(hit.unwrap_or_else(|| self.restore(moves))));
            }
            // Small passes, and those with other tables, tell nothing of the growth.
            let is_typical = self.effort > 1000 && nodes > self.effort;
            self.growth =
                if is_typical { nodes as f64 / self.effort as f64 } else { usual_growth(self.metric) };
            self.effort = nodes;
            prove(bound + self.stride())?;
        }
        Ok(None)
    }

    fn pass(
        &self,
        search: &Search<'_>,
        pruner: &'static Pruner,
        budget: u64,
        explorer: &dyn Explorer,
        findings: &Findings<'_>,
    ) -> Result<u64, Halt> {
        let (bound, state, effort) = (search.lower_bound(), self.first_state, self.effort);
        search.expect_nodes((effort > 0).then_some(self.expected_nodes()));
        Pass { start: &self.start, bound, pruner, state, effort, budget }.run(search, explorer, findings)
    }

    /// Of the next pass, if it meets no solution.
    fn expected_nodes(&self) -> u64 {
        (self.effort as f64 * self.growth) as u64
    }

    /// By how much the bound rises. In single moves, all solutions have lengths of one parity.
    fn stride(&self) -> usize {
        if self.metric == Metric::Single { 2 } else { 1 }
    }

    fn restore(&self, moves: Vec<Direction>) -> Vec<Direction> {
        moves.into_iter().map(|way| self.view.restore(way)).collect()
    }
}

/// The fastest for these tables on this processor.
fn explorer<'a>(database: Option<&'a Database>, start: &Position, metric: Metric) -> Box<dyn Explorer + 'a> {
    #[cfg(target_arch = "x86_64")]
    if let Some(database) = database
        && let Layout::Zoned(zoned) = database.layout()
        && let Some(explorer) = by_lanes::explorer(zoned, database.bytes(), start)
    {
        return explorer;
    }
    portable_explorer(database, start, metric)
}

fn portable_explorer<'a>(
    database: Option<&'a Database>,
    start: &Position,
    metric: Metric,
) -> Box<dyn Explorer + 'a> {
    match database.map(|database| (database.layout(), database.bytes())) {
        Some((Layout::Zoned(zoned), entries)) => {
            by_groups::small_explorer(zoned.partition, &zoned.views, zoned.lookup(entries), start)
        }
        Some((Layout::Unzoned(unzoned), entries)) => {
            by_groups::explorer(unzoned.partition, &unzoned.views, unzoned.lookup(entries), start)
        }
        Some((Layout::Lines(lines), entries)) => Box::new(Descent(ByLines::new(lines, entries, start))),
        None if metric == Metric::Multi => Box::new(ByCrossings),
        None => Box::new(ByConflicts),
    }
}

/// About how many times the nodes of one pass the next has.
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

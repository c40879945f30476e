//! Shortest solutions by IDA*: depth-first passes with a rising bound.
//!
//! Every heuristic leads to the same answer, the alphabetically first shortest one, so it does not depend
//! on the tables or threads at hand.

mod by_conflicts;
mod by_tables;
mod pass;
mod pruning;
#[cfg(test)]
mod tests;

use puzzle_core::Direction;

use self::by_conflicts::ByConflicts;
use self::pass::{Explorer, Halt, Pass};
use self::pruning::Pruner;
use crate::board::{Position, Symmetry};
use crate::tables::{Database, Means, Plan};
use crate::{Search, Solution, SolveError, Tables};

/// A board gets a node without tables for so many of their entries: about a fiftieth of building them.
const ENTRIES_PER_TRIAL_NODE: usize = 400;
/// The most that one thread holds, besides its copy of the board.
const BYTES_PER_THREAD: usize = 64 << 10;

// Rough figures for guessing the cost of a proof.
const GROWTH_PER_PASS: f64 = 6.0;
const NODES_PER_SECOND: f64 = 2e7;
/// Building the small tables takes as long as so many nodes.
const NODES_FOR_TABLES: f64 = 3e7;
const GAIN_OF_TABLES: f64 = 200.0;

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let moves: Option<Vec<Direction>> = Prover::new(search).run(search, Means::LoadOrBuild)?;
    search.finish(moves.expect("with no solution in hand, the bound rises until one is found"))
}

/// Raises a search's lower bound until it meets a solution. It can be stopped and run again.
pub(crate) struct Prover {
    view: Symmetry,
    start: Position,
    /// The nodes of the last pass that was completed.
    effort: u64,
    has_tables: bool,
}

impl Prover {
    pub(crate) fn new(search: &Search<'_>) -> Self {
        let position = Position::of(search.puzzle());
        let view = Symmetry::canonical(&position);
        Self { view, start: view.apply(&position), effort: 0, has_tables: false }
    }

    /// A shortest solution, or `None` once the one that the search has in hand is proven shortest.
    ///
    /// Tables that are not in memory are fetched only when the board has turned out to be hard.
    pub(crate) fn run(
        &mut self,
        search: &Search<'_>,
        means: Means,
    ) -> Result<Option<Vec<Direction>>, SolveError> {
        let _memory =
            search.reserve(search.threads() * (BYTES_PER_THREAD + 2 * self.start.size().cells()))?;
        let (cache, plans) = (&search.context().tables.cache, Plan::all_for(&self.start));
        // What is in memory depends on the searches that came before.
        let may_reuse = self.has_tables || !search.context().is_repeatable;
        let mut database = may_reuse.then(|| cache.at_hand(search, plans.clone())).flatten();
        let trial: Option<Plan> = plans.clone().last().filter(|_| database.is_none());
        let mut budget: u64 = trial.map_or(u64::MAX, |plan| (plan.entries() / ENTRIES_PER_TRIAL_NODE) as u64);
        loop {
            match self.deepen(search, database.as_deref(), budget) {
                Ok(moves) => return Ok(moves),
                Err(Halt::Failed(error)) => return Err(error),
                Err(_) => (database, budget) = (cache.fetch(search, plans.clone(), means)?, u64::MAX),
            }
        }
    }

    /// A guess, from the passes so far, at whether the time and nodes left would prove that `length` is the shortest.
    pub(crate) fn may_succeed(&self, search: &Search<'_>, length: usize) -> bool {
        let by_time =
            search.time_left().map(|left| left.as_secs_f64() * NODES_PER_SECOND * search.threads() as f64);
        let affordable = by_time
            .into_iter()
            .chain(search.nodes_left().map(|left| left as f64))
            .fold(f64::INFINITY, f64::min);
        let passes = (length.saturating_sub(search.lower_bound()) / 2) as i32;
        let nodes: f64 = self.effort.max(1) as f64 * GROWTH_PER_PASS.powi(passes);
        let could_fetch: bool = !self.has_tables && Tables::serve(self.start.size());
        let with_tables = if could_fetch { NODES_FOR_TABLES + nodes / GAIN_OF_TABLES } else { nodes };
        affordable.is_infinite() || nodes.min(with_tables) < affordable
    }

    fn deepen(
        &mut self,
        search: &Search<'_>,
        database: Option<&Database>,
        budget: u64,
    ) -> Result<Option<Vec<Direction>>, Halt> {
        self.has_tables = database.is_some();
        search.note_tables_in_use(database.map_or(0, |database| database.bytes().len()));
        let explorer: Box<dyn Explorer> =
            database.map_or_else(|| Box::new(ByConflicts::new(&self.start)) as _, by_tables::explorer);
        let prove = |bound: usize| {
            database.is_none_or(Database::is_intact).then(|| search.prove(bound)).ok_or(Halt::Tampered)
        };
        let mut bound = explorer.estimate(&self.start);
        prove(bound)?;
        while !search.is_settled() {
            if search.metric() == puzzle_core::Metric::Single {
                bound = search.lower_bound();
            }
            let effort = self.effort;
            let pass = Pass { start: &self.start, bound, pruner: Pruner::for_effort(effort), effort, budget };
            let (moves, nodes) = pass.run(search, explorer.as_ref())?;
            if let Some(moves) = moves {
                return Ok(Some(moves.into_iter().map(|way| self.view.restore(way)).collect()));
            }
            self.effort = nodes;
            bound += 2;
            prove(bound)?;
        }
        Ok(None)
    }
}

//! One running search: its clock, its memory and its findings.

mod counters;
mod findings;
mod node_counter;
mod reservation;
pub(crate) mod sub_search;

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use puzzle_core::{Board, Direction, Metric, PatternPuzzle, Puzzle};

pub(crate) use self::counters::Counters;
use self::counters::{Forecast, REPORT_INTERVAL_MS};
pub(crate) use self::findings::Findings;
pub(crate) use self::node_counter::NodeCounter;
pub use self::reservation::Reservation;
use crate::board::{Position, fewest_slides};
use crate::platform::Instant;
use crate::platform::threads::lock;
use crate::{Context, Progress, Solution, SolveError, Stats};

/// What a [`Solver`](crate::Solver) works with. Its threads may share it.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    puzzle: &'a Puzzle,
    /// If there is one, any board that meets it will do, and the puzzle's goal is only one of them.
    pattern: Option<&'a PatternPuzzle>,
    findings: &'a Findings,
    counters: &'a Counters<'a>,
    deadline: Option<Instant>,
    /// The count of nodes beyond which this phase may not go.
    last_node: Option<u64>,
    counts_nodes: bool,
}

/// The lower bound that a search starts from.
pub(crate) fn first_bound(puzzle: &Puzzle, metric: Metric) -> usize {
    match metric {
        Metric::Single => puzzle.manhattan(),
        Metric::Multi => fewest_slides(&Position::of(puzzle)),
    }
}

impl<'a> Search<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, counters: &'a Counters<'a>) -> Self {
        let deadline = counters.time_limit.and_then(|limit| counters.started.checked_add(limit));
        let (findings, last_node) = (&counters.findings, counters.context.node_limit);
        Self { puzzle, pattern: None, findings, counters, deadline, last_node, counts_nodes: true }
    }

    pub(crate) fn for_pattern(self, pattern: &'a PatternPuzzle) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// A part of this search that is about another puzzle. What it proves stays in its own `findings`.
    pub(crate) fn aimed_at(&self, puzzle: &'a Puzzle, findings: &'a Findings) -> Self {
        Self { puzzle, pattern: None, findings, ..*self }
    }

    /// The puzzle to solve. It is solvable.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// What counts as a move in the solution's length.
    pub fn metric(&self) -> Metric {
        self.context().metric
    }

    /// Counts `new_nodes`, reports progress, and says whether to go on.
    ///
    /// It reads the clock, so call it every millisecond or so rather than at every node.
    ///
    /// # Errors
    /// If the time or the nodes are used up, or the search is cancelled.
    pub fn checkpoint(&self, new_nodes: u64) -> Result<(), SolveError> {
        self.count(new_nodes);
        if self.context().cancel.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        if self.last_node.is_some_and(|last| self.nodes() > last) {
            let limit = self.context().node_limit.unwrap_or_default();
            return Err(SolveError::OutOfNodes { limit, stats: self.stats() });
        }
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            let limit: Duration = self.counters.time_limit.unwrap_or_default();
            return Err(SolveError::OutOfTime { limit, stats: self.stats() });
        }
        self.report(now);
        Ok(())
    }

    /// Counts memory against the limit until the result is dropped. Call it before allocating.
    ///
    /// # Errors
    /// If that much is not left.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation<'a>, SolveError> {
        let mut reservation = Reservation::empty(*self);
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    /// Records a proof that no solution has fewer than `lower_bound` moves of single tiles, whatever the metric.
    pub fn prove(&self, lower_bound: usize) {
        let size = self.puzzle.size();
        self.prove_in_metric(match self.metric() {
            Metric::Single => lower_bound,
            Metric::Multi => lower_bound.div_ceil(size.width().max(size.height()) - 1),
        });
    }

    /// Records a proof that no solution is shorter than `lower_bound` in the [metric](Self::metric).
    pub fn prove_in_metric(&self, lower_bound: usize) {
        // In single moves, all ways of the blank to its home have lengths of one parity.
        let (size, [from, home]) =
            (self.puzzle.size(), [self.puzzle.start(), self.puzzle.goal()].map(Board::blank));
        let has_home = self.pattern.is_none_or(|pattern| pattern.goal().wants()[home].is_some());
        let wrong_parity = (lower_bound ^ size.distance(from, home))
            & usize::from(has_home && self.metric() == Metric::Single);
        self.findings.lower_bound.fetch_max(lower_bound.saturating_add(wrong_parity), Relaxed);
    }

    /// The threads that this search may use now: its share of the context's, or one under a node limit.
    pub fn threads(&self) -> usize {
        (self.most_threads() / self.searches_running()).max(1)
    }

    /// The time until the limit, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Replays the moves and makes a solution of them.
    ///
    /// # Errors
    /// If they do not solve the puzzle, or are fewer than the proven bound.
    pub fn finish(&self, moves: Vec<Direction>) -> Result<Solution, SolveError> {
        let replayed =
            self.pattern.map_or_else(|| self.puzzle.verify(&moves), |pattern| pattern.verify(&moves));
        replayed.map_err(SolveError::WrongAnswer)?;
        let mut stats = Stats { lower_bound: self.lower_bound(), ..self.stats() };
        let length = self.metric().length(&moves);
        if length < stats.lower_bound {
            return Err(SolveError::WrongBound { bound: stats.lower_bound, length });
        }
        stats.peak_bytes = stats.peak_bytes.max(moves.len());
        Ok(Solution { moves, stats })
    }

    pub(crate) fn context(&self) -> &'a Context {
        self.counters.context
    }

    /// The threads that this search may come to have. Racing for limited nodes, they would not repeat.
    pub(crate) fn most_threads(&self) -> usize {
        if self.context().node_limit.is_some() { 1 } else { self.context().threads }
    }

    pub(crate) fn nodes_left(&self) -> Option<u64> {
        self.last_node.map(|last| last.saturating_sub(self.nodes()))
    }

    /// A phase of this search that ends after `time`, or with the search if that is sooner.
    pub(crate) fn for_at_most(&self, time: Duration) -> Self {
        let end: Option<Instant> = Instant::now().checked_add(time);
        Self { deadline: self.deadline.into_iter().chain(end).min(), ..*self }
    }

    /// A phase of this search that ends so long before it does.
    pub(crate) fn ending_sooner(&self, by: Duration) -> Self {
        self.time_left().map_or(*self, |left| self.for_at_most(left.saturating_sub(by)))
    }

    /// A phase of this search that has `share` of the time and of the nodes that are left.
    pub(crate) fn for_share(&self, share: f64) -> Self {
        let last_node =
            self.nodes_left().map(|left| self.nodes().saturating_add((left as f64 * share) as u64));
        Self { last_node, ..self.time_left().map_or(*self, |left| self.for_at_most(left.mul_f64(share))) }
    }

    /// A phase of this search that has so many nodes, or those that are left.
    pub(crate) fn for_nodes(&self, nodes: u64) -> Self {
        Self { last_node: self.last_node.into_iter().chain([self.nodes() + nodes]).min(), ..*self }
    }

    /// A phase of this search that only cancellation ends, and whose work counts as no nodes.
    pub(crate) fn without_limits(&self) -> Self {
        Self { deadline: None, ..self.uncounted() }
    }

    /// A phase of this search whose work counts as no nodes.
    pub(crate) fn uncounted(&self) -> Self {
        Self { last_node: None, counts_nodes: false, ..*self }
    }

    pub(crate) fn count(&self, new_nodes: u64) {
        if self.counts_nodes {
            self.counters.nodes.fetch_add(new_nodes, Relaxed);
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.counters.nodes.load(Relaxed)
    }

    pub(crate) fn lower_bound(&self) -> usize {
        self.findings.lower_bound.load(Relaxed)
    }

    /// The length of the best solution in hand, in the metric.
    pub(crate) fn best_length(&self) -> Option<usize> {
        lock(&self.findings.best).as_ref().map(|&(length, _)| length)
    }

    /// Whether the solution in hand is proven shortest.
    pub(crate) fn is_settled(&self) -> bool {
        self.best_length().is_some_and(|length| length <= self.lower_bound())
    }

    /// Keeps a solution, if it is shorter than the one in hand.
    pub(crate) fn offer(&self, moves: Vec<Direction>) {
        let length = self.metric().length(&moves);
        let mut best = lock(&self.findings.best);
        if best.as_ref().is_none_or(|&(best_length, _)| length < best_length) {
            *best = Some((length, moves));
        }
    }

    pub(crate) fn best_moves(&self) -> Option<Vec<Direction>> {
        lock(&self.findings.best).as_ref().map(|(_, moves)| moves.clone())
    }

    pub(crate) fn take_best(&self) -> Option<Vec<Direction>> {
        lock(&self.findings.best).take().map(|(_, moves)| moves)
    }

    pub(crate) fn note_building_tables(&self, share: Option<f32>) {
        self.counters.building_tables.store(share.unwrap_or(f32::NAN).to_bits(), Relaxed);
    }

    /// Notes that an iteration of about so many nodes begins, or that none is under way.
    pub(crate) fn expect_nodes(&self, nodes: Option<u64>) {
        *lock(&self.counters.iteration) =
            nodes.map(|nodes| Forecast { started: Instant::now(), first_node: self.nodes(), nodes });
    }

    /// Tables count toward the peak here, and toward the limit in their store, where searches share them.
    pub(crate) fn note_tables_in_use(&self, bytes: usize) {
        self.counters.table_bytes.store(bytes, Relaxed);
        self.counters.update_peak();
    }

    /// The memory that one thread may plan on when every thread of the context does the same.
    pub(crate) fn memory_per_thread(&self) -> usize {
        let context = self.context();
        if context.is_repeatable {
            // Half is left for whatever tables other searches have loaded.
            return context.memory_limit / 2 / context.threads;
        }
        let spare: usize = context.memory_limit.saturating_sub(context.tables.cache.resident_bytes());
        spare / context.threads.max(self.searches_running())
    }

    pub(crate) fn out_of_memory(&self) -> SolveError {
        SolveError::OutOfMemory { limit: self.context().memory_limit, stats: self.stats() }
    }

    pub(crate) fn stats(&self) -> Stats {
        Stats {
            lower_bound: self.counters.findings.lower_bound.load(Relaxed),
            metric: self.metric(),
            nodes: self.nodes(),
            generated: None,
            peak_bytes: self.counters.peak_bytes.load(Relaxed),
            elapsed: self.counters.started.elapsed(),
        }
    }

    fn searches_running(&self) -> usize {
        self.context().usage.searches.load(Relaxed).max(1)
    }

    fn report(&self, now: Instant) {
        let Some(listener) = &self.context().on_progress else { return };
        let now_ms = (now - self.counters.started).as_millis() as u64;
        let claim = |due_ms: u64| (now_ms >= due_ms).then_some(now_ms + REPORT_INTERVAL_MS);
        if self.counters.next_report_ms.fetch_update(Relaxed, Relaxed, claim).is_ok() {
            let share = f32::from_bits(self.counters.building_tables.load(Relaxed));
            let building_tables: Option<f32> = (!share.is_nan()).then_some(share);
            let pass_time_left =
                lock(&self.counters.iteration).and_then(|iteration| iteration.time_left(now, self.nodes()));
            listener(Progress {
                stats: self.stats(),
                best_length: self.best_length(),
                building_tables,
                pass_time_left,
            });
        }
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("puzzle", self.puzzle).field("stats", &self.stats()).finish()
    }
}

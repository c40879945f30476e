//! What a caller allows a search, and how the caller hears from it.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use puzzle_core::Metric;

use crate::{Stats, Tables};

/// Limits, tables, cancellation and progress for any number of searches.
///
/// Searches that run at once under one context, or its clones, share its memory limit and its threads.
/// Each has the time limit and the node limit to itself.
#[derive(Clone)]
pub struct Context {
    /// `None` leaves the choice to the solver; `Some(None)` is no limit.
    pub(crate) time_limit: Option<Option<Duration>>,
    pub(crate) node_limit: Option<u64>,
    pub(crate) metric: Metric,
    pub(crate) is_repeatable: bool,
    pub(crate) memory_limit: usize,
    pub(crate) threads: usize,
    pub(crate) tables: Tables,
    pub(crate) cancel: CancelToken,
    pub(crate) on_progress: Option<Arc<ProgressListener>>,
    pub(crate) usage: Arc<Usage>,
}

type ProgressListener = dyn Fn(Progress) + Send + Sync;

/// What the running searches of a context take together.
#[derive(Debug, Default)]
pub(crate) struct Usage {
    pub(crate) searches: AtomicUsize,
    pub(crate) bytes: AtomicUsize,
}

impl Context {
    /// The memory limit of a new context: 2 GiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 2048 << 20;

    /// Each solver's own time limit, the default memory limit, all cores, and tables kept in memory.
    pub fn new() -> Self {
        Self {
            time_limit: None,
            node_limit: None,
            metric: Metric::Single,
            is_repeatable: false,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            threads: std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
            tables: Tables::in_memory(),
            cancel: CancelToken::new(),
            on_progress: None,
            usage: Arc::default(),
        }
    }

    /// Sets the time for each search, table building included. `None` lifts the limit.
    #[must_use]
    pub fn with_time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: Some(limit.into()), ..self }
    }

    /// Sets the nodes for each search, in place of the solver's own time limit.
    ///
    /// The search is then [`repeatable`](Self::repeatable) and has one thread, so it gives the same moves
    /// on every run and machine, unless a time limit or the memory limit binds first.
    #[must_use]
    pub fn with_node_limit(self, nodes: u64) -> Self {
        Self { node_limit: Some(nodes), ..self.repeatable() }
    }

    /// Sets what counts as a move in every length, bound and distance.
    ///
    /// `optimal`, `beam` and `auto` aim at the metric. Other solvers give their usual moves, counted in it.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Makes each search's node count independent of the searches before it.
    ///
    /// A search then starts without tables, even if an earlier one has left them in memory.
    #[must_use]
    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    /// Sets the bytes that all searches and tables may hold together.
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Sets the threads that all searches may use together, from 1 to 1,024.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 1024), ..self }
    }

    /// Sets where heuristic tables are kept.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..self }
    }

    /// Ends the searches when this token, or a clone of it, is cancelled.
    #[must_use]
    pub fn with_cancel(self, cancel: CancelToken) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `listener` about ten times a second for each search, on one of the search's threads.
    #[must_use]
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(listener)), ..self }
    }

    /// The threads that all searches may use together.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// What counts as a move.
    pub fn metric(&self) -> Metric {
        self.metric
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("time_limit", &self.time_limit)
            .field("node_limit", &self.node_limit)
            .field("metric", &self.metric)
            .field("memory_limit", &self.memory_limit)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// Stops searches from any thread. Clones share one state, and a cancelled token stays cancelled.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends each search that holds this token at its next checkpoint.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A report from a running search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The bound, nodes, memory and time so far.
    pub stats: Stats,
    /// The length of the best solution in hand.
    pub best_length: Option<usize>,
    /// While tables are being built, the share that is done, from 0 to 1.
    pub building_tables: Option<f32>,
    /// During a proof, a guess at the time until the iteration at the lower bound ends. It may meet a solution sooner.
    pub pass_time_left: Option<Duration>,
}

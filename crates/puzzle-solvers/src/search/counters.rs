//! What a search has spent and found so far.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::Findings;
use crate::Context;
use crate::platform::Instant;

pub(super) const REPORT_INTERVAL_MS: u64 = 100;

/// The counters of a search, which all its phases share.
pub(crate) struct Counters<'a> {
    pub(super) context: &'a Context,
    pub(super) started: Instant,
    pub(super) time_limit: Option<Duration>,
    pub(super) nodes: AtomicU64,
    /// About the puzzle that the caller has set.
    pub(super) findings: Findings,
    pub(super) held_bytes: AtomicUsize,
    pub(super) table_bytes: AtomicUsize,
    pub(super) peak_bytes: AtomicUsize,
    /// The bits of an `f32`, which is NaN unless tables are being built.
    pub(super) building_tables: AtomicU32,
    pub(super) iteration: Mutex<Option<Forecast>>,
    pub(super) next_report_ms: AtomicU64,
}

/// When an iteration of a proof began, the count of nodes then, and the nodes that it is expected to take.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub(super) started: Instant,
    pub(super) first_node: u64,
    pub(super) nodes: u64,
}

impl Forecast {
    /// An iteration that has outrun its forecast is taken to have a tenth left.
    pub(super) fn time_left(self, now: Instant, nodes: u64) -> Option<Duration> {
        let done = nodes.saturating_sub(self.first_node) as f64;
        let left = (self.nodes as f64 - done).max(done / 10.0);
        Duration::try_from_secs_f64((now - self.started).as_secs_f64() * left / done).ok()
    }
}

impl<'a> Counters<'a> {
    pub(crate) fn start(context: &'a Context, time_limit: Option<Duration>, lower_bound: usize) -> Self {
        context.usage.searches.fetch_add(1, Relaxed);
        Self {
            context,
            started: Instant::now(),
            time_limit,
            nodes: AtomicU64::new(0),
            findings: Findings::new(lower_bound),
            held_bytes: AtomicUsize::new(0),
            table_bytes: AtomicUsize::new(0),
            peak_bytes: AtomicUsize::new(0),
            building_tables: AtomicU32::new(f32::NAN.to_bits()),
            iteration: Mutex::new(None),
            next_report_ms: AtomicU64::new(REPORT_INTERVAL_MS),
        }
    }

    pub(super) fn update_peak(&self) {
        self.peak_bytes.fetch_max(self.held_bytes.load(Relaxed) + self.table_bytes.load(Relaxed), Relaxed);
    }
}

impl Drop for Counters<'_> {
    fn drop(&mut self) {
        self.context.usage.searches.fetch_sub(1, Relaxed);
    }
}

//! Counting nodes in a hot loop, where a checkpoint for each would cost too much.

use crate::{Search, SolveError};

/// Counts the nodes of one thread, and calls the checkpoint once in so many.
pub(crate) struct NodeCounter<'a> {
    search: Search<'a>,
    interval: u64,
    /// The nodes until the next checkpoint: fewer than the interval when the limit is near.
    due: u64,
    uncounted: u64,
    total: u64,
}

impl<'a> NodeCounter<'a> {
    pub(crate) fn new(search: &Search<'a>, interval: usize) -> Self {
        let interval = interval as u64;
        Self { search: *search, interval, due: nodes_until_due(search, interval), uncounted: 0, total: 0 }
    }

    #[inline]
    pub(crate) fn count(&mut self, nodes: usize) -> Result<(), SolveError> {
        self.total += nodes as u64;
        self.uncounted += nodes as u64;
        if self.uncounted < self.due {
            return Ok(());
        }
        self.search.checkpoint(std::mem::take(&mut self.uncounted))?;
        self.due = nodes_until_due(&self.search, self.interval);
        Ok(())
    }

    pub(crate) fn total(&self) -> u64 {
        self.total
    }
}

fn nodes_until_due(search: &Search<'_>, interval: u64) -> u64 {
    search.nodes_left().map_or(interval, |left| left.saturating_add(1).min(interval))
}

impl Drop for NodeCounter<'_> {
    fn drop(&mut self) {
        self.search.count(self.uncounted);
    }
}

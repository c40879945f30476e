//! Counting memory against the limit before it is taken.

use std::sync::atomic::Ordering::Relaxed;

use crate::{Search, SolveError};

/// Memory that counts against the limit until this is dropped.
#[derive(Debug)]
#[must_use = "the memory is given back when the reservation is dropped"]
pub struct Reservation<'a> {
    search: Search<'a>,
    bytes: usize,
}

impl<'a> Reservation<'a> {
    pub(super) fn empty(search: Search<'a>) -> Self {
        Self { search, bytes: 0 }
    }

    /// Changes the amount to `bytes`.
    ///
    /// # Errors
    /// If that much is not left. The amount is then unchanged.
    pub fn resize(&mut self, bytes: usize) -> Result<(), SolveError> {
        let Some(more) = bytes.checked_sub(self.bytes) else {
            self.give_back(self.bytes - bytes);
            return Ok(());
        };
        let (context, counters) = (self.search.context(), self.search.counters);
        let take = || {
            let room: usize = context.memory_limit.saturating_sub(context.tables.cache.resident_bytes());
            let add = |taken: usize| taken.checked_add(more).filter(|&total| total <= room);
            context.usage.bytes.fetch_update(Relaxed, Relaxed, add).is_ok()
        };
        if !(take() || (context.tables.cache.unload_idle() && take())) {
            return Err(self.search.out_of_memory());
        }
        self.bytes = bytes;
        counters.held_bytes.fetch_add(more, Relaxed);
        counters.update_peak();
        Ok(())
    }

    fn give_back(&mut self, bytes: usize) {
        self.bytes -= bytes;
        self.search.context().usage.bytes.fetch_sub(bytes, Relaxed);
        self.search.counters.held_bytes.fetch_sub(bytes, Relaxed);
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.give_back(self.bytes);
    }
}

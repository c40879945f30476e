//! A transposition table: the boards of recent layers, so that a beam neither doubles back nor fills with copies.

use crate::platform::memory::prefetch;

/// A table of hashes that overwrites. Forgetting a board costs a little width and no correctness.
#[derive(Default)]
pub(crate) struct TranspositionTable {
    tags: Vec<u32>,
}

impl TranspositionTable {
    const SLOTS_PER_ENTRY: usize = 16;
    pub(crate) const BYTES_PER_ENTRY: usize = 2 * Self::SLOTS_PER_ENTRY * size_of::<u32>();

    /// Grows the table for a beam of this width.
    pub(crate) fn make_room(&mut self, width: usize) {
        if self.tags.is_empty() {
            self.tags = vec![0; 4096];
        }
        // A slot is the low bits of a hash, so a copy of the table in each half loses nothing.
        while self.tags.len() < width * Self::SLOTS_PER_ENTRY {
            self.tags.extend_from_within(..);
        }
    }

    /// Remembers a hash, and tells whether it is new.
    #[inline(always)]
    pub(crate) fn insert(&mut self, hash: u64) -> bool {
        let (slot, tag) = (self.slot(hash), hash as u32 | 1);
        std::mem::replace(&mut self.tags[slot], tag) != tag
    }

    /// Sends for what [`insert`](Self::insert) will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u64) {
        prefetch(&self.tags, self.slot(hash));
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & self.tags.len().wrapping_sub(1)
    }

    /// Drops the items that have been seen, and remembers the rest.
    pub(crate) fn retain_new<T: Copy>(&mut self, items: &mut Vec<T>, hash_of: impl Fn(&T) -> u64) {
        const LOOK_AHEAD: usize = 24;
        let mut kept: usize = 0;
        for place in 0..items.len() {
            if let Some(coming) = items.get(place + LOOK_AHEAD) {
                self.prefetch(hash_of(coming));
            }
            let item: T = items[place];
            items[kept] = item;
            kept += usize::from(self.insert(hash_of(&item)));
        }
        items.truncate(kept);
    }
}

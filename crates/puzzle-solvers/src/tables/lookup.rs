//! What a search asks of a pattern database, whichever way that stores its entries.

use super::view::Placement;

/// A group's *level* is what the tables say of it. Cells are as the view sees them.
///
/// A move spends a *cost* of its board's slack, after the slack has been given a *credit*. The difference is half of
/// what depth plus estimate rises by.
pub(crate) trait Lookup: Sync {
    fn entry(&self, group: usize, placement: Placement, blank: u8) -> u32;

    fn prefetch(&self, entry: u32);

    /// The level on a board that no move led to. It may take many look-ups.
    fn level(&self, group: usize, placement: Placement, blank: u8) -> u8;

    /// The bound that the levels of all groups together give.
    fn estimate(levels: usize, manhattan: usize) -> usize;

    /// For a move from this level, which may take its tile away from home.
    fn credit(level: u8, misleads: bool) -> i16;

    /// For a move from this level to this entry.
    fn cost(&self, level: u8, entry: u32) -> u8;

    fn level_after(level: u8, cost: u8) -> u8;
}

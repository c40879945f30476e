//! Following the h-values of an additive database move by move, whichever way it stores them.

use super::reflection::Placement;

/// Cells are as one view of the board sees them.
///
/// IDA* only asks whether g + h is within its bound, and g + h changes in steps of two. So a node keeps its *slack*:
/// half of the bound minus g + h. A move first adds [`slack_gain`](Self::slack_gain), which needs no look-up, and then
/// takes [`slack_loss`](Self::slack_loss). The node is pruned if the slack goes below zero.
pub(crate) trait HValues: Sync {
    /// Where a group's placement is in the database.
    fn entry(&self, group: usize, placement: Placement, blank: u8) -> u32;

    fn prefetch(&self, entry: u32);

    /// A group's h-value on a board that no move led to. It may take many look-ups.
    fn h(&self, group: usize, placement: Placement, blank: u8) -> u8;

    /// The lower bound that the sum of all groups' h-values gives.
    fn estimate(h_values: usize, manhattan: usize) -> usize;

    /// For a move from this h-value, which `misleads` if it takes its tile away from home.
    fn slack_gain(h: u8, misleads: bool) -> i16;

    /// For a move from this h-value to this entry.
    fn slack_loss(&self, h: u8, entry: u32) -> u8;

    fn h_after(h: u8, slack_loss: u8) -> u8;
}

//! The nodes that wait to be expanded.

use std::collections::BTreeMap;

use super::arena::NodeId;

/// A priority queue with a bucket for each rank, since many nodes share few ranks.
#[derive(Default)]
pub(super) struct Frontier {
    buckets: BTreeMap<u64, Vec<NodeId>>,
}

impl Frontier {
    /// The most that a waiting node takes, in a bucket that has just doubled.
    pub(super) const BYTES_PER_NODE: usize = 2 * size_of::<NodeId>();

    pub(super) fn push(&mut self, rank: u64, id: NodeId) {
        self.buckets.entry(rank).or_default().push(id);
    }

    /// The newest node of the lowest rank.
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        loop {
            let mut lowest = self.buckets.first_entry()?;
            match lowest.get_mut().pop() {
                Some(id) => return Some(id),
                None => lowest.remove(),
            };
        }
    }
}

//! The nodes that wait to be expanded.

use std::collections::BTreeMap;

use super::arena::NodeId;

/// A priority queue with a bucket for each rank, since many nodes share few ranks.
#[derive(Default)]
pub(super) struct Frontier {
    buckets: BTreeMap<u64, Vec<NodeId>>,
}

impl Frontier {
    #[inline]
    pub(super) fn push(&mut self, rank: u64, id: NodeId) {
        self.buckets.entry(rank).or_default().push(id);
    }

    /// Each node with its rank, in the order in which they would be popped.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u64, NodeId)> {
        self.buckets.iter().flat_map(|(&rank, bucket)| bucket.iter().rev().map(move |&id| (rank, id)))
    }

    /// The newest node of the lowest rank.
    #[inline]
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

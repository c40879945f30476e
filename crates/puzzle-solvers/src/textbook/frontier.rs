//! The nodes that wait to be expanded.

use std::collections::BTreeMap;

use super::arena::NodeId;

/// A priority queue with a bucket for each rank, since many nodes share few ranks.
#[derive(Default)]
pub(crate) struct Frontier {
    buckets: BTreeMap<u64, Vec<NodeId>>,
}

impl Frontier {
    #[inline]
    pub(crate) fn push(&mut self, rank: u64, id: NodeId) {
        self.buckets.entry(rank).or_default().push(id);
    }

    /// Each node with its rank, in the order in which they would be popped.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, NodeId)> {
        self.buckets.iter().flat_map(|(&rank, bucket)| bucket.iter().rev().map(move |&id| (rank, id)))
    }

    /// The lowest rank, and its newest node.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(u64, NodeId)> {
        loop {
            let mut lowest = self.buckets.first_entry()?;
            match lowest.get_mut().pop() {
                Some(id) => return Some((*lowest.key(), id)),
                None => lowest.remove(),
            };
        }
    }
}

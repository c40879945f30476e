//! Ranking and unranking: numbering a group's placements without gaps, by the set of cells and the order of the tiles.
//!
//! An order's rank is its Lehmer code, read in the factorial number system. A sideways move keeps the order. A vertical
//! one takes a tile past a few others, and each of those changes the rank by an amount that depends on the two
//! tiles alone.

use super::catalogue::{Cells, MAX_GROUP, placements};

/// The tiles of a group, numbered by their homes from 0, in the order in which they stand.
pub(crate) type Order = [u8; MAX_GROUP];

pub(crate) fn factorial(n: usize) -> usize {
    placements(n, n)
}

/// What an order's rank gains when `tile` moves from just before `other` to just after it.
pub(crate) fn passing_gain(tile: usize, other: usize) -> i32 {
    if other > tile { factorial(other) as i32 } else { -(factorial(tile) as i32) }
}

/// The rank of an order: each tile counts its own factorial for every lower tile that follows it.
pub(crate) fn rank_order(order: &[u8]) -> usize {
    let lower_after = |place: usize| order[place..].iter().filter(|&&other| other < order[place]).count();
    (0..order.len()).map(|place| lower_after(place) * factorial(usize::from(order[place]))).sum()
}

/// The order of so many tiles that has this rank.
pub(crate) fn unrank_order(mut rank: usize, tiles: usize) -> Order {
    let mut order: Order = [0; MAX_GROUP];
    for tile in 0..tiles {
        order[tile] = tile as u8;
        order[tile - rank % (tile + 1)..=tile].rotate_right(1);
        rank /= tile + 1;
    }
    order
}

/// Every order of so many tiles, by its rank.
pub(crate) fn all_orders(tiles: usize) -> Vec<Order> {
    (0..factorial(tiles)).map(|rank| unrank_order(rank, tiles)).collect()
}

/// The rank of an order once the tile at one place has gone to another.
pub(crate) fn rank_after(rank: usize, order: &Order, from: usize, to: usize) -> usize {
    let gain = |other: &u8| passing_gain(order[from].into(), (*other).into());
    let change: i32 = if from < to {
        order[from + 1..=to].iter().map(gain).sum()
    } else {
        -order[to..from].iter().map(gain).sum::<i32>()
    };
    (rank as i32 + change) as usize
}

/// Ranks the sets of so many cells in rising order, by one look-up for each half of their bits.
#[derive(Debug)]
pub(crate) struct SetRanks {
    low_bits: u32,
    /// A low half's rank among the low halves with as many bits set.
    pub(super) low: Vec<u32>,
    /// The rank of the first set with each high half.
    pub(super) high: Vec<u32>,
}

impl SetRanks {
    pub(crate) fn new(cells: usize, tiles: usize) -> Self {
        let low_bits = cells.div_ceil(2) as u32;
        let mut with_count: [u32; 33] = [0; 33];
        let rank_low = |half: u32| {
            with_count[half.count_ones() as usize] += 1;
            with_count[half.count_ones() as usize] - 1
        };
        let low: Vec<u32> = (0..1 << low_bits).map(rank_low).collect();
        let mut sets: u32 = 0;
        let rank_high = |half: u32| {
            let first: u32 = sets;
            sets += tiles.checked_sub(half.count_ones() as usize).map_or(0, |rest| with_count[rest]);
            first
        };
        Self { low_bits, low, high: (0..1 << low_bits).map(rank_high).collect() }
    }

    #[inline]
    pub(crate) fn of(&self, set: Cells) -> usize {
        (self.high[(set >> self.low_bits) as usize] + self.low[set as usize % (1 << self.low_bits)]) as usize
    }
}

/// Every set of `tiles` among `cells` cells, in rising order.
pub(crate) fn all_sets(cells: usize, tiles: usize) -> impl Iterator<Item = Cells> {
    // Gosper's step to the next number with as many bits set.
    let next = move |&set: &Cells| {
        let carried: Cells = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2)).filter(|&next| next < 1 << cells)
    };
    std::iter::successors(Some((1 << tiles) - 1), next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_and_orders_are_ranked_without_gaps() {
        let ranks = SetRanks::new(15, 6);
        assert!(all_sets(15, 6).map(|set| ranks.of(set)).eq(0..5005));
        assert!(all_orders(6).iter().map(|order| rank_order(&order[..6])).eq(0..720));
    }
}

//! What a vertical move does to a whole bitset of orders.
//!
//! Orders that differ only in their four lowest tiles have consecutive ranks, and share a word. A move takes them
//! all to one other word, and shuffles them in one of a few ways.

use puzzle_core::Size;

use crate::pdb::additive::catalogue::MAX_GROUP;
use crate::pdb::additive::ranking::{all_orders, rank_after};

pub(crate) type Word = u32;
pub(crate) const ORDERS_PER_WORD: usize = 24;
/// A shuffle is looked up for so many bits at a time.
const PIECE: usize = 8;
/// One of four tiles can go past the others in nine ways, or stay among them.
const MOST_SHUFFLES: usize = 16;

pub(super) struct Reorderings {
    /// For a tile that goes from one place in the order to another: where each word goes, and by which shuffle.
    routes: [[Vec<(u16, u8)>; MAX_GROUP]; MAX_GROUP],
    shuffles: Box<[[[Word; 1 << PIECE]; ORDERS_PER_WORD / PIECE]; MOST_SHUFFLES]>,
}

impl Reorderings {
    pub(super) fn bytes(words: usize) -> usize {
        MAX_GROUP * MAX_GROUP * words * 4 + (MOST_SHUFFLES << 10)
    }

    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let orders = all_orders(tiles);
        let mut reorderings = Self { routes: Default::default(), shuffles: Box::new([[[0; _]; _]; _]) };
        let mut known: Vec<Vec<usize>> = Vec::new();
        let pairs = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        for (from, to) in pairs.filter(|&(from, to)| (1..size.width()).contains(&from.abs_diff(to))) {
            let moved: Vec<usize> =
                (0..).zip(&orders).map(|(rank, order)| rank_after(rank, order, from, to)).collect();
            for word in moved.chunks(ORDERS_PER_WORD) {
                let bits: Vec<usize> = word.iter().map(|rank| rank % ORDERS_PER_WORD).collect();
                let shuffle = known.iter().position(|other| *other == bits).unwrap_or(known.len());
                known.extend((shuffle == known.len()).then_some(bits));
                reorderings.routes[from][to].push(((word[0] / ORDERS_PER_WORD) as u16, shuffle as u8));
            }
        }
        for (bits, pieces) in known.iter().zip(reorderings.shuffles.iter_mut()) {
            for (bits, piece) in bits.chunks(PIECE).zip(pieces) {
                *piece = std::array::from_fn(|set| {
                    (0..).zip(bits).map(|(at, bit)| (set as Word >> at & 1) << bit).sum()
                });
            }
        }
        reorderings
    }

    /// Adds to `target` what the `orders` become when a tile goes from one place to another, or the same.
    pub(super) fn merge(&self, orders: &[Word], from: usize, to: usize, target: &mut [Word]) {
        if from == to {
            return target.iter_mut().zip(orders).for_each(|(target, word)| *target |= word);
        }
        for (&word, &(place, shuffle)) in orders.iter().zip(&self.routes[from][to]) {
            let pieces = self.shuffles[usize::from(shuffle) % MOST_SHUFFLES].iter().enumerate();
            target[usize::from(place)] |= pieces
                .fold(0, |all, (at, piece)| all | piece[(word as usize >> (at * PIECE)) % (1 << PIECE)]);
        }
    }
}

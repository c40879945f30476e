//! A minimum-spanning-tree penalty, which keeps the blank from leaving tiles behind.
//!
//! The network sees only a cell's surroundings, so it takes a knot of stray tiles to cost the same wherever the
//! blank is. But the blank must cross the sorted cells between, and come back. The penalty charges for those gaps.

use std::ops::Range;

use super::Evaluator;
use crate::beam::params;
use crate::board::{MoveEvaluation, Position, Route, Spot};

/// A bit for each block of a row, or for each row.
type Bits = u128;

/// The most blocks on a side. The rows have an empty one at each end.
const MOST_BLOCKS: usize = Bits::BITS as usize - 2;

/// A block's number is also that of its bit among all rows.
const ROW: usize = Bits::BITS as usize;

/// It sees a board in blocks, which are single cells unless the board is too large for that.
pub(crate) struct SpanningTreePenalty<S> {
    evaluator: S,
    /// Of a block in a gap.
    cost: u16,
    /// By direction, what a move adds to the blank's cell.
    blank_steps: [isize; 4],
    blank: usize,
    cells: Vec<Cell>,
    /// By block, how many of its cells hold the blank or a tile that is not home.
    counts: Vec<u8>,
    /// The blocks that have any. A move is quicker on half a row.
    astray: Vec<[u64; 2]>,
    reached: Vec<Bits>,
    halo: Vec<Bits>,
}

#[derive(Clone, Copy)]
struct Cell {
    /// Of the tile that is here. Where the blank is, it means nothing.
    home: u16,
    block: u16,
}

impl<S: Evaluator> SpanningTreePenalty<S> {
    pub(crate) fn new(evaluator: S, position: &Position) -> Self {
        let size = position.size();
        let side = size.width().max(size.height()).max(MOST_BLOCKS);
        let in_blocks = |cells: u8| usize::from(cells) * MOST_BLOCKS / side;
        let (rows, width) = (in_blocks(Spot::last(size).y) + 3, size.width() as isize);
        let cell = |spot: Spot| Cell {
            home: position.homes[spot].cell(size) as u16,
            block: ((in_blocks(spot.y) + 1) * ROW + in_blocks(spot.x)) as u16,
        };
        let mut penalised = Self {
            evaluator,
            cost: params::GAP_COST * side as u16 / MOST_BLOCKS as u16,
            blank_steps: [width, -width, 1, -1],
            blank: position.blank.cell(size),
            cells: Spot::all(size).map(cell).collect(),
            counts: vec![0; rows * ROW],
            astray: vec![[0; 2]; rows],
            reached: vec![0; rows],
            halo: vec![0; rows],
        };
        for spot in Spot::all(size).filter(|&spot| spot == position.blank || position.homes[spot] != spot) {
            penalised.count(cell(spot).block, 1);
        }
        penalised
    }

    #[inline(always)]
    fn slide(&mut self, blank_step: isize) {
        let (to, from) = (self.blank, self.blank.wrapping_add_signed(blank_step));
        let Cell { home, block } = self.cells[from];
        self.count(block, (usize::from(home) == from).into());
        self.count(self.cells[to].block, -i8::from(usize::from(home) == to));
        (self.cells[to].home, self.blank) = (home, from);
    }

    #[inline(always)]
    fn count(&mut self, block: u16, change: i8) {
        let block = usize::from(block);
        let before = self.counts[block];
        let after = before.wrapping_add_signed(change);
        self.counts[block] = after;
        self.astray.as_flattened_mut()[block / 64] ^=
            u64::from((before == 0) != (after == 0)) << (block % 64);
    }

    #[inline(always)]
    fn astray(&self, row: usize) -> Bits {
        let [low, high] = self.astray[row];
        Bits::from(high) << 64 | Bits::from(low)
    }

    /// The sorted blocks on the shortest bridges that join all that is astray, built outward from the blank.
    fn gaps(&mut self) -> u16 {
        self.reached.fill(0);
        let blank = usize::from(self.cells[self.blank].block);
        self.flood((blank / ROW, 1 << (blank % ROW)));
        let (mut bridges, mut gaps) = (0, 0);
        while bridges < params::MOST_GAPS
            && let Some((gap, first_row)) = self.nearest_unreached()
        {
            // No bridge is shorter than one cell, so all of those can be built at once.
            let mut rows = first_row..self.halo.len();
            while let Some(shore) = self.shore(rows.clone()) {
                self.flood(shore);
                (bridges, gaps, rows.start) = (bridges + 1, gaps + gap, shore.0);
                if gap > 1 {
                    break;
                }
            }
        }
        gaps
    }

    /// Reaches all that is astray and joined to some cells of a row.
    fn flood(&mut self, (first_row, seeds): (usize, Bits)) {
        self.reached[first_row] |= seeds;
        let mut pending: Bits = 7 << (first_row - 1);
        while pending != 0 {
            let y = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let Some(&[above, own, below]) = self.reached.get(y.wrapping_sub(1)..y + 2) else { continue };
            let full = runs_of((above | own | below) & self.astray(y), self.astray(y));
            self.reached[y] = full;
            let spills = |other: usize| Bits::from(full & self.astray(other) & !self.reached[other] != 0);
            pending |= (spills(y - 1) | spills(y + 1) << 2) << (y - 1);
        }
    }

    /// Grows the halo around what is reached until it meets more. Gives the gap to that, and its row.
    fn nearest_unreached(&mut self) -> Option<(u16, usize)> {
        if self.reached.iter().enumerate().all(|(y, &reached)| reached == self.astray(y)) {
            return None;
        }
        self.halo.copy_from_slice(&self.reached);
        self.grow_halo();
        (1..u16::MAX).find_map(|gap| {
            self.grow_halo();
            Some((gap, self.shore(0..self.halo.len())?.0))
        })
    }

    fn grow_halo(&mut self) {
        let (mut above, mut own) = (0, self.halo[1]);
        for y in 1..self.halo.len() - 1 {
            let below = self.halo[y + 1];
            self.halo[y] = above | own | below | own << 1 | own >> 1;
            (above, own) = (own, below);
        }
    }

    /// The row and the bit of the first cell in the halo that is astray and not reached.
    fn shore(&self, mut rows: Range<usize>) -> Option<(usize, Bits)> {
        rows.find_map(|y| {
            let met = self.halo[y] & self.astray(y) & !self.reached[y];
            (met != 0).then_some((y, met & met.wrapping_neg()))
        })
    }
}

/// The runs of `open` bits that hold one of the `seeds`.
#[inline]
fn runs_of(seeds: Bits, open: Bits) -> Bits {
    // A carry runs upward in one step.
    let mut runs = seeds | open & !open.wrapping_add(seeds);
    while runs >> 1 & open & !runs != 0 {
        runs |= runs >> 1 & open;
    }
    runs
}

impl<S: Evaluator> Evaluator for SpanningTreePenalty<S> {
    fn move_worth(&self) -> i32 {
        self.evaluator.move_worth()
    }

    fn estimates_moves(&self) -> bool {
        self.evaluator.estimates_moves()
    }

    fn penalty(&mut self) -> u16 {
        self.gaps() * self.cost
    }

    fn visit(&mut self, route: Route<'_>, on_move: impl FnMut(MoveEvaluation)) {
        route.back.iter().rev().for_each(|&direction| self.slide(-self.blank_steps[direction as usize]));
        route.onward.iter().for_each(|&direction| self.slide(self.blank_steps[direction as usize]));
        self.evaluator.visit(route, on_move);
    }
}

#[cfg(test)]
mod tests {
    use puzzle_core::{Board, Scrambler, Size};

    use super::*;
    use crate::nnue::{Nnue, Processor, WeightSet};

    /// Prim's algorithm, cell by cell. `None` if there are more gaps than count.
    fn gaps_by_spanning_tree(position: &Position) -> Option<u16> {
        let astray = position.tiles().filter(|(spot, home)| spot != home);
        let mut outside: Vec<_> = astray.map(|(spot, _)| (spot.distance(position.blank), spot)).collect();
        let mut gaps = Vec::new();
        while let Some(nearest) = (0..outside.len()).min_by_key(|&place| outside[place].0) {
            let (distance, joined) = outside.swap_remove(nearest);
            gaps.extend((distance > 1).then_some(distance as u16 - 1));
            outside.iter_mut().for_each(|(distance, spot)| *distance = spot.distance(joined).min(*distance));
        }
        (gaps.len() <= params::MOST_GAPS).then(|| gaps.iter().sum())
    }

    #[test]
    fn gaps_are_those_of_a_minimum_spanning_tree() {
        let mut gapped = 0;
        for (seed, (width, height)) in
            (0..60).zip([(9, 14), (30, 30), (MOST_BLOCKS, MOST_BLOCKS)].iter().cycle())
        {
            let size = Size::new(*width, *height).unwrap();
            let mut position = Position::of(&Scrambler::new(Board::standard(size), seed).walk(150));
            for knot in 0..seed as usize % 4 {
                let y = (seed as usize * 7 + knot * 11) % (height - 1);
                position.homes.swap(Spot::new(knot, y), Spot::new(knot + 1, y));
            }
            if position.blank.x <= 4 {
                continue;
            }
            let nnue = Nnue::new(WeightSet::General.network(), &position, Processor::detect());
            let mut penalised = SpanningTreePenalty::new(nnue, &position);
            for step in 0..20 {
                let moves: Vec<_> = position.blank.moves(size).map(|(direction, _)| direction).collect();
                let direction = moves[(step * step + seed as usize) % moves.len()];
                position.play(&[direction]);
                penalised.travel(&[], &[direction]);
                let gaps = gaps_by_spanning_tree(&position).unwrap();
                assert_eq!(penalised.gaps(), gaps);
                gapped += usize::from(gaps > 0);
            }
        }
        assert!(gapped > 300, "{gapped}");
    }
}

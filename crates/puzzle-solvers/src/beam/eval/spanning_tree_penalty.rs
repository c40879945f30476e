//! A minimum-spanning-tree penalty, which keeps the blank from leaving tiles behind.
//!
//! The network sees only a cell's surroundings, so it takes a knot of stray tiles to cost the same wherever the
//! blank is. But the blank must cross the sorted cells between, and come back. The penalty charges for those gaps.

use std::ops::Range;

use super::Evaluator;
use crate::beam::params;
use crate::board::{MoveEvaluation, Position, Route, Spot};

/// A bit for each cell of a row, or for each row.
type Bits = u128;

/// The longest side that the penalty serves. The rows have an empty one at each end.
pub(crate) const LONGEST_SIDE: usize = Bits::BITS as usize - 2;

/// A cell's number is also that of its bit among all rows.
const ROW: usize = Bits::BITS as usize;
/// By direction, what a move adds to the blank's cell.
const BLANK_STEPS: [isize; 4] = [ROW as isize, -(ROW as isize), 1, -1];

pub(crate) struct SpanningTreePenalty<S> {
    evaluator: S,
    blank: usize,
    /// By cell. Where the blank is, it means nothing.
    homes: Vec<u16>,
    /// The cells of the blank, and of the tiles that are not home. A move is quicker on half a row.
    astray: Vec<[u64; 2]>,
    reached: Vec<Bits>,
    halo: Vec<Bits>,
}

impl<S: Evaluator> SpanningTreePenalty<S> {
    pub(crate) fn new(evaluator: S, position: &Position) -> Self {
        let rows = position.size().height() + 2;
        let mut penalised = Self {
            evaluator,
            blank: cell(position.blank),
            homes: vec![0; rows * ROW],
            astray: vec![[0; 2]; rows],
            reached: vec![0; rows],
            halo: vec![0; rows],
        };
        for spot in Spot::all(position.size()) {
            let (place, home) = (cell(spot), cell(position.homes[spot]));
            penalised.homes[place] = home as u16;
            penalised.astray.as_flattened_mut()[place / 64] |=
                u64::from(spot == position.blank || home != place) << (place % 64);
        }
        penalised
    }

    #[inline(always)]
    fn slide(&mut self, blank_step: isize) {
        let (to, from) = (self.blank, self.blank.wrapping_add_signed(blank_step));
        let (home, astray) = (self.homes[from], self.astray.as_flattened_mut());
        astray[to / 64] ^= u64::from(usize::from(home) == to) << (to % 64);
        astray[from / 64] |= 1 << (from % 64);
        (self.homes[to], self.blank) = (home, from);
    }

    #[inline(always)]
    fn astray(&self, row: usize) -> Bits {
        let [low, high] = self.astray[row];
        Bits::from(high) << 64 | Bits::from(low)
    }

    /// The sorted cells on the shortest bridges that join all that is astray, built outward from the blank.
    fn gaps(&mut self) -> u16 {
        self.reached.fill(0);
        self.flood((self.blank / ROW, 1 << (self.blank % ROW)));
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

fn cell(spot: Spot) -> usize {
    (usize::from(spot.y) + 1) * ROW + usize::from(spot.x)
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
        self.gaps() * params::GAP_COST
    }

    fn visit(&mut self, route: Route<'_>, on_move: impl FnMut(MoveEvaluation)) {
        route.back.iter().rev().for_each(|&direction| self.slide(-BLANK_STEPS[direction as usize]));
        route.onward.iter().for_each(|&direction| self.slide(BLANK_STEPS[direction as usize]));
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
            (0..60).zip([(9, 14), (30, 30), (LONGEST_SIDE, LONGEST_SIDE)].iter().cycle())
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

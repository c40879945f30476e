//! Accumulators: the inputs of the hidden units, kept up to date by adding rows of weights. Nearly all of a
//! search's time goes here.
//!
//! A bounds check would be a large part of the work at each accumulator, so a whole update is checked once.
#![allow(unsafe_code)]

use puzzle_core::Direction;

use super::feature_set::{FEATURE_SETS, FeatureSet};
use super::simd::{Vector, WeightRow, unrolled};
use super::weight_deltas::{HomeDeltas, Strip, WeightDeltas};
use crate::board::{Offset, step};

const CELL_BYTES: i32 = size_of::<Accumulators>() as i32;

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Accumulator {
    pub(super) inputs: WeightRow,
    pub(super) outputs: WeightRow,
}

pub(super) type Accumulators = [Accumulator; FEATURE_SETS];

/// What a kind of move does to the accumulators. Places and steps are in bytes, and count from the cell of the tile.
pub(super) struct Update<'a> {
    strip: &'a Strip,
    home_deltas: &'a HomeDeltas,
    home: i32,
    row: i32,
    /// From a cell of the strip to the next of its line, and to the next line.
    along: i32,
    across: i32,
    /// The lines beyond the near ones: how many, the farthest, and the step back from one.
    far_lines: u32,
    farthest: i32,
    inward: i32,
    /// The first cell that it may touch, and the last.
    reach: [i32; 2],
}

impl<'a> Update<'a> {
    /// For a tile with this way home, among accumulators that have `stride` cells to a row.
    ///
    /// # Panics
    /// If those are beyond any board, so that places could overflow.
    pub(super) fn new(deltas: &'a WeightDeltas, direction: Direction, way: Offset, stride: u16) -> Self {
        assert!(
            way.0.unsigned_abs().max(way.1.unsigned_abs()).max(stride.into()) < 1 << 10,
            "no board is so large"
        );
        let in_bytes = |(x, y): Offset| (y * i32::from(stride) + x) * CELL_BYTES;
        let ((x, y), (strip, home_deltas)) = (step(direction), deltas.of(direction, way));
        let (across, to_home) = (in_bytes((y.abs(), x.abs())), if x == 0 { way.0 } else { way.1 });
        let outward = if to_home > 0 { across } else { -across };
        Self {
            strip,
            home_deltas,
            home: in_bytes(way),
            row: in_bytes((0, 1)),
            along: in_bytes((x, y)),
            across,
            far_lines: to_home.unsigned_abs(),
            farthest: to_home * across + outward,
            inward: -outward,
            reach: [
                in_bytes((way.0.min(0) - 2, way.1.min(0) - 2)),
                in_bytes((way.0.max(0) + 2, way.1.max(0) + 2)),
            ],
        }
    }

    /// The cell of the home, for the tile in this one.
    #[inline(always)]
    pub(super) fn home(&self, cell: usize) -> usize {
        cell.wrapping_add_signed(self.home as isize >> CELL_BYTES.ilog2())
    }

    #[inline(always)]
    pub(super) fn apply(&self, accumulators: &mut [Accumulators], cell: usize, zero: impl Vector) {
        self.each_accumulator(
            accumulators,
            cell,
            #[inline(always)]
            |accumulator, row| accumulator.inputs = zero.load(&accumulator.inputs).plus(row).store(),
        );
    }

    /// The way back is a move with rows of its own, but these are still in the cache.
    #[inline(always)]
    pub(super) fn revert(&self, accumulators: &mut [Accumulators], cell: usize, zero: impl Vector) {
        self.each_accumulator(
            accumulators,
            cell,
            #[inline(always)]
            |accumulator, row| accumulator.inputs = zero.load(&accumulator.inputs).minus(row).store(),
        );
    }

    /// What [`apply`](Self::apply) would add to the sum of the outputs.
    #[inline(always)]
    pub(super) fn output_change(
        &self,
        accumulators: &mut [Accumulators],
        cell: usize,
        zero: impl Vector,
    ) -> i32 {
        let (mut before, mut after) = (zero, zero);
        self.each_accumulator(
            accumulators,
            cell,
            #[inline(always)]
            |accumulator, row| {
                before = before.plus_outputs(zero.load(&accumulator.inputs), &accumulator.outputs);
                after = after.plus_outputs(zero.load(&accumulator.inputs).plus(row), &accumulator.outputs);
            },
        );
        after.total().wrapping_sub(before.total())
    }

    /// Calls `visit` with each accumulator that changes, and the change to its inputs.
    ///
    /// # Panics
    /// Unless the list reaches two rows and columns beyond the tile and its home.
    #[inline(always)]
    fn each_accumulator(
        &self,
        accumulators: &mut [Accumulators],
        cell: usize,
        mut visit: impl FnMut(&mut Accumulator, &WeightRow),
    ) {
        let at = cell.wrapping_mul(size_of::<Accumulators>());
        for end in self.reach {
            assert!(
                at.wrapping_add_signed(end as isize) < size_of_val(accumulators),
                "an update leaves the margin"
            );
        }
        let tile = accumulators.as_mut_ptr().wrapping_byte_add(at);
        let mut visit_line = inlined(
            #[inline(always)]
            |second: *mut Accumulators, step: isize, set: FeatureSet, rows: &[WeightRow]| {
                unrolled(
                    rows.len(),
                    #[inline(always)]
                    |place| {
                        // SAFETY: the cell is within the reach, and the borrow ends before the next begins.
                        let pair = unsafe { &mut *second.byte_offset((place as isize - 1) * step) };
                        visit(&mut pair[set as usize], &rows[place]);
                    },
                );
            },
        );
        let (home, row) = (tile.wrapping_byte_offset(self.home as isize), self.row as isize);
        let [above, level, below] = self.home_deltas;
        visit_line(home.wrapping_byte_offset(-row), CELL_BYTES as isize, FeatureSet::Homes, above);
        visit_line(home, CELL_BYTES as isize, FeatureSet::Homes, level);
        visit_line(home.wrapping_byte_offset(row), CELL_BYTES as isize, FeatureSet::Homes, below);
        let (along, across, Strip { near, far }) = (self.along as isize, self.across as isize, self.strip);
        visit_line(tile.wrapping_byte_offset(-across), along, FeatureSet::Traffic, &near[0]);
        visit_line(tile, along, FeatureSet::Traffic, &near[1]);
        visit_line(tile.wrapping_byte_offset(across), along, FeatureSet::Traffic, &near[2]);
        let mut line = tile.wrapping_byte_offset(self.farthest as isize);
        for more in 0..self.far_lines as usize {
            visit_line(line, along, FeatureSet::Traffic, &far[more.min(far.len() - 1)]);
            line = line.wrapping_byte_offset(self.inward as isize);
        }
    }
}

/// A closure takes an attribute only as an argument.
#[inline(always)]
fn inlined<F: FnMut(*mut Accumulators, isize, FeatureSet, &[WeightRow])>(closure: F) -> F {
    closure
}

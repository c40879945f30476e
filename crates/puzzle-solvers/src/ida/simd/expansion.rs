//! All children of a board, looked up together: [`list`](Expander::list), [`locate`](Expander::locate),
//! [`ask`](Expander::ask) and [`read`](Expander::read), and then [`child`](Expander::child) for each that stays.
//!
//! Tables are read lane by lane, since on many processors a gather instruction is slower than that.

use std::array::from_fn;

use super::move_masks::MoveMasks;
use super::vector::*;
use crate::board::{Position, Spot};
use crate::pdb::additive::ranking::factorial;
use crate::pdb::additive::rows::DirectRows;
use crate::pdb::additive::zero_aware::Table;
use crate::pdb::additive::{View, ZeroAware};
use crate::platform::memory::prefetch;

const CELLS: usize = 16;
/// The last lane, after those of the groups.
const ACCOUNT: usize = 3;
const SLACK_AT: i32 = 24;

/// A board as both views see it.
#[derive(Clone, Copy)]
pub(super) struct PackedBoard {
    /// A byte for each cell: its tile's group, times eight, plus its number within the group.
    tiles: Vector,
    /// A lane for each group, with its order above its cells, and then the view's *account*.
    ///
    /// That has a byte for each group, which modulo four is its h-value less one. Above them is the slack: the moves
    /// that may still raise an h-value. So the account is negative when the board is beyond the bound.
    placements: Vector,
}

impl PackedBoard {
    /// For a bound that is so many moves over each view's estimate.
    pub(super) fn with_slack(self, spare: [usize; 2]) -> Self {
        let mut placements = lanes_of(self.placements);
        for (lanes, spare) in placements.iter_mut().zip(spare) {
            lanes[ACCOUNT] |= ((spare / 2).min(i8::MAX as usize) as u32) << SLACK_AT;
        }
        Self { placements: of_lanes(placements), ..self }
    }
}

/// The children of one board, with a lane for each move.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct ChildBatch {
    /// All ones if the move is open.
    open: Halves,
    /// The group of the tile that moves, and its placement afterwards.
    group: Halves,
    placement: Halves,
    /// Where its entry is in the tables.
    byte: Halves,
    bit: Halves,
    account: Halves,
}

pub(super) struct Expander<'a> {
    pub(super) zero_aware: &'a ZeroAware,
    /// Both are the plain one if the tables serve no other.
    views: [View; 2],
    rows: &'a [u64; 1 << CELLS],
    entries: &'a [u8],
    /// Where the groups' entries lie.
    first: Vector,
    order_stride: Vector,
    /// By a tile's number.
    factorials: Terms,
    move_masks: [MoveMasks; CELLS],
}

impl<'a> Expander<'a> {
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    pub(super) fn new(zero_aware: &'a ZeroAware, rows: &'a DirectRows, entries: &'a [u8]) -> Self {
        let (size, views) = (zero_aware.catalogue.size, View::all(zero_aware.catalogue));
        let views = [views[0], views[views.len() - 1]];
        let by_group = |part: fn(&Table) -> u32| {
            of_lanes([from_fn(|group| zero_aware.tables.get(group).map_or(0, part)); 2])
        };
        let around = |cell: usize| MoveMasks::new(size, views, Spot::of_cell(size, cell % size.cells()));
        Self {
            zero_aware,
            views,
            rows: &rows.0,
            entries,
            first: by_group(|table| table.first),
            order_stride: by_group(|table| table.order_stride),
            factorials: Terms::new(|number| factorial(number) as u16),
            move_masks: from_fn(around),
        }
    }

    /// A board that no move led to, without slack, and each view's estimate of it.
    pub(super) fn packed(&self, position: &Position) -> (PackedBoard, [usize; 2]) {
        let (mut tiles, mut placements, mut estimates) = ([[0; CELLS]; 2], Halves::default(), [0; 2]);
        for (half, view) in self.views.into_iter().enumerate() {
            for (group, &table) in self.zero_aware.tables.iter().enumerate() {
                for spot in Spot::all(position.size()) {
                    if let Some(number) = view.number(table.homes, position.homes[spot]) {
                        tiles[half][view.cell(spot)] = (8 * group + number) as u8;
                    }
                }
                let placement = view.placement(table.homes, position);
                let h = self.zero_aware.h(self.entries, table, placement);
                placements[half][group] = u32::from(placement.order) << 16 | placement.cells;
                placements[half][ACCOUNT] |= u32::from(h.wrapping_sub(1)) << (8 * group);
                estimates[half] += usize::from(h);
            }
        }
        (PackedBoard { tiles: of_bytes(tiles), placements: of_lanes(placements) }, estimates)
    }

    #[inline]
    fn around(&self, blank: u8) -> &MoveMasks {
        &self.move_masks[usize::from(blank) % CELLS]
    }

    /// Finds the placements after the `open` directions. The other lanes get one that is always in the cache.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline]
    pub(super) fn list(&self, parent: &PackedBoard, blank: u8, open: u8, children: &mut ChildBatch) {
        let around = self.around(blank);
        let bits = of_lanes([[8, 4, 2, 1]; 2]);
        let open = equal32(and(splat8((open & around.legal) as i8), bits), bits);
        let mover = shuffle8(parent.tiles, around.mover);
        let group = low_bits(shift_right32::<3>(mover), 2);
        let gain = self.gain(mover, shuffle8(parent.tiles, around.passed), around.sign);
        let moved = xor(pick(parent.placements, group), around.ends);
        let placement = and(add32(moved, shift_left32::<16>(gain)), open);
        (children.open, children.group, children.placement) =
            (lanes_of(open), lanes_of(group), lanes_of(placement));
    }

    /// What an order gains. Each passed tile of the group adds or takes the factorial of the higher of the two.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline]
    fn gain(&self, mover: Vector, passed: Vector, sign: Vector) -> Vector {
        let is_of_group = greater8(splat8(8), xor(mover, passed));
        let signs = and(times_sign_of_difference8(sign, passed, mover), is_of_group);
        self.factorials.signed_sums(max8(mover, passed), signs)
    }

    /// Finds the entries of the placements.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline]
    pub(super) fn locate(&self, blank: u8, children: &mut ChildBatch) {
        let (region_at, group) = (&self.around(blank).region_at, of_lanes(children.group));
        let words = Words::new(|view, lane| self.rows[usize::from(children.placement[view][lane] as u16)]);
        let region = low_bits(words.field_down(region_at), DirectRows::REGION_BITS);
        let row = add32(shift_right32::<{ DirectRows::ROW_AT as i32 - 32 }>(words.high()), region);
        let order = shift_right32::<16>(of_lanes(children.placement));
        let within = add32(row, mul32(order, pick(self.order_stride, group)));
        let entry = add32(pick(self.first, group), within);
        (children.byte, children.bit) = (lanes_of(shift_right32::<3>(entry)), lanes_of(entry));
    }

    /// Sends for the entries.
    #[inline]
    pub(super) fn ask(&self, children: &ChildBatch) {
        children.byte.as_flattened().iter().for_each(|&byte| prefetch(self.entries, byte as usize));
    }

    /// Reads the entries, and gives the lanes that stay within the bound in both views, a bit each.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline]
    pub(super) fn read(&self, parent: &PackedBoard, children: &mut ChildBatch) -> u8 {
        let bytes = of_each(|view, lane| self.entries[children.byte[view][lane] as usize].into());
        let (entry, group) = (bit_down(bytes, of_lanes(children.bit)), of_lanes(children.group));
        let before = spread(&lanes_of(parent.placements), ACCOUNT);
        let if_fallen = shift_right32::<1>(byte_down(before, group));
        let cost = low_bits(xor(entry, if_fallen), 1);
        // Modulo four, an h-value that falls gains three, and one that rises gains five.
        let gain = add32(shift_left32::<1>(cost), splat32(3));
        let account = sub8(add8(before, byte_up(gain, group)), shift_left32::<SLACK_AT>(cost));
        children.account = lanes_of(account);
        not_negative(account, of_lanes(children.open))
    }

    /// The board after a lane's move, and its blank.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline]
    pub(super) fn child(
        &self,
        parent: &PackedBoard,
        blank: u8,
        children: &ChildBatch,
        lane: usize,
    ) -> (PackedBoard, u8) {
        let is_moved = equal32(spread(&children.group, lane), of_lanes([[0, 1, 2, 3]; 2]));
        let placements = select(is_moved, spread(&children.placement, lane), parent.placements);
        let packed = PackedBoard {
            tiles: shuffle8(parent.tiles, self.around(blank).shuffles[lane]),
            placements: with_last_lanes(placements, spread(&children.account, lane)),
        };
        (packed, self.around(blank).next[lane])
    }
}

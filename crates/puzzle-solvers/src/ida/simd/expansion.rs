//! All children of a board, looked up together: [`list`](Expander::list), [`locate`](Expander::locate),
//! [`ask`](Expander::ask) and [`read`](Expander::read), and then [`child`](Expander::child) for each that stays.
//!
//! Tables are read lane by lane, since on many processors a gather instruction is slower than that.

use std::arch::x86_64::*;
use std::array::from_fn;

use super::avx2::{Halves, Vector, lanes_of, low_bits, of_bytes, of_lanes, of_words, pick, split_words};
use super::move_masks::MoveMasks;
use crate::board::{Position, Spot};
use crate::pdb::additive::ranking::factorial;
use crate::pdb::additive::rows::DirectRows;
use crate::pdb::additive::zero_aware::Table;
use crate::pdb::additive::{View, ZeroAware};
use crate::platform::memory::prefetch;

const CELLS: usize = 16;
/// The lane after those of the groups.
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
    /// By a tile's byte: the low byte of its number's factorial, and the high one.
    factorials: [Vector; 2],
    move_masks: [MoveMasks; CELLS],
}

impl<'a> Expander<'a> {
    #[target_feature(enable = "avx2")]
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
            factorials: from_fn(|byte| {
                of_bytes([from_fn(|tile| factorial(tile % 8).to_le_bytes()[byte]); 2])
            }),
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
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn list(&self, parent: &PackedBoard, blank: u8, open: u8, children: &mut ChildBatch) {
        let around = self.around(blank);
        let bits = of_lanes([[8, 4, 2, 1]; 2]);
        let open =
            _mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi8((open & around.legal) as i8), bits), bits);
        let mover = _mm256_shuffle_epi8(parent.tiles, around.mover);
        let group = low_bits(_mm256_srli_epi32::<3>(mover), 2);
        let gain = self.gain(mover, _mm256_shuffle_epi8(parent.tiles, around.passed), around.sign);
        let moved = _mm256_xor_si256(pick(parent.placements, group), around.ends);
        let placement = _mm256_and_si256(_mm256_add_epi32(moved, _mm256_slli_epi32::<16>(gain)), open);
        (children.open, children.group, children.placement) =
            (lanes_of(open), lanes_of(group), lanes_of(placement));
    }

    /// What an order gains. Each passed tile of the group adds or takes the factorial of the higher of the two.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn gain(&self, mover: Vector, passed: Vector, sign: Vector) -> Vector {
        let is_of_group = _mm256_cmpgt_epi8(_mm256_set1_epi8(8), _mm256_xor_si256(mover, passed));
        let signs = _mm256_and_si256(_mm256_sign_epi8(sign, _mm256_sub_epi8(passed, mover)), is_of_group);
        let higher = _mm256_max_epi8(mover, passed);
        let pairs =
            |byte: usize| _mm256_maddubs_epi16(_mm256_shuffle_epi8(self.factorials[byte], higher), signs);
        _mm256_madd_epi16(_mm256_add_epi16(pairs(0), _mm256_slli_epi16::<8>(pairs(1))), _mm256_set1_epi16(1))
    }

    /// Finds the entries of the placements.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn locate(&self, blank: u8, children: &mut ChildBatch) {
        let (region_at, group) = (&self.around(blank).region_at, of_lanes(children.group));
        let words = of_words(|view, lane| self.rows[usize::from(children.placement[view][lane] as u16)]);
        let regions = |part: usize| _mm256_srlv_epi64(words[part], low_bits(region_at[part], 6));
        let region = low_bits(split_words([regions(0), regions(1)]).0, DirectRows::REGION_BITS);
        let row = _mm256_add_epi32(
            _mm256_srli_epi32::<{ DirectRows::ROW_AT as i32 - 32 }>(split_words(words).1),
            region,
        );
        let order = _mm256_srli_epi32::<16>(of_lanes(children.placement));
        let within = _mm256_add_epi32(row, _mm256_mullo_epi32(order, pick(self.order_stride, group)));
        let entry = _mm256_add_epi32(pick(self.first, group), within);
        (children.byte, children.bit) = (lanes_of(_mm256_srli_epi32::<3>(entry)), lanes_of(entry));
    }

    /// Sends for the entries.
    #[inline]
    pub(super) fn ask(&self, children: &ChildBatch) {
        children.byte.as_flattened().iter().for_each(|&byte| prefetch(self.entries, byte as usize));
    }

    /// Reads the entries, and gives the lanes that stay within the bound in both views, a bit each.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn read(&self, parent: &PackedBoard, children: &mut ChildBatch) -> u8 {
        let byte = |lane: usize| i32::from(self.entries[children.byte.as_flattened()[lane] as usize]);
        let bytes = _mm256_setr_epi32(byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6), byte(7));
        let entry = _mm256_srlv_epi32(bytes, low_bits(of_lanes(children.bit), 3));
        let before = pick(parent.placements, _mm256_set1_epi32(ACCOUNT as i32));
        let h_at = low_bits(_mm256_slli_epi32::<3>(of_lanes(children.group)), 5);
        let if_fallen = _mm256_srli_epi32::<1>(_mm256_srlv_epi32(before, h_at));
        let cost = low_bits(_mm256_xor_si256(entry, if_fallen), 1);
        // Modulo four, an h-value that falls gains three, and one that rises gains five.
        let gain = _mm256_add_epi32(_mm256_slli_epi32::<1>(cost), _mm256_set1_epi32(3));
        let h_values = _mm256_add_epi8(before, _mm256_sllv_epi32(gain, h_at));
        let account = _mm256_sub_epi8(h_values, _mm256_slli_epi32::<SLACK_AT>(cost));
        children.account = lanes_of(account);
        let within =
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_andnot_si256(account, of_lanes(children.open))));
        (within & within >> 4) as u8
    }

    /// The board after a lane's move, and its blank.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub(super) fn child(
        &self,
        parent: &PackedBoard,
        blank: u8,
        children: &ChildBatch,
        lane: usize,
    ) -> (PackedBoard, u8) {
        let own = |values: Halves| pick(of_lanes(values), _mm256_set1_epi32(lane as i32));
        let is_moved = _mm256_cmpeq_epi32(own(children.group), of_lanes([[0, 1, 2, 3]; 2]));
        let placements = _mm256_blendv_epi8(parent.placements, own(children.placement), is_moved);
        let packed = PackedBoard {
            tiles: _mm256_shuffle_epi8(parent.tiles, self.around(blank).shuffles[lane]),
            placements: _mm256_blend_epi32::<{ 0x11 << ACCOUNT }>(placements, own(children.account)),
        };
        (packed, self.around(blank).next[lane])
    }
}

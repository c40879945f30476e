//! The hidden units of a board's sites. Nearly all of a search's time goes here.
//!
//! A bounds check would be a large part of the work at each site, so a strip is checked once.
#![allow(unsafe_code)]

use super::changes::{Line, Strip, Tidings};
use super::lanes::{Lanes, Vector};
use super::layout::BANKS;

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Site {
    pub(super) inputs: Lanes,
    pub(super) outputs: Lanes,
}

/// Where the sites of a [`Strip`] lie in a list of them.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The site of the tile that moves.
    pub(super) tile: usize,
    /// From a site to the next of its line, and to the next line, which is never backward.
    pub(super) along: i32,
    pub(super) across: i32,
    /// The lines from the tile's to its home's.
    pub(super) to_home: i32,
}

/// What a move changes, and where.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub(super) place: Place,
    pub(super) strip: &'a Strip,
    /// The site of the tile's home.
    pub(super) home: usize,
    /// Before the move, and after it.
    pub(super) tidings: [&'a Tidings; 2],
}

/// Calls `visit` with each site of a strip, and the change to its inputs.
///
/// # Panics
/// If the strip does not lie within the list.
#[inline(always)]
fn each_site(sites: &mut [Site], place: Place, strip: &Strip, mut visit: impl FnMut(&mut Site, &Lanes)) {
    let [along, across, to_home] = [place.along, place.across, place.to_home].map(|steps| steps as i64);
    let (tile, far_lines) = (place.tile as i64, to_home.abs());
    let first = tile + (to_home.min(0) - 1) * across + (-along).min(2 * along);
    let last = tile + (to_home.max(0) + 1) * across + (-along).max(2 * along);
    assert!(across >= 0 && first >= 0 && (last as u64) < sites.len() as u64, "the strip leaves the margin");
    let sites = sites.as_mut_ptr();
    let mut visit_line = inlined(
        #[inline(always)]
        |start: i64, line: &Line| {
            for (step, change) in line.iter().enumerate() {
                // SAFETY: the site is from `first` to `last`, and the borrow ends before the next begins.
                visit(unsafe { &mut *sites.offset((start + (step as i64 - 1) * along) as isize) }, change);
            }
        },
    );
    visit_line(tile - across, &strip.near[0]);
    visit_line(tile, &strip.near[1]);
    visit_line(tile + across, &strip.near[2]);
    let outward = if to_home > 0 { across } else { -across };
    for more in 0..far_lines {
        visit_line(
            tile + (far_lines + 1 - more) * outward,
            &strip.far[(more as usize).min(strip.far.len() - 1)],
        );
    }
}

/// A closure takes an attribute only as an argument.
#[inline(always)]
fn inlined<F: FnMut(i64, &Line)>(closure: F) -> F {
    closure
}

/// The units of a board, by bank and cell.
pub(super) struct Sites {
    pub(super) banks: [Vec<Site>; BANKS],
    /// The cells of a row.
    pub(super) stride: usize,
}

impl Sites {
    #[inline(always)]
    pub(super) fn apply<V: Vector>(&mut self, change: Change<'_>, zero: V) {
        self.each_changed(
            change,
            zero,
            #[inline(always)]
            |site, inputs| site.inputs = inputs.store(),
        );
    }

    /// The change that [`apply`](Self::apply) would make to the sum of the outputs.
    #[inline(always)]
    pub(super) fn foresee<V: Vector>(&mut self, change: Change<'_>, zero: V) -> i32 {
        let (mut before, mut after) = (zero, zero);
        self.each_changed(
            change,
            zero,
            #[inline(always)]
            |site, inputs| {
                before = before.plus_outputs(zero.load(&site.inputs), &site.outputs);
                after = after.plus_outputs(inputs, &site.outputs);
            },
        );
        after.total().wrapping_sub(before.total())
    }

    /// Calls `visit` with each site that changes, and its new inputs.
    #[inline(always)]
    fn each_changed<V: Vector>(&mut self, change: Change<'_>, zero: V, mut visit: impl FnMut(&mut Site, V)) {
        let [traffic, kin] = &mut self.banks;
        each_site(
            traffic,
            change.place,
            change.strip,
            #[inline(always)]
            |site, change| visit(site, zero.load(&site.inputs).plus(change)),
        );
        let [before, after] = change.tidings;
        for y in 0..3 {
            let line = &mut kin[change.home + y * self.stride - self.stride - 1..][..3];
            for (x, site) in line.iter_mut().enumerate() {
                visit(site, zero.load(&site.inputs).minus(&before[y][x]).plus(&after[y][x]));
            }
        }
    }
}

//! A row in two vectors of WebAssembly.

use std::arch::wasm32::*;
use std::mem::{MaybeUninit, transmute};

use super::{Kernel, Vector, WeightRow};

/// A running total is in the first alone.
#[derive(Clone, Copy)]
struct Simd128([v128; 2]);

#[inline(always)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Simd128([i16x8_splat(0); 2]))
}

impl Vector for Simd128 {
    #[inline(always)]
    fn load(self, lanes: &WeightRow) -> Self {
        // SAFETY: any 32 bytes are two vectors.
        Self(unsafe { transmute::<WeightRow, [v128; 2]>(*lanes) })
    }

    #[inline(always)]
    fn store(self) -> WeightRow {
        // SAFETY: any 32 bytes are a row.
        unsafe { transmute::<[v128; 2], WeightRow>(self.0) }
    }

    #[inline(always)]
    fn plus(self, lanes: &WeightRow) -> Self {
        let (Self(own), Self(other)) = (self, self.load(lanes));
        Self([i16x8_add(own[0], other[0]), i16x8_add(own[1], other[1])])
    }

    #[inline(always)]
    fn minus(self, lanes: &WeightRow) -> Self {
        let (Self(own), Self(other)) = (self, self.load(lanes));
        Self([i16x8_sub(own[0], other[0]), i16x8_sub(own[1], other[1])])
    }

    #[inline(always)]
    fn plus_outputs(mut self, inputs: Self, weights: &WeightRow) -> Self {
        let Self(weights) = self.load(weights);
        let outputs = |half: usize| {
            let positive = i16x8_max(inputs.0[half], i16x8_splat(0));
            i32x4_dot_i16x8(i16x8_q15mulr_sat(positive, weights[half]), positive)
        };
        self.0[0] = i32x4_add(self.0[0], i32x4_add(outputs(0), outputs(1)));
        settle(self.0[0]);
        self
    }

    #[inline(always)]
    fn total(self) -> i32 {
        let fours = self.0[0];
        let twos = i32x4_add(fours, i32x4_shuffle::<2, 3, 0, 1>(fours, fours));
        i32x4_extract_lane::<0>(twos).wrapping_add(i32x4_extract_lane::<1>(twos))
    }

    #[inline(always)]
    fn settle(self) {
        self.0.into_iter().for_each(settle);
    }
}

/// V8 makes all the loads of a long sum first, and spills them. It keeps a store in its place, and so the work for it.
#[inline(always)]
fn settle(vector: v128) {
    let mut slot = MaybeUninit::<v128>::uninit();
    // SAFETY: the slot is a local variable of the same type.
    unsafe { slot.as_mut_ptr().write_volatile(vector) }
}

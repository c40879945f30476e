//! A row in two registers of ARM64.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Kernel, Vector, WeightRow};

/// Only [`run`] makes one, so where there is one the processor has NEON.
#[derive(Clone, Copy)]
struct Neon([int16x8_t; 2]);

#[target_feature(enable = "neon")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Neon([vdupq_n_s16(0); 2]))
}

impl Vector for Neon {
    #[inline(always)]
    fn load(self, lanes: &WeightRow) -> Self {
        // SAFETY: any 32 bytes are two vectors.
        Self(unsafe { transmute::<WeightRow, [int16x8_t; 2]>(*lanes) })
    }

    #[inline(always)]
    fn store(self) -> WeightRow {
        // SAFETY: any 32 bytes are a row.
        unsafe { transmute::<[int16x8_t; 2], WeightRow>(self.0) }
    }

    #[inline(always)]
    fn plus(self, lanes: &WeightRow) -> Self {
        let (Self(own), Self(other)) = (self, self.load(lanes));
        // SAFETY: `self` shows that there is NEON.
        Self(unsafe { [vaddq_s16(own[0], other[0]), vaddq_s16(own[1], other[1])] })
    }

    #[inline(always)]
    fn minus(self, lanes: &WeightRow) -> Self {
        let (Self(own), Self(other)) = (self, self.load(lanes));
        // SAFETY: `self` shows that there is NEON.
        Self(unsafe { [vsubq_s16(own[0], other[0]), vsubq_s16(own[1], other[1])] })
    }

    #[inline(always)]
    fn plus_outputs(mut self, inputs: Self, weights: &WeightRow) -> Self {
        let Self(weights) = self.load(weights);
        for ((parts, inputs), weights) in self.0.iter_mut().zip(inputs.0).zip(weights) {
            // SAFETY: `self` shows that there is NEON.
            unsafe {
                let positive = vmaxq_s16(inputs, vdupq_n_s16(0));
                let weighted = vqrdmulhq_s16(positive, weights);
                let low =
                    vmlal_s16(vreinterpretq_s32_s16(*parts), vget_low_s16(weighted), vget_low_s16(positive));
                *parts = vreinterpretq_s16_s32(vmlal_high_s16(low, weighted, positive));
            }
        }
        self
    }

    #[inline(always)]
    fn total(self) -> i32 {
        // SAFETY: `self` shows that there is NEON.
        unsafe { vaddvq_s32(vaddq_s32(vreinterpretq_s32_s16(self.0[0]), vreinterpretq_s32_s16(self.0[1]))) }
    }
}

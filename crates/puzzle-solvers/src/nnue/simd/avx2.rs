//! A row in one register of x86-64.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Vector, WeightRow};

/// Only [`run`] makes one, so where there is one the processor has AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[target_feature(enable = "avx2")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Avx2(_mm256_setzero_si256()))
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(self, lanes: &WeightRow) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<WeightRow, __m256i>(*lanes) })
    }

    #[inline(always)]
    fn store(self) -> WeightRow {
        // SAFETY: any 32 bytes are a row.
        unsafe { transmute::<__m256i, WeightRow>(self.0) }
    }

    #[inline(always)]
    fn plus(self, lanes: &WeightRow) -> Self {
        // SAFETY: `self` shows that there is AVX2.
        Self(unsafe { _mm256_add_epi16(self.0, self.load(lanes).0) })
    }

    #[inline(always)]
    fn minus(self, lanes: &WeightRow) -> Self {
        // SAFETY: `self` shows that there is AVX2.
        Self(unsafe { _mm256_sub_epi16(self.0, self.load(lanes).0) })
    }

    #[inline(always)]
    fn plus_outputs(self, inputs: Self, weights: &WeightRow) -> Self {
        // SAFETY: `self` shows that there is AVX2.
        unsafe {
            let positive = _mm256_max_epi16(inputs.0, _mm256_setzero_si256());
            let weighted = _mm256_mulhrs_epi16(positive, self.load(weights).0);
            Self(_mm256_add_epi32(self.0, _mm256_madd_epi16(weighted, positive)))
        }
    }

    #[inline(always)]
    fn total(self) -> i32 {
        // SAFETY: `self` shows that there is AVX2.
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
        }
    }
}

//! Rows of sixteen weights, and the vector instructions that work on a row at once.
#![allow(unsafe_code)]

pub(crate) const LANES: usize = 16;

/// Sums wrap, so that adding a row and taking it away again is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub(crate) [i16; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn plus(mut self, other: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn minus(mut self, other: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
        self
    }
}

/// A row in a processor's registers. Every kind gives the same numbers.
///
/// Only a [`Kernel`] is handed one, so having one shows that the processor has its instructions.
pub(super) trait Vector: Copy {
    fn load(self, lanes: &Lanes) -> Self;

    fn store(self) -> Lanes;

    fn plus(self, lanes: &Lanes) -> Self;

    /// Takes this as a running total in eight parts, and adds the square of each positive input, times its weight.
    fn plus_outputs(self, inputs: Self, weights: &Lanes) -> Self;

    /// The sum of a running total's parts.
    fn total(self) -> i32;
}

/// Plain loops, which the compiler turns into the vectors that a target always has: NEON, or SSE2.
#[derive(Clone, Copy, Default)]
pub(super) struct Portable {
    lanes: Lanes,
    parts: [i32; LANES / 2],
}

impl Vector for Portable {
    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self {
        Self { lanes: *lanes, ..self }
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        self.lanes
    }

    #[inline(always)]
    fn plus(self, lanes: &Lanes) -> Self {
        Self { lanes: self.lanes.plus(*lanes), ..self }
    }

    #[inline(always)]
    fn plus_outputs(mut self, inputs: Self, weights: &Lanes) -> Self {
        for lane in 0..LANES {
            let positive = i32::from(inputs.lanes.0[lane].max(0));
            let weighted = (positive * i32::from(weights.0[lane]) + (1 << 14)) >> 15;
            self.parts[lane % 8] = self.parts[lane % 8].wrapping_add(weighted * positive);
        }
        self
    }

    #[inline(always)]
    fn total(self) -> i32 {
        self.parts.into_iter().fold(0, i32::wrapping_add)
    }
}

/// Work that is compiled once for each kind of processor. All of it must be inlined into `run`.
pub(super) trait Kernel {
    type Output;

    fn run(self, zero: impl Vector) -> Self::Output;
}

/// The instructions that are to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Processor {
    has_avx2: bool,
}

impl Processor {
    #[cfg(test)]
    pub(crate) const PORTABLE: Self = Self { has_avx2: false };

    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self { has_avx2: is_x86_feature_detected!("avx2") };
        #[cfg(not(target_arch = "x86_64"))]
        Self { has_avx2: false }
    }

    #[inline(always)]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets the flag, and only if the processor has AVX2.
            return unsafe { avx2::run(kernel) };
        }
        kernel.run(Portable::default())
    }

    /// Runs inlined code with the widest vectors that there are.
    #[cfg(any(test, feature = "training"))]
    #[inline(always)]
    pub(crate) fn vectorised<T>(self, work: impl FnOnce() -> T) -> T {
        struct Plain<F>(F);
        impl<T, F: FnOnce() -> T> Kernel for Plain<F> {
            type Output = T;

            #[inline(always)]
            fn run(self, _: impl Vector) -> T {
                self.0()
            }
        }
        self.run(Plain(work))
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, Lanes, Vector};

    /// Only [`run`] makes one, so where there is one the processor has AVX2.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    #[target_feature(enable = "avx2")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run(Avx2(_mm256_setzero_si256()))
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn load(self, lanes: &Lanes) -> Self {
            // SAFETY: any 32 bytes are a vector.
            Self(unsafe { transmute::<Lanes, __m256i>(*lanes) })
        }

        #[inline(always)]
        fn store(self) -> Lanes {
            // SAFETY: any 32 bytes are a row.
            unsafe { transmute::<__m256i, Lanes>(self.0) }
        }

        #[inline(always)]
        fn plus(self, lanes: &Lanes) -> Self {
            // SAFETY: `self` shows that there is AVX2.
            Self(unsafe { _mm256_add_epi16(self.0, self.load(lanes).0) })
        }

        #[inline(always)]
        fn plus_outputs(self, inputs: Self, weights: &Lanes) -> Self {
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
                let four =
                    _mm_add_epi32(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
            }
        }
    }
}

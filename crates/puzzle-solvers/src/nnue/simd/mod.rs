//! Rows of sixteen weights, and the SIMD instructions that work on a row at once.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;

pub const LANES: usize = 16;

/// Sums wrap, so that adding a row and taking it away again is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct WeightRow(pub [i16; LANES]);

impl WeightRow {
    #[inline(always)]
    pub(super) fn plus(mut self, other: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    /// For sums that nothing is taken from again.
    pub(super) fn saturating_plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].saturating_add(other.0[lane])))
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
    fn load(self, lanes: &WeightRow) -> Self;

    fn store(self) -> WeightRow;

    fn plus(self, lanes: &WeightRow) -> Self;

    fn minus(self, lanes: &WeightRow) -> Self;

    /// Takes this as a running total in several parts, and adds the square of each positive input, times its weight.
    fn plus_outputs(self, inputs: Self, weights: &WeightRow) -> Self;

    /// The sum of a running total's parts.
    fn total(self) -> i32;

    /// Asks for this to be worked out before any more rows are loaded. It changes no result.
    #[inline(always)]
    fn settle(self) {}
}

/// Plain loops, for any processor.
#[derive(Clone, Copy, Default)]
pub(super) struct Portable {
    lanes: WeightRow,
    parts: [i32; LANES / 2],
}

impl Vector for Portable {
    #[inline(always)]
    fn load(self, lanes: &WeightRow) -> Self {
        Self { lanes: *lanes, ..self }
    }

    #[inline(always)]
    fn store(self) -> WeightRow {
        self.lanes
    }

    #[inline(always)]
    fn plus(self, lanes: &WeightRow) -> Self {
        Self { lanes: self.lanes.plus(*lanes), ..self }
    }

    #[inline(always)]
    fn minus(self, lanes: &WeightRow) -> Self {
        Self { lanes: self.lanes.minus(*lanes), ..self }
    }

    #[inline(always)]
    fn plus_outputs(mut self, inputs: Self, weights: &WeightRow) -> Self {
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

/// A loop of up to five turns, written out. For WebAssembly the compiler would leave it a loop.
#[inline(always)]
pub(super) fn unrolled(turns: usize, mut turn: impl FnMut(usize)) {
    macro_rules! each {
        ($($number:literal)*) => {$(
            if $number < turns {
                turn($number);
            }
        )*};
    }
    assert!(turns <= 5, "the loop is too long");
    each!(0 1 2 3 4);
}

/// Work that is compiled once for each kind of processor. All of it must be inlined into `run`.
pub(super) trait Kernel {
    type Output;

    fn run(self, zero: impl Vector) -> Self::Output;
}

/// The instructions that are to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Processor {
    /// AVX2 on x86-64, NEON on ARM64, or `simd128` in WebAssembly that was built with it.
    has_vectors: bool,
}

impl Processor {
    #[cfg(test)]
    pub const PORTABLE: Self = Self { has_vectors: false };

    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self { has_vectors: is_x86_feature_detected!("avx2") };
        #[cfg(target_arch = "aarch64")]
        return Self { has_vectors: std::arch::is_aarch64_feature_detected!("neon") };
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        Self { has_vectors: cfg!(target_feature = "simd128") }
    }

    #[inline(always)]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // WebAssembly's instructions are known when it is built, so there the portable kernel can be left out.
        if self.has_vectors || cfg!(all(target_feature = "simd128", not(test))) {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets the flag, and only if the processor has AVX2.
            return unsafe { avx2::run(kernel) };
            #[cfg(target_arch = "aarch64")]
            // SAFETY: only `detect` sets the flag, and only if the processor has NEON.
            return unsafe { neon::run(kernel) };
            #[cfg(target_feature = "simd128")]
            return simd128::run(kernel);
        }
        kernel.run(Portable::default())
    }

    /// Runs inlined code with the widest vectors that there are.
    #[cfg(feature = "internals")]
    #[inline(always)]
    pub fn vectorised<T>(self, work: impl FnOnce() -> T) -> T {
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

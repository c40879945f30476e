//! Running portable code with the widest vectors that the processor has.
#![allow(unsafe_code)]

/// The instructions that code may be compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vectors {
    has_avx2: bool,
}

impl Vectors {
    /// Those that every processor of this architecture has.
    pub(crate) const BASELINE: Self = Self { has_avx2: false };

    pub(crate) fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            return Self { has_avx2: true };
        }
        Self::BASELINE
    }

    /// Only what is inlined into `work` gains.
    #[inline(always)]
    pub(crate) fn run(self, work: impl FnOnce()) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi2")]
            fn with_avx2(work: impl FnOnce()) {
                work();
            }
            // SAFETY: only `widest` sets the flag, after it has asked the processor.
            return unsafe { with_avx2(work) };
        }
        work();
    }
}

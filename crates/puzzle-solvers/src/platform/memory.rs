//! Prefetching, and the size of a huge page.
#![allow(unsafe_code)]

pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// Asks the processor to start fetching `values[index]`, so that many look-ups wait for memory at once.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    let address: *const T = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing and cannot fault, whatever the address. Every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch reads nothing and cannot fault, whatever the address. Every ARM64 has it.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

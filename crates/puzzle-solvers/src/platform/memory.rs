//! Prefetching, huge pages and mapped files.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapMut};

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

/// Room for at least so many bytes, in huge pages where there are any: look-ups then miss the cache of pages less.
pub(crate) fn zeroed(bytes: usize) -> io::Result<MmapMut> {
    let rounded = if bytes > HUGE_PAGE / 2 { bytes.next_multiple_of(HUGE_PAGE) } else { bytes };
    let room = MmapMut::map_anon(rounded)?;
    #[cfg(target_os = "linux")]
    let _ = room.advise(memmap2::Advice::HugePage);
    Ok(room)
}

/// Maps a table file, so that it is shared between processes and ready without being copied.
pub(crate) fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the bytes must not change while they are mapped. We only ever replace a table file by
    // renaming or delete it, which leaves a mapping intact, and a search checks, before it reads and
    // before it concludes, that nothing else has written to the file since it was verified.
    let bytes: Mmap = unsafe { Mmap::map(file)? };
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    Ok(bytes)
}

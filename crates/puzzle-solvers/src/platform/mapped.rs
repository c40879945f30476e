//! The bytes of tables, in huge pages and mapped files.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;

pub(crate) use memmap2::Mmap as Bytes;
use memmap2::MmapMut;

use super::memory::HUGE_PAGE;

/// Room for at least so many bytes, in huge pages where there are any: look-ups then miss the cache of pages less.
pub(crate) fn zeroed(bytes: usize) -> io::Result<MmapMut> {
    let rounded = if bytes > HUGE_PAGE / 2 { bytes.next_multiple_of(HUGE_PAGE) } else { bytes };
    let room = MmapMut::map_anon(rounded)?;
    #[cfg(target_os = "linux")]
    let _ = room.advise(memmap2::Advice::HugePage);
    Ok(room)
}

pub(crate) fn freeze(room: MmapMut) -> io::Result<Bytes> {
    room.make_read_only()
}

/// Maps a table file, so that it is shared between processes and ready without being copied.
pub(crate) fn map(file: &File) -> io::Result<Bytes> {
    // SAFETY: the bytes must not change while they are mapped. We only ever replace a table file by
    // renaming or delete it, which leaves a mapping intact, and a search checks, before it reads and
    // before it concludes, that nothing else has written to the file since it was verified.
    let bytes: Bytes = unsafe { Bytes::map(file)? };
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    Ok(bytes)
}

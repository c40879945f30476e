//! The bytes of tables in WebAssembly, where `memmap2` builds but every mapping fails.

use std::fs::File;
use std::io;

pub(crate) type Bytes = Vec<u8>;

pub(crate) fn zeroed(bytes: usize) -> io::Result<Bytes> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes)?;
    room.resize(bytes, 0);
    Ok(room)
}

pub(crate) fn freeze(room: Bytes) -> io::Result<Bytes> {
    Ok(room)
}

pub(crate) fn map(_: &File) -> io::Result<Bytes> {
    Err(io::ErrorKind::Unsupported.into())
}

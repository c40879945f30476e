//! `picture`: a copy of the picture that the player last imported, so that the original may move or go.

use std::fs;
use std::io;
use std::path::Path;

use super::PictureSource;
use super::file::Folder;

const FILE: &str = "picture";

impl PictureSource {
    /// The copy. Its path is relative to the data folder, and an original's is absolute.
    pub fn kept() -> Self {
        Self::File(FILE.into())
    }
}

/// Replaces the copy, whole or not at all.
pub fn keep_picture(bytes: &[u8], data_dir: &Path) -> io::Result<()> {
    fs::create_dir_all(data_dir)?;
    let folder = Folder::new(data_dir.to_owned());
    let _lock = folder.lock(FILE).map_err(|_| io::ErrorKind::ResourceBusy)?;
    folder.replace(FILE, bytes)
}

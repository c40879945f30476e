//! Packs files under one top folder. The same files give the same bytes.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The start of 2020. Some tools balk at a time of zero.
const MODIFIED: u64 = 1_577_836_800;

pub struct Entry {
    /// Below the top folder, with `/` between the parts.
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

#[derive(Clone, Copy)]
pub enum Format {
    TarGz,
    Zip,
}

impl Entry {
    pub fn new(path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.to_owned(), bytes: bytes.into(), is_program: false }
    }

    /// A file under its own name, in a folder of the archive.
    pub fn copy_into(folder: &str, source: &Path) -> Result<Self> {
        let bytes: Vec<u8> = fs::read(source).with_context(|| source.display().to_string())?;
        Ok(Self::new(&format!("{folder}/{}", source.file_name().unwrap_or_default().display()), bytes))
    }

    fn mode(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::TarGz => "tar.gz",
            Self::Zip => "zip",
        }
    }

    pub fn pack(self, top: &str, entries: &[Entry]) -> Result<Vec<u8>> {
        match self {
            Self::TarGz => tar_gz(top, entries),
            Self::Zip => zip(top, entries),
        }
    }

    pub fn unpack(self, archive: &Path, folder: &Path) -> Result<()> {
        let file = File::open(archive)?;
        match self {
            Self::TarGz => Ok(tar::Archive::new(GzDecoder::new(file)).unpack(folder)?),
            Self::Zip => Ok(ZipArchive::new(file)?.extract(folder)?),
        }
    }
}

fn tar_gz(top: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode());
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(MODIFIED);
        builder.append_data(&mut header, format!("{top}/{}", entry.path), entry.bytes.as_slice())?;
    }
    Ok(builder.into_inner()?.finish()?)
}

fn zip(top: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        writer.start_file(
            format!("{top}/{}", entry.path),
            SimpleFileOptions::default().unix_permissions(entry.mode()),
        )?;
        writer.write_all(&entry.bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_formats_unpack_to_one_top_folder() {
        for format in [Format::TarGz, Format::Zip] {
            let folder = tempfile::tempdir().unwrap();
            let (archive, unpacked) = (folder.path().join("archive"), folder.path().join("unpacked"));
            let entries = [Entry::new("README.md", "read me"), Entry::new("bin/puzzle", "run me")];
            fs::write(&archive, format.pack("top", &entries).unwrap()).unwrap();
            format.unpack(&archive, &unpacked).unwrap();
            assert_eq!(fs::read_dir(&unpacked).unwrap().count(), 1);
            assert_eq!(fs::read_to_string(unpacked.join("top/bin/puzzle")).unwrap(), "run me");
        }
    }
}

//! The built-in levels together with the player's own.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{FileError, FileErrorKind};
use crate::Level;
use crate::notation::{MAX_BOARD_BYTES, ReadErrorKind, decode};

/// The built-in levels, then those in a folder in the order of their names. A broken file hides no other.
#[derive(Clone, Debug)]
pub struct Levels {
    levels: Vec<Level>,
    errors: Vec<FileError>,
    warnings: Vec<FileError>,
}

impl Levels {
    /// The built-in levels and each `levels/*.toml` of a [data folder](super::data_dir), which need not exist.
    pub fn load(data_dir: Option<&Path>) -> Self {
        let mut all = Self { levels: Level::built_in().to_vec(), errors: Vec::new(), warnings: Vec::new() };
        let Some(folder) = data_dir.map(|data_dir| data_dir.join("levels")) else { return all };
        match level_files(&folder) {
            Ok(paths) => all.add(&paths),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
            Err(error) => all.errors.push(FileError::new(folder.as_path(), error)),
        }
        all
    }

    fn add(&mut self, paths: &[PathBuf]) {
        let mut ids: HashSet<String> = self.levels.iter().map(|level| level.id().to_owned()).collect();
        for path in paths {
            let id = path.file_stem().unwrap_or_default().to_string_lossy();
            match if ids.contains(&*id) { Err(FileErrorKind::IdTaken) } else { read_level(path, &id) } {
                Ok((level, warning)) => {
                    self.warnings.extend(warning.map(|kind| FileError::new(path.as_path(), kind)));
                    ids.insert(id.into_owned());
                    self.levels.push(level);
                }
                Err(kind) => self.errors.push(FileError::new(path.as_path(), kind)),
            }
        }
    }

    /// The levels that loaded.
    pub fn all(&self) -> &[Level] {
        &self.levels
    }

    /// What is wrong with each file that did not, with its name and line.
    pub fn errors(&self) -> &[FileError] {
        &self.errors
    }

    /// What is doubtful about each file that loaded all the same.
    pub fn warnings(&self) -> &[FileError] {
        &self.warnings
    }

    /// The level with this id. Either half of an id like `01-first-steps` will do: `1` or `first-steps`.
    ///
    /// # Errors
    /// If there is none. If that is because its file is broken, the error is that file's.
    pub fn find(&self, id: &str) -> Result<&Level, FileError> {
        let is_half = |level: &&Level| {
            level.id().split_once('-').is_some_and(|(number, name)| {
                number
                    .parse::<u32>()
                    .is_ok_and(|number| id.parse() == Ok(number) || name.eq_ignore_ascii_case(id))
            })
        };
        if let Some(level) = self.levels.iter().find(|level| level.id() == id) {
            return Ok(level);
        }
        match self
            .errors
            .iter()
            .find(|error| error.path().and_then(Path::file_stem).is_some_and(|stem| stem == id))
        {
            Some(broken) => Err(broken.clone()),
            None => self
                .levels
                .iter()
                .find(is_half)
                .ok_or_else(|| FileError::new(None, FileErrorKind::NoSuchLevel(id.to_owned()))),
        }
    }
}

/// Skips hidden files, which editors and file managers leave behind.
fn level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
    });
    paths.sort();
    Ok(paths)
}

/// The level, and a warning if its name may be garbled.
fn read_level(path: &Path, id: &str) -> Result<(Level, Option<FileErrorKind>), FileErrorKind> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(FileErrorKind::NotAFile);
    }
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BOARD_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BOARD_BYTES {
        return Err(FileErrorKind::TooLarge);
    }
    let decoded = decode(&bytes);
    if decoded.text.contains('\0') {
        return Err(ReadErrorKind::NotText.at(None).into());
    }
    let level = Level::from_toml(id, &decoded.text)?;
    let guessed = decoded.guessed.filter(|_| !level.name().is_ascii() && level.name() != id);
    Ok((level, guessed.map(FileErrorKind::GuessedEncoding)))
}

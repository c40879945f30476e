//! The built-in levels together with the player's own.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::FileError;
use crate::Level;
use crate::notation::{MAX_BOARD_BYTES, decode_text};

/// The built-in levels, then those in a folder in the order of their names. A broken file hides no other.
#[derive(Clone, Debug)]
pub struct Levels {
    levels: Vec<Level>,
    errors: Vec<FileError>,
}

impl Levels {
    /// The built-in levels and each `levels/*.toml` of a [data folder](super::data_dir), which need not exist.
    pub fn load(data_dir: Option<&Path>) -> Self {
        let mut all = Self { levels: Level::built_in().to_vec(), errors: Vec::new() };
        let Some(folder) = data_dir.map(|data_dir| data_dir.join("levels")) else { return all };
        match level_files(&folder) {
            Ok(paths) => paths.iter().for_each(|path| all.add(path)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
            Err(error) => all.errors.push(FileError::new(folder.as_path(), error)),
        }
        all
    }

    fn add(&mut self, path: &Path) {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let level: Result<Level, String> = if self.levels.iter().any(|level| level.id() == id) {
            Err("another level has this id; rename the file".to_owned())
        } else {
            read_text(path).and_then(|text| Level::from_toml(&id, &text).map_err(|error| error.to_string()))
        };
        match level {
            Ok(level) => self.levels.push(level),
            Err(cause) => self.errors.push(FileError::new(path, cause)),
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
            None => self.levels.iter().find(is_half).ok_or_else(|| {
                FileError::new(None, format!("there is no level {id:?}; `puzzle levels` lists them"))
            }),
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

fn read_text(path: &Path) -> Result<String, String> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err("this is not a file".to_owned());
    }
    let mut bytes: Vec<u8> = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BOARD_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| error.to_string())? > MAX_BOARD_BYTES {
        return Err(format!("the file is over {} MiB", MAX_BOARD_BYTES >> 20));
    }
    decode_text(&bytes).map_err(|error| error.to_string())
}

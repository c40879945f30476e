//! One versioned TOML file: read with care, and replaced whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::words;

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 64 << 20;
/// Another copy holds a lock for milliseconds. One that holds it longer is stuck, and must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// What a file in the data folder holds.
pub trait Format: Serialize + DeserializeOwned {
    const FILE: &'static str;

    /// Finds what is wrong beyond the types.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    Damaged(String),
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: i64,
    }
    let damaged = |error: toml::de::Error| Fault::Damaged(words::line(error.message(), 100));
    match toml::from_slice::<Header>(bytes).map_err(damaged)?.version {
        VERSION => {}
        newer if newer > VERSION => return Err(Fault::Newer),
        other => return Err(Fault::Damaged(format!("there is no version {other}"))),
    }
    let content: T = toml::from_slice(bytes).map_err(damaged)?;
    content.check().map_err(Fault::Damaged)?;
    Ok(content)
}

pub fn print<T: Format>(content: &T) -> io::Result<String> {
    Ok(format!("version = {VERSION}\n{}", toml::to_string(content).map_err(io::Error::other)?))
}

/// The data folder, and what has gone wrong in it, in words for the player.
#[derive(Debug)]
pub struct Folder {
    pub path: PathBuf,
    pub problems: Vec<String>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, problems: Vec::new() }
    }

    /// The file's content, or `None` if it has none that can be used.
    pub fn load<T: Format>(&mut self) -> Option<T> {
        // A folder that cannot be locked can still be read.
        let _lock: io::Result<File> = self.lock(T::FILE);
        self.read().unwrap_or_else(|problem| {
            self.problems.push(problem);
            None
        })
    }

    /// Replaces the content by a change of what is there now, with other copies of the game locked out.
    /// Returns what was written, or `None` if nothing was.
    pub fn update<T: Format>(&mut self, change: impl FnOnce(Option<T>) -> T) -> Option<T> {
        self.try_update(change).map_err(|problem| self.problems.push(problem)).ok()
    }

    fn try_update<T: Format>(&mut self, change: impl FnOnce(Option<T>) -> T) -> Result<T, String> {
        let place: String = self.path.display().to_string();
        let unwritable = |error: io::Error| {
            format!("Cannot save in {place}: {error}. You can play on, but it will not be kept.")
        };
        fs::create_dir_all(&self.path).map_err(unwritable)?;
        let _lock: File = self.lock(T::FILE).map_err(unwritable)?;
        let content: T = change(self.read()?);
        print(&content).and_then(|text| self.replace(T::FILE, &text)).map_err(unwritable)?;
        Ok(content)
    }

    /// An error means that the file must not be written.
    fn read<T: Format>(&mut self) -> Result<Option<T>, String> {
        let (name, path): (&str, PathBuf) = (T::FILE, self.path.join(T::FILE));
        let left_alone =
            |why: String| format!("{} {why}. It is left alone, and not saved to.", path.display());
        let bytes: Vec<u8> = match read_limited(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            other => other.map_err(|error| left_alone(format!("cannot be read: {error}")))?,
        };
        match parse(&bytes) {
            Ok(content) => Ok(Some(content)),
            Err(Fault::Newer) => Err(left_alone("is from a newer version of the game".to_owned())),
            Err(Fault::Damaged(cause)) => {
                let aside: PathBuf =
                    self.set_aside(name).map_err(|_| left_alone(format!("is damaged ({cause})")))?;
                self.problems
                    .push(format!("{name} is damaged ({cause}). It was set aside as {}.", aside.display()));
                Ok(None)
            }
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<PathBuf> {
        let mut names = (1..=u16::MAX).map(|number| self.path.join(format!("{name}.damaged-{number}")));
        let aside: PathBuf = names.find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path.join(name), &aside)?;
        Ok(aside)
    }

    /// The lock makes one temporary name enough, so a kill leaves no pile of them.
    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let temporary: PathBuf = self.path.join(format!(".{name}.new"));
        let mut file = File::create(&temporary)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(temporary, self.path.join(name))
    }

    fn lock(&self, name: &str) -> io::Result<File> {
        let file = File::create(self.path.join(format!(".{name}.lock")))?;
        let deadline: Instant = Instant::now() + LOCK_PATIENCE;
        // Any other error means that the file system has no locks, which is no reason to save nothing.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(io::Error::other("another copy of the game holds it"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(file)
    }
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let metadata: fs::Metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_BYTES {
        return Err(io::Error::other(format!("it is not a file of at most {} MiB", MAX_BYTES >> 20)));
    }
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

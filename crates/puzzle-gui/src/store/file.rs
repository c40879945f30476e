//! One versioned TOML file: read with care, and replaced whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::{Key, Phrase, phrase, units};

const MAX_BYTES: u64 = 64 << 20;
/// Another copy holds a lock for milliseconds. One that holds it longer is stuck, and must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// What a file in the data folder holds.
pub trait Format: Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: i64;

    /// Finds what is wrong beyond the types.
    fn check(&self) -> Result<(), Phrase> {
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    Damaged(Phrase),
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: i64,
    }
    let damaged = |error: toml::de::Error| Fault::Damaged(phrase!(TomlFault, message = error.message()));
    match toml::from_slice::<Header>(bytes).map_err(damaged)?.version {
        same if same == T::VERSION => {}
        newer if newer > T::VERSION => return Err(Fault::Newer),
        other => return Err(Fault::Damaged(phrase!(NoSuchVersion, version = other.to_string()))),
    }
    let content: T = toml::from_slice(bytes).map_err(damaged)?;
    content.check().map_err(Fault::Damaged)?;
    Ok(content)
}

pub fn print<T: Format>(content: &T) -> io::Result<String> {
    Ok(format!("version = {}\n{}", T::VERSION, toml::to_string(content).map_err(io::Error::other)?))
}

/// The data folder, and what has gone wrong in it.
#[derive(Debug)]
pub struct Folder {
    pub path: PathBuf,
    pub problems: Vec<Phrase>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, problems: Vec::new() }
    }

    /// The file's content, or `None` if it has none that can be used.
    pub fn load<T: Format>(&mut self) -> Option<T> {
        // A folder that cannot be locked can still be read.
        let _lock = self.lock(T::FILE);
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

    fn try_update<T: Format>(&mut self, change: impl FnOnce(Option<T>) -> T) -> Result<T, Phrase> {
        let folder = self.path.clone();
        let unwritable = |cause: Phrase| phrase!(CannotSave, folder = folder.as_path(), cause = cause);
        fs::create_dir_all(&self.path).map_err(|error| unwritable(error.into()))?;
        let _lock: File = self.lock(T::FILE).map_err(unwritable)?;
        let content: T = change(self.read()?);
        print(&content)
            .and_then(|text| self.replace(T::FILE, text.as_bytes()))
            .map_err(|error| unwritable(error.into()))?;
        Ok(content)
    }

    /// An error means that the file must not be written.
    fn read<T: Format>(&mut self) -> Result<Option<T>, Phrase> {
        let path = self.path.join(T::FILE);
        let unusable = |cause: Phrase| phrase!(FileUnreadable, path = path.as_path(), cause = cause);
        let Some(bytes) = read_limited(&path).map_err(unusable)? else { return Ok(None) };
        match parse(&bytes) {
            Ok(content) => Ok(Some(content)),
            Err(Fault::Newer) => Err(phrase!(FileNewer, path = path.as_path())),
            Err(Fault::Damaged(cause)) => {
                let aside = self.set_aside(T::FILE).map_err(|_| unusable(cause.clone()))?;
                self.problems.push(phrase!(
                    FileSetAside,
                    name = T::FILE,
                    cause = cause,
                    path = aside.as_path()
                ));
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
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let temporary: PathBuf = self.path.join(format!(".{name}.new"));
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(temporary, self.path.join(name))
    }

    pub fn lock(&self, name: &str) -> Result<File, Phrase> {
        let file = File::create(self.path.join(format!(".{name}.lock")))?;
        let deadline: Instant = Instant::now() + LOCK_PATIENCE;
        // Any other error means that the file system has no locks, which is no reason to save nothing.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(Key::FolderHeld.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(file)
    }
}

/// `None` if there is no such file.
fn read_limited(path: &Path) -> Result<Option<Vec<u8>>, Phrase> {
    let metadata = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    if !metadata.is_file() {
        return Err(Key::NotAFile.into());
    }
    if metadata.len() > MAX_BYTES {
        return Err(phrase!(FileTooLarge, limit = units::bytes(MAX_BYTES as usize)));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

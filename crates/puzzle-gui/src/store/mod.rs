//! What is kept between runs: a module and a version for each file. All writing is on one thread of its own.

mod file;
mod games;
mod guide;
mod log;
mod move_keys;
mod picture;
mod records;
mod settings;
mod sizes;
mod solve;
#[cfg(test)]
mod tests;
mod writer;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_channel::oneshot;
use puzzle_core::play::History;

use self::file::{Folder, Format};
pub use self::games::Games;
pub use self::guide::SavedGuide;
pub use self::log::{Log, Logged, SolveId};
pub use self::move_keys::MoveKeys;
pub use self::picture::keep_picture;
pub use self::records::{Feat, Records, Score};
pub use self::settings::{Colouring, MEMORY_LIMITS, PictureSource, Settings, TIME_LIMITS, WEIGHTS};
pub use self::sizes::playable;
pub use self::solve::{Solve, Source};
use self::writer::Writer;
use crate::i18n::Phrase;

pub struct Store {
    /// `None` once it is closed.
    writer: Option<(Sender<Request>, JoinHandle<()>)>,
}

type Request = (Changes, oneshot::Sender<Receipt>);

/// What the data folder held at the start.
pub struct Stored {
    pub settings: Settings,
    pub records: Records,
    pub history: Option<History>,
    pub guide: SavedGuide,
    pub log: Log,
    pub problems: Vec<Phrase>,
}

/// What is to be written. With nothing in it, the records are only read again.
#[derive(Default)]
pub struct Changes {
    pub settings: Option<Settings>,
    pub games: Option<Games>,
    pub guide: Option<SavedGuide>,
    pub feats: Vec<Feat>,
}

/// What came of some [`Changes`].
#[derive(Clone)]
pub struct Receipt {
    /// With those that other running copies have set.
    pub records: Records,
    pub problems: Vec<Phrase>,
}

impl Store {
    pub fn open(path: PathBuf) -> (Self, Stored) {
        let mut folder = Folder::new(path);
        let stored = Stored {
            settings: folder.load().unwrap_or_default(),
            records: folder.load().unwrap_or_default(),
            history: folder.load().and_then(|games: Games| games.resume()),
            guide: folder.load().unwrap_or_default(),
            log: Log::new(folder.path.clone()),
            problems: std::mem::take(&mut folder.problems),
        };
        let mut writer =
            Writer::new(folder, stored.log.clone(), stored.settings.clone(), stored.records.clone());
        let (sender, requests) = mpsc::channel::<Request>();
        let thread = thread::spawn(move || {
            for (changes, reply) in requests {
                // Nobody waits for the last receipt.
                let _ = reply.send(writer.write(changes));
            }
        });
        (Self { writer: Some((sender, thread)) }, stored)
    }

    /// Begins to write at once. The receipt need not be waited for.
    pub fn save(&self, changes: Changes) -> oneshot::Receiver<Receipt> {
        let (reply, receipt) = oneshot::channel();
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send((changes, reply));
        }
        receipt
    }

    /// Waits until all that was asked for has been written.
    pub fn close(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().min(i64::MAX as u128) as u64
}

/// Reads the bytes as each kind of file, and returns how many kinds they are.
///
/// # Panics
/// If something that was read does not survive writing and reading again.
pub fn reread(bytes: &[u8]) -> usize {
    fn as_kind<T: Format + PartialEq + std::fmt::Debug>(bytes: &[u8]) -> usize {
        let Ok(content) = file::parse::<T>(bytes) else { return 0 };
        let text: String = file::print(&content).expect("what was read can be written");
        assert_eq!(file::parse(text.as_bytes()), Ok(content));
        1
    }
    as_kind::<Settings>(bytes)
        + as_kind::<Records>(bytes)
        + as_kind::<Games>(bytes)
        + usize::from(Solve::from_line(bytes).is_some())
}

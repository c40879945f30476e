//! What is kept between runs.
//!
//! A record is written before the player sees it. The game and the settings change often, so they are
//! written on another thread.

mod file;
mod games;
mod records;
mod settings;
#[cfg(test)]
mod tests;

use std::mem;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use puzzle_core::play::History;

use file::{Folder, Format};
pub use games::Games;
pub use records::{Records, Score};
pub use settings::{Colouring, MEMORY_LIMITS, PictureSource, Settings, TIME_LIMITS};

pub struct Store {
    folder: Folder,
    records: Records,
    /// Scores that are in `records` but not yet on the disk.
    unwritten: Vec<Score>,
    /// What is still to be written: the newest of each, or what a write has failed on.
    pending: Pending,
    writer: Option<JoinHandle<(Folder, Pending)>>,
}

#[derive(Default)]
struct Pending {
    settings: Option<Settings>,
    games: Option<Games>,
}

impl Store {
    /// The store in this folder, its settings, and the game that was being played.
    pub fn open(path: PathBuf) -> (Self, Settings, Option<History>) {
        let mut folder = Folder::new(path);
        let settings: Settings = folder.load().unwrap_or_default();
        let records: Records = folder.load().unwrap_or_default();
        let history: Option<History> = folder.load().and_then(|games: Games| games.resume().ok());
        let store =
            Self { folder, records, unwritten: Vec::new(), pending: Pending::default(), writer: None };
        (store, settings, history)
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in the records that other running copies have set.
    pub fn refresh_records(&mut self) {
        if let Some(records) = self.folder.load() {
            self.records = with_scores(records, &self.unwritten);
        }
    }

    pub fn add_score(&mut self, score: Score) {
        self.records.add(&score);
        self.unwritten.push(score);
        self.write_scores();
    }

    fn write_scores(&mut self) {
        // If the file has gone or was damaged, the records in memory are the best that there are.
        let merge = |found: Option<Records>| match found {
            Some(records) => with_scores(records, &self.unwritten),
            None => self.records.clone(),
        };
        if let Some(records) = self.folder.update(merge) {
            self.records = records;
            self.unwritten.clear();
        }
    }

    /// Begins to write what has changed, once any earlier write has ended.
    pub fn save(&mut self, settings: Option<Settings>, games: Option<Games>) {
        self.wait();
        let earlier: Pending = mem::take(&mut self.pending);
        let (settings, games) = (settings.or(earlier.settings), games.or(earlier.games));
        let mut folder = Folder::new(self.folder.path.clone());
        self.writer = Some(thread::spawn(move || {
            let failed = Pending { settings: write(&mut folder, settings), games: write(&mut folder, games) };
            (folder, failed)
        }));
    }

    /// Whether a write is under way. One that has ended is collected, with its problems.
    pub fn poll(&mut self) -> bool {
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        self.is_writing()
    }

    /// Whether a write has begun that [`poll`](Self::poll) has not yet seen end.
    pub fn is_writing(&self) -> bool {
        self.writer.is_some()
    }

    /// Waits for the write under way, and tries once more with any scores that could not be written.
    pub fn close(&mut self) {
        self.wait();
        if !self.unwritten.is_empty() {
            self.write_scores();
        }
    }

    fn wait(&mut self) {
        if let Some(Ok((folder, failed))) = self.writer.take().map(JoinHandle::join) {
            self.folder.problems.extend(folder.problems);
            self.pending = failed;
        }
    }

    /// What has gone wrong since the last call, in words for the player.
    pub fn take_problems(&mut self) -> Vec<String> {
        mem::take(&mut self.folder.problems)
    }
}

/// Gives the content back if it could not be written.
fn write<T: Format + Clone>(folder: &mut Folder, content: Option<T>) -> Option<T> {
    content.filter(|content| folder.update(|_| content.clone()).is_none())
}

fn with_scores(mut records: Records, scores: &[Score]) -> Records {
    scores.iter().for_each(|score| records.add(score));
    records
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
    as_kind::<Settings>(bytes) + as_kind::<Records>(bytes) + as_kind::<Games>(bytes)
}

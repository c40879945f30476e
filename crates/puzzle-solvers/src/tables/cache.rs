//! The databases that are in memory, and how a search comes by one.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use super::database::Database;
use super::file::{self, Stamp};
use super::plan::Plan;
use crate::parallel::lock;
use crate::{Search, SolveError};

#[derive(Debug)]
struct Loaded {
    database: Arc<Database>,
    /// For a mapped file, its state when it was verified.
    stamp: Option<Stamp>,
}

#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(super) folder: Option<PathBuf>,
    loaded: Mutex<Vec<Loaded>>,
    resident_bytes: AtomicUsize,
    /// Held while a database is fetched for a search, so that the searches of a batch fetch it once.
    fetching: Mutex<()>,
}

impl Cache {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(crate) fn resident_bytes(&self) -> usize {
        self.resident_bytes.load(Relaxed)
    }

    /// Frees the databases that no search is using. Says if there were any.
    pub(crate) fn unload_idle(&self) -> bool {
        let before: usize = self.resident_bytes();
        self.edit(|loaded| loaded.retain(|entry| Arc::strong_count(&entry.database) > 1));
        self.resident_bytes() < before
    }

    /// The strongest database that is in memory, unless a stronger one that fits waits on disk.
    pub(crate) fn at_hand(
        &self,
        search: &Search<'_>,
        plans: impl Iterator<Item = Plan>,
    ) -> Option<Arc<Database>> {
        for plan in plans {
            if let Some(database) = self.in_memory(plan) {
                return Some(database);
            }
            if self.stamp(plan).is_some_and(|stamp| stamp.bytes < search.context().memory_limit as u64) {
                break;
            }
        }
        None
    }

    /// The strongest database in memory or on disk that fits the memory limit, or else the weakest, newly
    /// built. `None` if not even that fits.
    pub(crate) fn fetch(
        &self,
        search: &Search<'_>,
        plans: impl Iterator<Item = Plan> + Clone,
    ) -> Result<Option<Arc<Database>>, SolveError> {
        let _turn: MutexGuard<'_, ()> = self.wait_for_turn(search)?;
        if let Some(database) = plans.clone().find_map(|plan| self.existing(search, plan)) {
            return Ok(Some(database));
        }
        let Some(plan) = plans.last() else { return Ok(None) };
        match Database::build(search, plan) {
            Ok(database) => {
                // A full or read-only disk only means building it again next time.
                let _ = self.save(&database);
                Ok(Some(self.keep(database, None)))
            }
            Err(SolveError::OutOfMemory { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// A database from memory, or from its file if that is whole and fits. A damaged file is deleted.
    pub(super) fn existing(&self, search: &Search<'_>, plan: Plan) -> Option<Arc<Database>> {
        self.in_memory(plan).or_else(|| {
            let (path, stamp) = (self.path(plan)?, self.stamp(plan)?);
            let _room = search.reserve(plan.entries() / 2).ok()?;
            match file::read(&path, plan) {
                Ok(database) => Some(self.keep(database, Some(stamp))),
                Err(error) => {
                    if error.kind() == io::ErrorKind::InvalidData {
                        let _ = std::fs::remove_file(path);
                    }
                    None
                }
            }
        })
    }

    pub(super) fn save(&self, database: &Database) -> io::Result<()> {
        self.folder.as_deref().map_or(Ok(()), |folder| file::write(folder, database))
    }

    pub(super) fn keep(&self, database: Database, stamp: Option<Stamp>) -> Arc<Database> {
        let database = Arc::new(database);
        self.forget(database.plan());
        self.edit(|loaded| loaded.push(Loaded { database: Arc::clone(&database), stamp }));
        database
    }

    pub(super) fn forget(&self, plan: Plan) {
        self.edit(|loaded| loaded.retain(|entry| entry.database.plan() != plan));
    }

    pub(super) fn plans_in_memory(&self) -> Vec<Plan> {
        lock(&self.loaded).iter().map(|entry| entry.database.plan()).collect()
    }

    pub(super) fn path(&self, plan: Plan) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(file::name(plan)))
    }

    pub(super) fn stamp(&self, plan: Plan) -> Option<Stamp> {
        Stamp::of(&self.path(plan)?)
    }

    /// A mapping whose file has changed since it was verified is dropped.
    fn in_memory(&self, plan: Plan) -> Option<Arc<Database>> {
        let (database, stamp) = {
            let loaded = lock(&self.loaded);
            let entry: &Loaded = loaded.iter().find(|entry| entry.database.plan() == plan)?;
            (Arc::clone(&entry.database), entry.stamp)
        };
        if stamp.is_some() && stamp != self.stamp(plan) {
            self.forget(plan);
            return None;
        }
        Some(database)
    }

    fn edit(&self, change: impl FnOnce(&mut Vec<Loaded>)) {
        let mut loaded = lock(&self.loaded);
        change(&mut loaded);
        self.resident_bytes.store(loaded.iter().map(|entry| entry.database.bytes().len()).sum(), Relaxed);
    }

    /// Polls, so that a search that waits still keeps its time limit and can be cancelled.
    fn wait_for_turn(&self, search: &Search<'_>) -> Result<MutexGuard<'_, ()>, SolveError> {
        loop {
            match self.fetching.try_lock() {
                Ok(turn) => return Ok(turn),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => search.checkpoint(0)?,
            }
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

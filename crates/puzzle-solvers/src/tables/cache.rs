//! The databases that are in memory, and how a search comes by one.

use std::fs::{self, Metadata};
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, SystemTime};

use super::database::Database;
use super::file;
use super::plan::Plan;
use crate::parallel::lock;
use crate::{Search, SolveError};

/// How far to go for tables that are not in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Means {
    Nothing,
    Load,
    LoadOrBuild,
}

#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(super) folder: Option<PathBuf>,
    loaded: Mutex<Vec<Arc<Database>>>,
    resident_bytes: AtomicUsize,
    /// The large tables whose files failed their check, and when those had been written.
    damaged: Mutex<Vec<(Plan, Option<SystemTime>)>>,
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
        self.edit(|loaded| loaded.retain(|database| Arc::strong_count(database) > 1));
        self.resident_bytes() < before
    }

    /// The strongest database that is in memory, unless a stronger one that fits waits on disk.
    pub(crate) fn at_hand(&self, search: &Search<'_>, plans: &[Plan]) -> Option<Arc<Database>> {
        for &plan in plans {
            if let Some(database) = self.in_memory(plan) {
                return Some(database);
            }
            if self.file_bytes(plan).is_some_and(|bytes| bytes < search.context().memory_limit as u64)
                && !self.is_damaged(plan)
            {
                break;
            }
        }
        None
    }

    /// The strongest database in memory or on disk that fits the memory limit, or else, given the
    /// `means`, the weakest, newly built. `None` if not even that fits.
    pub(crate) fn fetch(
        &self,
        search: &Search<'_>,
        plans: &[Plan],
        means: Means,
    ) -> Result<Option<Arc<Database>>, SolveError> {
        if means == Means::Nothing {
            return Ok(None);
        }
        let _turn: MutexGuard<'_, ()> = self.wait_for_turn(search)?;
        if let Some(database) = plans.iter().find_map(|&plan| self.existing(search, plan)) {
            return Ok(Some(database));
        }
        let Some(weakest) = plans.last().filter(|_| means == Means::LoadOrBuild) else { return Ok(None) };
        match Database::build(search, weakest.current()) {
            Ok(database) => {
                // A full or read-only disk only means building it again next time.
                let _ = self.save(&database);
                Ok(Some(self.keep(database)))
            }
            Err(SolveError::OutOfMemory { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// A database from memory, or from its file if that is whole and fits.
    ///
    /// A damaged file is deleted if it will be built again anyway. Another is left, for its owner to hear of.
    pub(super) fn existing(&self, search: &Search<'_>, plan: Plan) -> Option<Arc<Database>> {
        self.in_memory(plan).or_else(|| {
            let path: PathBuf = self.path(plan).filter(|path| path.is_file() && !self.is_damaged(plan))?;
            let _room = search.reserve(plan.bytes()).ok()?;
            match file::read(&path, plan, search.context().threads) {
                Ok(database) => Some(self.keep(database)),
                Err(error) if error.kind() != io::ErrorKind::InvalidData => None,
                Err(_) if plan.is_quick() => fs::remove_file(path).ok().and(None),
                Err(_) => {
                    lock(&self.damaged).push((plan, self.written_at(plan)));
                    None
                }
            }
        })
    }

    /// Whether the plan's file was found damaged, and has not been replaced since.
    pub(super) fn is_damaged(&self, plan: Plan) -> bool {
        lock(&self.damaged).iter().any(|&(damaged, time)| damaged == plan && time == self.written_at(plan))
    }

    fn written_at(&self, plan: Plan) -> Option<SystemTime> {
        self.path(plan)?.metadata().ok()?.modified().ok()
    }

    pub(super) fn save(&self, database: &Database) -> io::Result<()> {
        self.folder.as_deref().map_or(Ok(()), |folder| file::write(folder, database))?;
        lock(&self.damaged).retain(|&(plan, _)| plan != database.plan());
        Ok(())
    }

    pub(super) fn keep(&self, database: Database) -> Arc<Database> {
        let database = Arc::new(database);
        self.forget(database.plan());
        self.edit(|loaded| loaded.push(Arc::clone(&database)));
        database
    }

    pub(super) fn forget(&self, plan: Plan) {
        self.edit(|loaded| loaded.retain(|database| database.plan() != plan));
    }

    pub(super) fn plans_in_memory(&self) -> Vec<Plan> {
        lock(&self.loaded).iter().map(|database| database.plan()).collect()
    }

    pub(super) fn path(&self, plan: Plan) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(file::name(plan)))
    }

    pub(super) fn file_bytes(&self, plan: Plan) -> Option<u64> {
        self.path(plan)?.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len())
    }

    /// A mapping whose file has been written to is dropped.
    fn in_memory(&self, plan: Plan) -> Option<Arc<Database>> {
        let database: Arc<Database> =
            lock(&self.loaded).iter().find(|database| database.plan() == plan)?.clone();
        if !database.is_intact() {
            self.forget(plan);
            return None;
        }
        Some(database)
    }

    fn edit(&self, change: impl FnOnce(&mut Vec<Arc<Database>>)) {
        let mut loaded = lock(&self.loaded);
        change(&mut loaded);
        self.resident_bytes.store(loaded.iter().map(|database| database.bytes().len()).sum(), Relaxed);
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

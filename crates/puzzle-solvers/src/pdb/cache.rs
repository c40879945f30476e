//! The databases that are in memory, and how a search comes by one.

use std::fs::{self, Metadata};
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::{Duration, SystemTime};

use super::{Abstraction, Database, LoadPolicy, NonAdditivePdb, Spec, file};
use crate::platform::threads::lock;
use crate::{Search, SolveError};

/// Enough for the tables of a few goals. Those of earlier goals are freed.
const MOST_PATTERN_TABLES: usize = 24;

#[derive(Debug, Default)]
pub(crate) struct Cache {
    pub(super) folder: Option<PathBuf>,
    loaded: Mutex<Vec<Arc<Database>>>,
    /// From the oldest. They are built too quickly to be worth a file.
    for_patterns: Mutex<Vec<Arc<NonAdditivePdb>>>,
    resident_bytes: AtomicUsize,
    /// The large tables whose files failed their check, and when those had been written.
    damaged: Mutex<Vec<(Spec, Option<SystemTime>)>>,
    /// The large tables whose files were removed for their old format.
    outdated: Mutex<Vec<Spec>>,
    /// Held while a database is fetched for a search, so that the searches of a batch fetch it once.
    fetching: Mutex<()>,
}

impl Cache {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    pub(crate) fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub(crate) fn resident_bytes(&self) -> usize {
        self.resident_bytes.load(Relaxed)
    }

    /// Frees the databases that no search is using. Says if there were any.
    pub(crate) fn unload_idle(&self) -> bool {
        let before: usize = self.resident_bytes();
        lock(&self.for_patterns).retain(|table| Arc::strong_count(table) > 1);
        self.edit(|loaded| loaded.retain(|database| Arc::strong_count(database) > 1));
        self.resident_bytes() < before
    }

    /// The strongest database that is in memory, unless a stronger one that fits waits on disk.
    pub(crate) fn at_hand(&self, search: &Search<'_>, specs: &[Spec]) -> Option<Arc<Database>> {
        for &spec in specs {
            if let Some(database) = self.in_memory(spec) {
                return Some(database);
            }
            if self.file_bytes(spec).is_some_and(|bytes| bytes < search.context().memory_limit as u64)
                && !self.is_damaged(spec)
            {
                break;
            }
        }
        None
    }

    /// The strongest database in memory or on disk that fits the memory limit, or else, if the
    /// `policy` allows, the weakest, newly built. `None` if not even that fits.
    pub(crate) fn fetch(
        &self,
        search: &Search<'_>,
        specs: &[Spec],
        policy: LoadPolicy,
    ) -> Result<Option<Arc<Database>>, SolveError> {
        if policy == LoadPolicy::InMemory {
            return Ok(None);
        }
        let _turn: MutexGuard<'_, ()> = self.wait_for_turn(search)?;
        self.remove_outdated(specs);
        if let Some(database) = specs.iter().find_map(|&spec| self.existing(search, spec)) {
            return Ok(Some(database));
        }
        let Some(weakest) = specs.last().filter(|_| policy == LoadPolicy::LoadOrBuild) else {
            return Ok(None);
        };
        match self.build_in_turns(search, *weakest) {
            Ok(database) => {
                // A full or read-only disk only means building it again next time.
                let _ = self.save(&database);
                Ok(Some(self.keep(database)))
            }
            Err(SolveError::OutOfMemory { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Builds as much as the time allows. The folder keeps that for the next search, or a busy machine would start
    /// again for ever.
    fn build_in_turns(&self, search: &Search<'_>, spec: Spec) -> Result<Database, SolveError> {
        let Some(folder) = &self.folder else { return Database::build(search, spec) };
        let mut finished = file::read_unfinished(folder, spec).unwrap_or_default();
        let before = finished.len();
        let built = Database::resume(search, spec, &mut finished);
        if finished.len() > before {
            let _ = file::write_unfinished(folder, spec, &finished);
        }
        built
    }

    pub(crate) fn for_pattern(&self, abstraction: &Abstraction) -> Option<Arc<NonAdditivePdb>> {
        lock(&self.for_patterns).iter().find(|table| table.abstraction == *abstraction).cloned()
    }

    pub(crate) fn fetch_for_pattern(
        &self,
        search: &Search<'_>,
        abstraction: &Abstraction,
    ) -> Result<Arc<NonAdditivePdb>, SolveError> {
        let _turn: MutexGuard<'_, ()> = self.wait_for_turn(search)?;
        if let Some(table) = self.for_pattern(abstraction) {
            return Ok(table);
        }
        let table = Arc::new(NonAdditivePdb::build(search, abstraction.clone())?);
        self.edit(|_| {
            let mut tables = lock(&self.for_patterns);
            let mut surplus = (tables.len() + 1).saturating_sub(MOST_PATTERN_TABLES);
            tables.retain(|table| {
                let is_freed = surplus > 0 && Arc::strong_count(table) == 1;
                surplus -= usize::from(is_freed);
                !is_freed
            });
            tables.push(Arc::clone(&table));
        });
        Ok(table)
    }

    /// A database from memory, or from its file if that is whole and fits.
    ///
    /// A damaged file is deleted if it will be built again anyway. Another is left, for its owner to hear of.
    pub(super) fn existing(&self, search: &Search<'_>, spec: Spec) -> Option<Arc<Database>> {
        self.in_memory(spec).or_else(|| {
            let path: PathBuf = self.path(spec).filter(|path| path.is_file() && !self.is_damaged(spec))?;
            let _room = search.reserve(spec.bytes()).ok()?;
            match file::read(&path, spec, search.context().threads) {
                Ok(database) => Some(self.keep(database)),
                Err(error) if error.kind() != io::ErrorKind::InvalidData => None,
                Err(_) if spec.is_quick() => fs::remove_file(path).ok().and(None),
                Err(_) => {
                    lock(&self.damaged).push((spec, self.written_at(spec)));
                    None
                }
            }
        })
    }

    /// Removes the files of an earlier format that were for these tables, which begin with the strongest.
    /// Remembers the large ones that nothing has replaced.
    pub(super) fn remove_outdated(&self, specs: &[Spec]) {
        let Some(folder) = &self.folder else { return };
        let mut removed = file::remove_outdated(folder, |spec| specs.contains(&spec));
        let lacking: Vec<&Spec> = specs.iter().take_while(|&&spec| self.file_bytes(spec).is_none()).collect();
        removed.retain(|spec| !spec.is_quick() && lacking.contains(&spec));
        lock(&self.outdated).extend(removed);
    }

    pub(super) fn outdated(&self) -> Vec<Spec> {
        lock(&self.outdated).clone()
    }

    /// Whether the spec's file was found damaged, and has not been replaced since.
    pub(super) fn is_damaged(&self, spec: Spec) -> bool {
        lock(&self.damaged).iter().any(|&(damaged, time)| damaged == spec && time == self.written_at(spec))
    }

    fn written_at(&self, spec: Spec) -> Option<SystemTime> {
        self.path(spec)?.metadata().ok()?.modified().ok()
    }

    pub(super) fn save(&self, database: &Database) -> io::Result<()> {
        self.folder.as_deref().map_or(Ok(()), |folder| file::write(folder, database))?;
        lock(&self.damaged).retain(|&(spec, _)| spec != database.spec());
        lock(&self.outdated).retain(|&spec| !database.spec().replaces(spec));
        Ok(())
    }

    pub(super) fn keep(&self, database: Database) -> Arc<Database> {
        let database = Arc::new(database);
        self.forget(database.spec());
        self.edit(|loaded| loaded.push(Arc::clone(&database)));
        database
    }

    pub(super) fn forget(&self, spec: Spec) {
        self.edit(|loaded| loaded.retain(|database| database.spec() != spec));
    }

    pub(super) fn specs_in_memory(&self) -> Vec<Spec> {
        lock(&self.loaded).iter().map(|database| database.spec()).collect()
    }

    pub(super) fn path(&self, spec: Spec) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(file::name(spec)))
    }

    pub(super) fn file_bytes(&self, spec: Spec) -> Option<u64> {
        self.path(spec)?.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len())
    }

    /// A mapping whose file has been written to is dropped.
    fn in_memory(&self, spec: Spec) -> Option<Arc<Database>> {
        let database: Arc<Database> =
            lock(&self.loaded).iter().find(|database| database.spec() == spec)?.clone();
        if !database.is_intact() {
            self.forget(spec);
            return None;
        }
        Some(database)
    }

    fn edit(&self, change: impl FnOnce(&mut Vec<Arc<Database>>)) {
        let mut loaded = lock(&self.loaded);
        change(&mut loaded);
        let for_boards: usize = loaded.iter().map(|database| database.bytes().len()).sum();
        let for_patterns: usize = lock(&self.for_patterns).iter().map(|table| table.h_values.len()).sum();
        self.resident_bytes.store(for_boards + for_patterns, Relaxed);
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

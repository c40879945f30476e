//! The pattern databases as users see them: building, listing and clearing.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use puzzle_core::{Board, Metric, Puzzle, Size};

use super::additive::catalogue;
use super::cache::Cache;
use super::multi_tile::colouring;
use super::{Database, Spec, file};
use crate::board::{Position, Symmetry};
use crate::search::Counters;
use crate::{Context, Search, SolveError};

/// Where the heuristic tables of the exact solvers are kept. Clones share them.
///
/// Small tables build themselves on first use. Stronger ones come from [`Context::build_tables`] and are
/// then used whenever they fit the memory limit. A table serves every goal of its size whose blank is in
/// the same cell, or in a mirror image of it.
#[derive(Clone, Debug)]
pub struct Tables {
    pub(crate) cache: Arc<Cache>,
}

/// The tables for one size and one cell of the goal's blank.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableInfo {
    /// The size, turned to be no wider than tall.
    pub size: Size,
    /// The cell of the goal's blank, mirrored toward the last one.
    pub blank: usize,
    /// What they count as a move.
    pub metric: Metric,
    /// The tiles in each group, such as `7-8`.
    pub partition: String,
    /// The room that they take.
    pub bytes: u64,
    /// The file, unless the tables are kept in memory.
    pub path: Option<PathBuf>,
}

/// Why tables could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The size is too large for tables.
    #[error("there are no tables for {0}: they serve boards of up to {most} cells", most = catalogue::MAX_CELLS)]
    Unsupported(Size),
    /// The size is too large for tables in the multi-tile metric.
    #[error("there are no tables of slides for {0}: they serve boards of up to {most} cells", most = colouring::MAX_CELLS)]
    UnsupportedInSlides(Size),
    /// A limit was hit, or the build was cancelled.
    #[error(transparent)]
    Stopped(#[from] SolveError),
    /// The folder cannot be written to.
    #[error("cannot store tables in {path:?}: {cause}")]
    #[non_exhaustive]
    Store {
        /// The folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl Tables {
    /// Tables that last as long as this value and its clones, and never touch the disk.
    pub fn in_memory() -> Self {
        Self { cache: Arc::new(Cache::new(None)) }
    }

    /// Tables that are cached in a folder, which is created when the first is written.
    ///
    /// Each file is verified before it is used. A small one that is damaged is built again, and a large one is
    /// passed over and listed by [`damaged`](Self::damaged). Files in an earlier format are removed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { cache: Arc::new(Cache::new(Some(folder.into()))) }
    }

    /// Whether there are tables for boards of this size.
    pub fn serve(size: Size) -> bool {
        size.cells() <= catalogue::MAX_CELLS
    }

    /// Whether [`Context::build_tables`] has nothing to add for this goal and memory limit, in single moves.
    pub fn has_strongest(&self, goal: &Board, memory_limit: usize) -> bool {
        let mut stored: Vec<Spec> = self.specs().unwrap_or_default();
        stored.retain(|&spec| !self.cache.is_damaged(spec));
        // A spec that is not even at hand settles the matter if it surely fits, without a closer count.
        let fits =
            |spec: Spec| spec.entries() < memory_limit / 2 || Database::bytes_to_build(spec) <= memory_limit;
        let best =
            specs_for(goal, Metric::Single).into_iter().find(|spec| stored.contains(spec) || fits(*spec));
        best.is_none_or(|spec| stored.contains(&spec))
    }

    /// The tables that are stored, by size.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    pub fn list(&self) -> io::Result<Vec<TableInfo>> {
        Ok(self.specs()?.into_iter().map(|spec| self.info(spec)).collect())
    }

    /// The large tables that searches have found damaged. [`Context::build_tables`] replaces them.
    pub fn damaged(&self) -> Vec<TableInfo> {
        let specs = self.specs().unwrap_or_default().into_iter();
        specs.filter(|&spec| self.cache.is_damaged(spec)).map(|spec| self.info(spec)).collect()
    }

    /// The large tables whose files were in the format of an earlier release, and which searches have therefore
    /// removed. [`Context::build_tables`] makes them again.
    pub fn outdated(&self) -> Vec<TableInfo> {
        self.cache.outdated().into_iter().map(|spec| self.info(spec)).collect()
    }

    /// Deletes all tables, and returns what they were. Other files in the folder stay.
    ///
    /// # Errors
    /// If a file cannot be deleted.
    pub fn clear(&self) -> io::Result<Vec<TableInfo>> {
        let deleted: Vec<TableInfo> = self.list()?;
        self.cache.specs_in_memory().into_iter().for_each(|spec| self.cache.forget(spec));
        for path in deleted.iter().filter_map(|table| table.path.as_ref()) {
            // Another process may have been quicker.
            std::fs::remove_file(path).or_else(|error| if path.exists() { Err(error) } else { Ok(()) })?;
        }
        if let Some(folder) = &self.cache.folder {
            file::remove_partials(folder);
            file::remove_unfinished(folder);
            file::remove_outdated(folder, |_| true);
        }
        Ok(deleted)
    }

    fn specs(&self) -> io::Result<Vec<Spec>> {
        let mut specs: Vec<Spec> = match &self.cache.folder {
            Some(folder) => file::specs_in(folder)?,
            None => self.cache.specs_in_memory(),
        };
        specs.sort_by_key(|spec| (spec.size(), spec.blank(), spec.metric(), spec.entries()));
        Ok(specs)
    }

    fn info(&self, spec: Spec) -> TableInfo {
        TableInfo {
            size: spec.size(),
            blank: spec.blank(),
            metric: spec.metric(),
            partition: spec.label(),
            bytes: self.cache.file_bytes(spec).unwrap_or(spec.bytes() as u64),
            path: self.cache.path(spec),
        }
    }

    fn build(&self, search: &Search<'_>, spec: Spec) -> Result<(), TableError> {
        let cache: &Cache = &self.cache;
        let store_error =
            |cause: io::Error| TableError::Store { path: cache.folder.clone().unwrap_or_default(), cause };
        cache.remove_outdated(&spec.alternatives());
        if let Some(database) = cache.existing(search, spec) {
            return if cache.file_bytes(spec).is_some() && !cache.is_damaged(spec) {
                Ok(())
            } else {
                cache.save(&database).map_err(store_error)
            };
        }
        // Better to learn of a read-only folder before the work than after it.
        cache.folder.as_deref().map(file::create_partial).transpose().map_err(store_error)?;
        let database = Database::build(search, spec)?;
        cache.save(&database).map_err(store_error)?;
        if cache.folder.is_none() {
            cache.keep(database);
        }
        Ok(())
    }
}

impl Context {
    /// Builds the strongest tables for a goal and the metric that the memory limit allows, unless they are there.
    ///
    /// On 4×4 that takes several seconds. It reports [progress](crate::Progress::building_tables), can be
    /// cancelled, and has no time limit unless the context sets one.
    ///
    /// # Errors
    /// If the size has no tables, a limit is hit, or the tables cannot be stored.
    pub fn build_tables(&self, goal: &Board) -> Result<TableInfo, TableError> {
        let (puzzle, counters) = (at_goal(goal), Counters::start(self, self.time_limit.flatten(), 0));
        let search = Search::new(&puzzle, &counters);
        let mut failure = match self.metric {
            Metric::Single => TableError::Unsupported(goal.size()),
            Metric::Multi => TableError::UnsupportedInSlides(goal.size()),
        };
        for spec in specs_for(goal, self.metric) {
            match self.tables.build(&search, spec) {
                Err(error @ TableError::Stopped(SolveError::OutOfMemory { .. })) => failure = error,
                Err(error) => return Err(error),
                Ok(()) => return Ok(self.tables.info(spec)),
            }
        }
        Err(failure)
    }
}

fn at_goal(goal: &Board) -> Puzzle {
    Puzzle::new(goal.clone(), goal.clone()).expect("a board has its own size")
}

/// From the strongest to the weakest.
fn specs_for(goal: &Board, metric: Metric) -> Vec<Spec> {
    let position = Position::of(&at_goal(goal));
    Spec::all_for(&Symmetry::canonical(&position).apply(&position), metric)
}

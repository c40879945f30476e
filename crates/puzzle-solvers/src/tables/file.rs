//! A database on disk: a header, then the entries.
//!
//! The header is `SLIDEPDB`, or `SLIDEMTM` for slides, then little-endian 32-bit words: the version, the width, the height, the
//! blank's home, the cells of each group (padded with zeros), and last the CRC-32 of the entries.
//! The version is a partition's [`Format`](super::partition::Format), or 1 for slides.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use crc32fast::Hasher;
use puzzle_core::{Metric, Size};
use tempfile::NamedTempFile;

use super::database::Database;
use super::plan::Plan;
use crate::board::Spot;
use crate::memory::HUGE_PAGE;
use crate::parallel::{lock, on_threads};

pub(super) const HEADER_BYTES: usize = 64;
const CHECKSUM_AT: usize = HEADER_BYTES - 4;
/// The bytes that a thread takes for the checksum.
const CHECKED_AT_ONCE: usize = 8 << 20;
const PARTIAL_SUFFIX: &str = ".table-partial";
/// An empty partial file younger than this may be one whose writer has yet to lock it.
const LOCKED_WITHIN: Duration = Duration::from_secs(60);

/// A mapped file, and its state when it was verified.
#[derive(Debug)]
pub(super) struct Source {
    file: File,
    verified: (u64, Option<SystemTime>),
}

impl Source {
    fn state(file: &File) -> io::Result<(u64, Option<SystemTime>)> {
        file.metadata().map(|metadata| (metadata.len(), metadata.modified().ok()))
    }

    pub(super) fn is_unchanged(&self) -> bool {
        Self::state(&self.file).is_ok_and(|state| state == self.verified)
    }
}

fn version(plan: Plan) -> u32 {
    if let Plan::Single(partition) = plan { partition.format as u32 } else { 1 }
}

pub(super) fn name(plan: Plan) -> String {
    let (width, height, blank) = (plan.size().width(), plan.size().height(), plan.blank());
    let kind = match plan {
        Plan::Single(partition) => format!("by{}", partition.largest_group),
        Plan::Multi(colouring) => format!("slides{}", colouring.colours),
    };
    format!("{width}x{height}-blank{blank}-{kind}-v{}.table", version(plan))
}

/// The plan whose file has this name.
fn plan_named(file_name: &str) -> Option<Plan> {
    let mut parts = file_name.split('-');
    let size: Size = parts.next()?.parse().ok()?;
    let blank: usize =
        parts.next()?.strip_prefix("blank")?.parse().ok().filter(|&cell| cell < size.cells())?;
    let plans = |&metric: &Metric| Plan::all(size, Spot::of_cell(size, blank), metric);
    Metric::ALL.iter().flat_map(plans).find(|&plan| name(plan) == file_name)
}

/// The header up to its checksum.
fn description(plan: Plan) -> Vec<u8> {
    let shape = [plan.size().width(), plan.size().height(), plan.blank()].map(|n| n as u32);
    let words = [version(plan)].into_iter().chain(shape).chain(plan.groups());
    let mark = if plan.metric() == Metric::Single { b"SLIDEPDB" } else { b"SLIDEMTM" };
    let mut header: Vec<u8> = mark.iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect();
    header.resize(CHECKSUM_AT, 0);
    header
}

/// On a large table it takes as long as a dozen proofs, so threads share it.
fn checksum(entries: &[u8], threads: usize) -> [u8; 4] {
    let mut sums = vec![Hasher::new(); entries.len().div_ceil(CHECKED_AT_ONCE)];
    let threads = threads.min(sums.len());
    let parts = Mutex::new(entries.chunks(CHECKED_AT_ONCE).zip(&mut sums));
    let take = || lock(&parts).next();
    on_threads(threads, |_| std::iter::from_fn(take).for_each(|(part, sum)| sum.update(part)));
    let mut whole = Hasher::new();
    sums.iter().for_each(|sum| whole.combine(sum));
    whole.finalize().to_le_bytes()
}

/// Maps a file and checks every byte of it. One that fails gives [`io::ErrorKind::InvalidData`].
pub(super) fn read(path: &Path, plan: Plan, threads: usize) -> io::Result<Database> {
    let file = File::open(path)?;
    let source = Source { verified: Source::state(&file)?, file };
    let bytes = crate::memory::map(&source.file)?;
    let is_whole: bool = bytes.len() == HEADER_BYTES + plan.bytes()
        && bytes[..CHECKSUM_AT] == description(plan)
        && bytes[CHECKSUM_AT..HEADER_BYTES] == checksum(&bytes[HEADER_BYTES..], threads);
    if is_whole { Ok(Database::new(plan, bytes, source)) } else { Err(io::ErrorKind::InvalidData.into()) }
}

/// A new file in the folder, which is deleted again unless it is renamed.
pub(super) fn create_partial(folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    remove_partials(folder);
    let file = tempfile::Builder::new().suffix(PARTIAL_SUFFIX).tempfile_in(folder)?;
    // Where there are no locks, the file is not taken for abandoned either.
    let _ = file.as_file().lock();
    Ok(file)
}

/// Writes and then renames, so that a reader or a second writer never meets half a table.
pub(super) fn write(folder: &Path, database: &Database) -> io::Result<()> {
    let mut file: NamedTempFile = create_partial(folder)?;
    let checksum: [u8; 4] = crc32fast::hash(database.bytes()).to_le_bytes();
    // Whole huge pages, written at once, let the system cache and map the file in such pages.
    let (first, rest) = database.bytes().split_at(database.bytes().len().min(HUGE_PAGE - HEADER_BYTES));
    file.as_file_mut().write_all(&[&description(database.plan()), checksum.as_slice(), first].concat())?;
    file.as_file_mut().write_all(rest)?;
    let path = folder.join(name(database.plan()));
    match file.persist(&path) {
        // Windows replaces no file that is open, as a quicker writer's may be. That one serves as well.
        Err(refusal) if read(&path, database.plan(), 1).is_err() => Err(refusal.error),
        _ => Ok(()),
    }
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

/// The plans that have a file in the folder.
pub(super) fn plans_in(folder: &Path) -> io::Result<Vec<Plan>> {
    Ok(paths_in(folder)?.iter().filter_map(|path| plan_named(path.file_name()?.to_str()?)).collect())
}

/// Tidies up after interrupted writes, as far as it can. A write that is under way holds a lock on its file.
pub(super) fn remove_partials(folder: &Path) {
    let is_abandoned = |file: File| {
        let is_old = |time: SystemTime| time.elapsed().is_ok_and(|age| age >= LOCKED_WITHIN);
        Source::state(&file).is_ok_and(|(bytes, time)| bytes > 0 || time.is_some_and(is_old))
            && file.try_lock().is_ok()
    };
    for path in paths_in(folder).unwrap_or_default() {
        if path.to_string_lossy().ends_with(PARTIAL_SUFFIX)
            && path.is_file()
            && File::open(&path).is_ok_and(is_abandoned)
        {
            let _ = fs::remove_file(&path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_checksum_is_that_of_the_whole() {
        let bytes: Vec<u8> = (0..2 * CHECKED_AT_ONCE + 5).map(|at| (at % 251) as u8).collect();
        for threads in [1, 2, 9] {
            assert_eq!(checksum(&bytes, threads), crc32fast::hash(&bytes).to_le_bytes());
        }
    }

    #[test]
    fn a_table_may_be_written_while_its_file_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let context = crate::Context::new().with_tables(crate::Tables::at(folder.path()));
        let built = context.build_tables(&puzzle_core::Board::standard(Size::new(2, 3).unwrap())).unwrap();
        let (path, plan) = (built.path.unwrap(), plans_in(folder.path()).unwrap()[0]);
        let in_use = read(&path, plan, 1).unwrap();

        write(folder.path(), &in_use).unwrap();
        assert_eq!(read(&path, plan, 1).unwrap().bytes(), in_use.bytes());
        assert_eq!(paths_in(folder.path()).unwrap(), [path]);
    }

    #[test]
    fn clearing_spares_a_write_that_is_under_way() {
        let folder = tempfile::tempdir().unwrap();
        let mut under_way = create_partial(folder.path()).unwrap();
        under_way.write_all(b"half").unwrap();
        let abandoned = folder.path().join(format!("old{PARTIAL_SUFFIX}"));
        fs::write(&abandoned, "half").unwrap();

        crate::Tables::at(folder.path()).clear().unwrap();
        assert!(under_way.path().exists() && !abandoned.exists());
    }
}

//! A database on disk: a header, then the entries.
//!
//! The header is `SLIDEPDB`, or `SLIDEMTM` for slides, then little-endian 32-bit words: the version, the width,
//! the height, the blank's home, the cells of each group (padded with zeros), and last the CRC-32 of the entries.
//! There are nine words for groups, and further groups are mixed into them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use crc32fast::Hasher;
use puzzle_core::{Metric, Size};
use tempfile::NamedTempFile;

use super::{Database, Spec};
use crate::board::Spot;
use crate::platform::memory::HUGE_PAGE;
use crate::platform::threads::{lock, on_threads};

pub(super) const HEADER_BYTES: usize = 64;
const CHECKSUM_AT: usize = HEADER_BYTES - 4;
/// The bytes that a thread takes for the checksum.
const CHECKED_AT_ONCE: usize = 8 << 20;
/// After a database's name: the file has only its first tables.
const UNFINISHED_SUFFIX: &str = "-unfinished";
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

fn version(spec: Spec) -> u32 {
    if spec.metric() == Metric::Single { 3 } else { 1 }
}

pub(super) fn name(spec: Spec) -> String {
    format!("{}-v{}.table", stem(spec), version(spec))
}

fn stem(spec: Spec) -> String {
    let (width, height, blank) = (spec.size().width(), spec.size().height(), spec.blank());
    let kind = match spec {
        Spec::Additive(catalogue) if catalogue.base_count == 1 => format!("by{}", catalogue.largest_group),
        Spec::Additive(catalogue) => format!("by{}x{}", catalogue.largest_group, catalogue.base_count),
        Spec::MultiTile(colouring) => format!("slides{}", colouring.colours),
    };
    format!("{width}x{height}-blank{blank}-{kind}")
}

/// The database that a file is named after, and the version of its format.
fn identify(path: &Path) -> Option<(Spec, u32)> {
    let (named, version) = path.file_name()?.to_str()?.strip_suffix(".table")?.rsplit_once("-v")?;
    let mut parts = named.split('-');
    let size: Size = parts.next()?.parse().ok()?;
    let blank: usize =
        parts.next()?.strip_prefix("blank")?.parse().ok().filter(|&cell| cell < size.cells())?;
    let specs = |&metric: &Metric| Spec::all(size, Spot::of_cell(size, blank), metric);
    Metric::ALL.iter().flat_map(specs).find(|&spec| stem(spec) == named).zip(version.parse().ok())
}

/// The header up to its checksum.
fn description(spec: Spec) -> Vec<u8> {
    let shape = [spec.size().width(), spec.size().height(), spec.blank()].map(|n| n as u32);
    let mut groups: [u32; 9] = [0; _];
    for (place, group) in (0..groups.len()).cycle().zip(spec.groups()) {
        groups[place] = groups[place].rotate_left(7) ^ group;
    }
    let words = [version(spec)].into_iter().chain(shape).chain(groups);
    let mark = if spec.metric() == Metric::Single { b"SLIDEPDB" } else { b"SLIDEMTM" };
    mark.iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect()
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

fn is_sound(bytes: &[u8], spec: Spec, threads: usize) -> bool {
    let is_header_of = |(header, entries): (&[u8], &[u8])| {
        header[..CHECKSUM_AT] == description(spec) && header[CHECKSUM_AT..] == checksum(entries, threads)
    };
    bytes.split_at_checked(HEADER_BYTES).is_some_and(is_header_of)
}

/// Maps a file and checks every byte of it. One that fails gives [`io::ErrorKind::InvalidData`].
pub(super) fn read(path: &Path, spec: Spec, threads: usize) -> io::Result<Database> {
    let file = File::open(path)?;
    let source = Source { verified: Source::state(&file)?, file };
    let bytes = crate::platform::storage::map(&source.file)?;
    let is_whole = bytes.len() == HEADER_BYTES + spec.bytes() && is_sound(&bytes, spec, threads);
    if is_whole { Ok(Database::new(spec, bytes, source)) } else { Err(io::ErrorKind::InvalidData.into()) }
}

/// A new file in the folder, which is deleted again unless it is renamed.
pub(super) fn create_partial(folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    remove_partials(folder);
    let mut builder = tempfile::Builder::new();
    // Read-only, since copying over a mapped file would end the search that reads it. Windows forbids that anyway.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o444));
    let file = builder.suffix(PARTIAL_SUFFIX).tempfile_in(folder)?;
    // Where there are no locks, the file is not taken for abandoned either.
    let _ = file.as_file().lock();
    Ok(file)
}

fn partial_with(folder: &Path, spec: Spec, entries: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = create_partial(folder)?;
    // Whole huge pages, written at once, let the system cache and map the file in such pages.
    let (first, rest) = entries.split_at(entries.len().min(HUGE_PAGE - HEADER_BYTES));
    file.as_file_mut().write_all(&[&description(spec), checksum(entries, 1).as_slice(), first].concat())?;
    file.as_file_mut().write_all(rest)?;
    Ok(file)
}

/// Writes and then renames, so that a reader or a second writer never meets half a table.
pub(super) fn write(folder: &Path, database: &Database) -> io::Result<()> {
    let (spec, path) = (database.spec(), folder.join(name(database.spec())));
    let _ = fs::remove_file(unfinished_path(folder, spec));
    match partial_with(folder, spec, database.bytes())?.persist(&path) {
        // Windows replaces no file that is open, as a quicker writer's may be. That one serves as well.
        Err(refusal) if read(&path, spec, 1).is_err() => Err(refusal.error),
        _ => Ok(()),
    }
}

fn unfinished_path(folder: &Path, spec: Spec) -> PathBuf {
    folder.join(name(spec) + UNFINISHED_SUFFIX)
}

/// The tables that a build had finished when it was stopped.
pub(super) fn read_unfinished(folder: &Path, spec: Spec) -> Option<Vec<u8>> {
    let mut bytes = fs::read(unfinished_path(folder, spec)).ok()?;
    is_sound(&bytes, spec, 1).then(|| bytes.split_off(HEADER_BYTES))
}

pub(super) fn write_unfinished(folder: &Path, spec: Spec, finished: &[u8]) -> io::Result<()> {
    partial_with(folder, spec, finished)?.persist(unfinished_path(folder, spec))?;
    Ok(())
}

pub(super) fn remove_unfinished(folder: &Path) {
    for path in paths_in(folder).unwrap_or_default() {
        if path.to_str().and_then(|path| identify(Path::new(path.strip_suffix(UNFINISHED_SUFFIX)?))).is_some()
        {
            let _ = fs::remove_file(path);
        }
    }
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

/// The specs that have a file in the folder.
pub(super) fn specs_in(folder: &Path) -> io::Result<Vec<Spec>> {
    let named = paths_in(folder)?.into_iter().filter_map(|path| identify(&path));
    Ok(named.filter(|&(spec, found)| found == version(spec)).map(|(spec, _)| spec).collect())
}

/// Removes, as far as it can, the files that earlier releases wrote for the `wanted` databases, and lists those.
pub(super) fn remove_outdated(folder: &Path, wanted: impl Fn(Spec) -> bool) -> Vec<Spec> {
    let remove = |path: PathBuf| {
        let (spec, _) = identify(&path).filter(|&(spec, found)| found < version(spec) && wanted(spec))?;
        fs::remove_file(path).ok().and(Some(spec))
    };
    paths_in(folder).unwrap_or_default().into_iter().filter_map(remove).collect()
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
        let (path, spec) = (built.path.unwrap(), specs_in(folder.path()).unwrap()[0]);
        let in_use = read(&path, spec, 1).unwrap();

        write(folder.path(), &in_use).unwrap();
        assert_eq!(read(&path, spec, 1).unwrap().bytes(), in_use.bytes());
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

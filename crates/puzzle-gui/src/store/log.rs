//! `solves.jsonl`: an answer file with a line for each finished game. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use puzzle_core::play::Variant;
use puzzle_core::{Metric, Size};

use super::file::Folder;
use super::{Score, Solve, Source, millis};
use crate::i18n::{Key, Phrase, phrase};

const FILE: &str = "solves.jsonl";
/// Room for the longest game on the largest board. A longer line is damage.
const MAX_LINE_BYTES: u64 = 256 << 20;

/// Seconds since 1970, and milliseconds.
pub type SolveId = (i64, u64);

/// What a list shows of a solve, and where in the log the rest is.
#[derive(Clone, Debug)]
pub struct Logged {
    pub date: DateTime<FixedOffset>,
    pub source: Source,
    pub variant: Option<Variant>,
    pub is_helped: bool,
    pub score: Option<Score>,
    pub size: Size,
    pub time: Duration,
    /// In the metric that the log was listed in.
    pub length: usize,
    offset: u64,
}

/// A way to the log, for any thread.
#[derive(Clone)]
pub struct Log {
    folder: PathBuf,
    added: Sender<Solve>,
    /// The solves that were added, and the lines of those that could not be written yet.
    unwritten: Arc<Mutex<(Receiver<Solve>, Vec<String>)>>,
}

impl Logged {
    /// What the records know it by once it is struck out: when it ended, and how long it took.
    pub fn id(&self) -> SolveId {
        (self.date.timestamp(), millis(self.time))
    }
}

impl Log {
    pub(super) fn new(folder: PathBuf) -> Self {
        let (added, waiting) = mpsc::channel();
        Self { folder, added, unwritten: Arc::new(Mutex::new((waiting, Vec::new()))) }
    }

    /// Never waits. The solve is written with the store's next save, or before the log is next listed.
    pub fn add(&self, solve: Solve) {
        self.added.send(solve).expect("the log holds its own receiver");
    }

    pub(super) fn flush(&self) -> Result<(), Phrase> {
        let (waiting, lines) = &mut *self.unwritten.lock().unwrap_or_else(PoisonError::into_inner);
        lines.extend(waiting.try_iter().map(|solve| solve.to_line()));
        if lines.is_empty() {
            return Ok(());
        }
        self.append(lines).map_err(|cause| phrase!(CannotSave, folder = self.folder.as_path(), cause = cause))
    }

    /// Takes out each line that it has written.
    fn append(&self, lines: &mut Vec<String>) -> Result<(), Phrase> {
        fs::create_dir_all(&self.folder)?;
        let _lock = Folder::new(self.folder.clone()).lock(FILE)?;
        let mut file = File::options().read(true).append(true).create(true).open(self.folder.join(FILE))?;
        // A line that a kill has torn must not spoil the next.
        if !ends_with_a_line(&mut file)? {
            file.write_all(b"\n")?;
        }
        while let Some(line) = lines.first() {
            file.write_all(line.as_bytes())?;
            lines.remove(0);
        }
        Ok(file.sync_all()?)
    }

    /// Every solve, the oldest first, and the number of lines that are none. It ends early once `is_wanted` fails.
    pub fn list(&self, metric: Metric, is_wanted: impl Fn() -> bool) -> Result<(Vec<Logged>, usize), Phrase> {
        // If this fails, so does the store's own try, which reports it.
        let _ = self.flush();
        let (mut solves, mut skipped, mut offset, mut line) = (Vec::new(), 0, 0, Vec::new());
        let Some(mut reader) = self.reader()? else { return Ok((solves, skipped)) };
        while is_wanted() && read_line(&mut reader, &mut line)? {
            match Solve::from_line(&line) {
                Some(solve) => solves.push(Logged {
                    score: solve.score(),
                    size: solve.size(),
                    time: solve.time(),
                    length: solve.length(metric),
                    date: solve.date,
                    source: solve.source,
                    variant: solve.variant,
                    is_helped: solve.is_helped,
                    offset,
                }),
                None => skipped += usize::from(!line.trim_ascii().is_empty()),
            }
            offset += line.len() as u64;
        }
        Ok((solves, skipped))
    }

    /// The latest solve. It reads only the end of the file.
    pub fn last(&self) -> Option<Solve> {
        let _ = self.flush();
        let (mut reader, mut wanted) = (self.reader().ok()??, 1 << 16);
        let length: u64 = reader.seek(SeekFrom::End(0)).ok()?;
        loop {
            let mut tail = Vec::new();
            reader.seek(SeekFrom::Start(length.saturating_sub(wanted))).ok()?;
            reader.by_ref().take(wanted).read_to_end(&mut tail).ok()?;
            let last = tail.rsplit(|&byte| byte == b'\n').find_map(Solve::from_line);
            if last.is_some() || wanted >= length.min(MAX_LINE_BYTES) {
                return last;
            }
            wanted *= 8;
        }
    }

    pub fn read(&self, logged: &Logged) -> Result<Solve, Phrase> {
        let (mut reader, mut line) = (self.reader()?.ok_or(Key::NotFound)?, Vec::new());
        reader.seek(SeekFrom::Start(logged.offset))?;
        read_line(&mut reader, &mut line)?;
        Solve::from_line(&line).filter(|solve| solve.date == logged.date).ok_or(Key::LogChanged.into())
    }

    /// `None` if there is no log yet.
    fn reader(&self) -> Result<Option<BufReader<File>>, Phrase> {
        let path = self.folder.join(FILE);
        match fs::metadata(&path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Ok(metadata) if !metadata.is_file() => Err(Key::NotAFile.into()),
            _ => Ok(Some(BufReader::new(File::open(path)?))),
        }
    }
}

fn ends_with_a_line(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last == [b'\n'])
}

/// Says whether there was one.
fn read_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(reader.take(MAX_LINE_BYTES).read_until(b'\n', line)? > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/solves-v1.jsonl");

    fn fixture() -> Vec<Solve> {
        FIXTURE.lines().map(|line| Solve::from_line(line.as_bytes()).unwrap()).collect()
    }

    fn solves(log: &Log) -> (Vec<Solve>, usize) {
        let (listed, skipped) = log.list(Metric::Single, || true).unwrap();
        (listed.iter().map(|logged| log.read(logged).unwrap()).collect(), skipped)
    }

    #[test]
    fn lines_of_version_1_open_and_are_written_alike() {
        let solves = fixture();
        assert_eq!((solves[0].time().as_millis(), solves[0].date.timestamp()), (2750, 1_798_200_000));
        assert_eq!((&solves[1].source, solves[1].is_helped), (&Source::Level("我的".to_owned()), true));
        assert_eq!(solves.iter().map(Solve::to_line).collect::<String>(), FIXTURE.replace('\r', ""));
    }

    #[test]
    fn lines_of_version_2_open_and_are_written_alike() {
        let fixture = include_str!("../../tests/fixtures/solves-v2.jsonl");
        let solves: Vec<_> = fixture.lines().map(|line| Solve::from_line(line.as_bytes()).unwrap()).collect();
        let read: Vec<_> =
            solves.iter().map(|it| (it.variant.unwrap(), it.boards.len(), it.time().as_millis())).collect();
        assert_eq!(read, [(Variant::Relay, 2, 1100), (Variant::FirstRow, 1, 300)]);
        assert_eq!(solves.iter().map(Solve::to_line).collect::<String>(), fixture.replace('\r', ""));
    }

    #[test]
    fn the_last_solve_is_found_behind_any_amount_of_damage() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log::new(folder.path().to_owned());
        assert_eq!(log.last(), None);
        fs::write(folder.path().join(FILE), FIXTURE.to_owned() + &"torn\n".repeat(30_000)).unwrap();
        assert_eq!(log.last(), fixture().pop());
    }

    #[test]
    fn a_log_that_was_cut_at_any_byte_loses_only_its_torn_line() {
        let (folder, all) = (tempfile::tempdir().unwrap(), fixture());
        let (log, text) = (Log::new(folder.path().to_owned()), all[0].to_line() + &all[1].to_line());
        for cut in all[0].to_line().len()..text.len() - 1 {
            fs::write(folder.path().join(FILE), &text.as_bytes()[..cut]).unwrap();
            log.add(all[2].clone());
            assert_eq!(solves(&log).0, [all[0].clone(), all[2].clone()], "{cut}");
        }
    }

    #[test]
    fn a_damaged_or_newer_line_spoils_no_other_and_is_kept() {
        let (folder, good) = (tempfile::tempdir().unwrap(), fixture()[0].to_line());
        let faults =
            [("\"version\":1", "\"version\":2"), ("UU", "DD"), ("[0,", "["), ("2750", "1"), ("{", "\0")];
        let bad = faults.map(|(from, to)| good.replacen(from, to, 1)).concat();
        let text = format!("\u{FEFF}{good}{bad}\n{good}").replace('\n', "\r\n");
        fs::write(folder.path().join(FILE), &text).unwrap();
        let log = Log::new(folder.path().to_owned());
        log.add(fixture().remove(0));
        assert_eq!(solves(&log), (vec![fixture().remove(0); 3], faults.len()));
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), text + &good);
    }

    #[test]
    fn copies_that_write_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let log = || Log::new(folder.path().to_owned());
        std::thread::scope(|scope| {
            for (solve, log) in fixture().into_iter().map(|solve| (solve, log())) {
                scope.spawn(move || {
                    for _ in 0..10 {
                        log.add(solve.clone());
                        while log.flush().is_err() {}
                    }
                });
            }
        });
        let (solves, skipped) = solves(&log());
        assert_eq!((solves.len(), skipped), (10 * fixture().len(), 0));
    }

    #[test]
    fn a_solve_that_cannot_be_written_waits_until_it_can() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log::new(folder.path().to_owned());
        fs::create_dir(folder.path().join(FILE)).unwrap();
        log.add(fixture().remove(0));
        assert_eq!(log.flush().unwrap_err().key, Key::CannotSave);
        fs::remove_dir(folder.path().join(FILE)).unwrap();
        assert_eq!(solves(&log).0, fixture()[..1]);
    }
}

//! No change to a cached table gives a wrong answer.

#![no_main]

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use puzzle_core::Puzzle;
use puzzle_solvers::{Context, Solver, Strategy, Tables};
use tempfile::TempDir;

/// The hardest 3×2 board. Its table is small, so a rebuild is quick.
const BOARD: &str = "4 5 0/1 2 3";
const SHORTEST: usize = 21;

struct Cache {
    folder: TempDir,
    puzzle: Puzzle,
    path: PathBuf,
    sound: Vec<u8>,
}

static CACHE: LazyLock<Cache> = LazyLock::new(|| {
    let folder: TempDir = tempfile::tempdir().expect("a temporary folder");
    let puzzle = Puzzle::standard(BOARD.parse().expect("a board"));
    let table = Context::new().with_tables(Tables::at(folder.path())).build_tables(puzzle.goal());
    let path: PathBuf = table.expect("3×2 has tables").path.expect("they are stored");
    Cache { sound: fs::read(&path).expect("the table"), folder, puzzle, path }
});

// The bytes flip bits from the start of the file, so that small inputs give nearly sound headers.
libfuzzer_sys::fuzz_target!(|input: (Option<u16>, &[u8])| {
    let (length, flips) = input;
    let mut bytes: Vec<u8> = CACHE.sound.clone();
    bytes.iter_mut().zip(flips).for_each(|(byte, flip)| *byte ^= flip);
    bytes.resize(length.map_or(bytes.len(), usize::from), 0);
    // The file is read-only, and an earlier run may have removed it.
    let _ = fs::remove_file(&CACHE.path);
    fs::write(&CACHE.path, bytes).expect("the folder takes writes");

    let tables = Tables::at(CACHE.folder.path());
    tables.list().expect("a damaged file does not spoil the list");
    let solution =
        Strategy::Optimal.solve(&CACHE.puzzle, &Context::new().with_threads(1).with_tables(tables));
    assert_eq!(solution.map(|solution| solution.length()), Ok(SHORTEST));
});

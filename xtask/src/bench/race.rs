//! Racing slidy, another exact 4×4 solver. It is run as a program, and only if it is installed.

use std::io::{ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use puzzle_core::notation::Notation;
use puzzle_core::{Board, Puzzle, Size};
use puzzle_solvers::{Context, Solver, Strategy, Tables};

use super::report::{table, time};
use super::sets::BoardSet;

pub const RANDOM_BOARDS: usize = 100;

/// The lengths found, and the time for all of them.
pub type Lap = (Vec<usize>, Duration);

pub fn can_run(set: &BoardSet) -> bool {
    *set.puzzles[0].goal() == Board::standard(Size::default())
}

/// A table of the times, or `None` without slidy. Everyone starts from an empty cache, on one thread.
pub fn run(puzzles: &[Puzzle]) -> Result<Option<String>> {
    let scratch = tempfile::tempdir()?;
    let Some((shortest, theirs)) = slidy(puzzles, &[], scratch.path())? else {
        eprintln!("slidy is not installed, so there is no race");
        return Ok(None);
    };
    let context =
        || Context::new().with_time_limit(None).with_tables(Tables::at(scratch.path().join("tables")));
    let cold: Lap = optimal(puzzles, &context().with_threads(1))?;
    let started = Instant::now();
    context().build_tables(puzzles[0].goal())?;
    let building: Duration = started.elapsed();
    let warm: Lap = optimal(puzzles, &context().with_threads(1))?;
    ensure!(cold.0 == shortest && warm.0 == shortest, "slidy and optimal disagree on a shortest length");

    let line = |(name, ours): (&str, Duration)| {
        [name.into(), time(ours), format!("{:.1}", theirs.div_duration_f64(ours))]
    };
    let laps = [("slidy", theirs), ("optimal, no tables at first", cold.1), ("optimal, 7-8 tables", warm.1)];
    let title: String = format!("{} boards of 4x4, one thread", puzzles.len());
    let table: String = table([&title, "time", "× slidy's speed"], 1, laps.map(line).into());
    Ok(Some(format!("{table}\nBuilding the 7-8 tables on all threads took {}.\n", time(building))))
}

fn optimal(puzzles: &[Puzzle], context: &Context) -> Result<Lap> {
    let started = Instant::now();
    let length = |puzzle: &Puzzle| Ok(Strategy::Optimal.solve(puzzle, context)?.length());
    Ok((puzzles.iter().map(length).collect::<Result<_>>()?, started.elapsed()))
}

/// `None` if it is not installed.
pub fn slidy(puzzles: &[Puzzle], options: &[&str], scratch: &Path) -> Result<Option<Lap>> {
    let mut input = tempfile::tempfile()?;
    puzzles.iter().try_for_each(|puzzle| writeln!(input, "{}", puzzle.start()))?;
    input.rewind()?;
    let started = Instant::now();
    let output: Output = match Command::new("slidy")
        .arg("solve")
        .args(options)
        .env("XDG_CACHE_HOME", scratch)
        .stdin(input)
        .output()
    {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        output => output?,
    };
    let elapsed: Duration = started.elapsed();
    ensure!(output.status.success(), "slidy failed: {:?}", String::from_utf8_lossy(&output.stderr));
    let answers: String = String::from_utf8(output.stdout)?;
    let length = |(moves, puzzle): (&str, &Puzzle)| Ok(Notation::Tile.read(moves, puzzle.start())?.len());
    Ok(Some((answers.lines().zip(puzzles).map(length).collect::<Result<_>>()?, elapsed)))
}

//! The boards to be solved.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use puzzle_core::files::{open_boards, read_goal};
use puzzle_core::notation::{GoalChoice, Reader, printable};
use puzzle_core::{Board, Puzzle, Scrambler, Size};

use super::Bench;

/// Solvable puzzles of one size. There is at least one.
pub struct BoardSet {
    pub name: String,
    pub size: Size,
    pub puzzles: Vec<Puzzle>,
}

pub fn chosen(options: &Bench) -> Result<Vec<BoardSet>> {
    let goal: GoalChoice = read_goal(&options.goal, None)?;
    let count: Option<usize> = options.count.map(|count| count as usize);
    match &options.file {
        Some(path) => from_file(path, &goal, count.unwrap_or(usize::MAX)),
        None => {
            let set = |&size: &Size| {
                Ok(random(goal.board(size)?, count.unwrap_or(default_count(size)), options.seed))
            };
            options.sizes.iter().map(set).collect()
        }
    }
}

/// So many that the whole run takes about two minutes.
fn default_count(size: Size) -> usize {
    match size.cells() {
        ..=12 => 20,
        13..=16 => 8,
        17..=25 => 4,
        26..=400 => 3,
        _ => 2,
    }
}

pub fn random(goal: Board, count: usize, seed: u64) -> BoardSet {
    let size: Size = goal.size();
    let mut scrambler = Scrambler::new(goal, seed);
    BoardSet { name: size.to_string(), size, puzzles: (0..count).map(|_| scrambler.shuffle()).collect() }
}

fn from_file(path: &Path, goal: &GoalChoice, most: usize) -> Result<Vec<BoardSet>> {
    let mut by_size: BTreeMap<Size, Vec<Puzzle>> = BTreeMap::new();
    for (index, board) in Reader::new(open_boards(path)?).take(most).enumerate() {
        let puzzle: Puzzle = goal.puzzle(board.with_context(|| format!("cannot read {path:?}"))?)?;
        ensure!(puzzle.is_solvable(), "board {} of {path:?} cannot reach the goal; see --goal", index + 1);
        by_size.entry(puzzle.size()).or_default().push(puzzle);
    }
    let file: String = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    // The size comes first, so that a spreadsheet never takes the name for a formula.
    Ok(by_size
        .into_iter()
        .map(|(size, puzzles)| BoardSet { name: format!("{size} in {file}"), size, puzzles })
        .collect())
}

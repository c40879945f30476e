//! A proof for a goal that few boards meet: IDA* on each, always on the one whose bound is lowest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use puzzle_core::{Direction, PatternPuzzle, Puzzle, Size};

use crate::ida::Ida;
use crate::pdb::LoadPolicy;
use crate::search::Findings;
use crate::{Search, SolveError};

/// With more boards than this, one search over classes is sooner done than one for each.
pub(super) fn most_boards(size: Size) -> usize {
    match size.cells() {
        ..=9 => 0,
        cells => 16_384 / cells,
    }
}

/// The boards that meet the goal and can be reached, unless more than `most` meet it.
pub(super) fn reachable(puzzle: &PatternPuzzle, most: usize) -> Option<Vec<Puzzle>> {
    let mut boards: Vec<Puzzle> = puzzle.to_each_board().take(most + 1).collect();
    (boards.len() <= most).then(|| {
        boards.retain(Puzzle::is_solvable);
        boards
    })
}

pub(super) fn shortest(search: &Search<'_>, boards: &[Puzzle]) -> Result<Vec<Direction>, SolveError> {
    let findings: Vec<Findings> =
        boards.iter().map(|board| Findings::at_first(board, search.metric())).collect();
    let aimed: Vec<Search<'_>> =
        boards.iter().zip(&findings).map(|(board, found)| search.aimed_at(board, found)).collect();
    let mut proofs: Vec<Ida> = aimed.iter().map(Ida::new).collect();
    let mut waiting: BinaryHeap<_> = aimed.iter().map(Search::lower_bound).zip(0..).map(Reverse).collect();
    loop {
        let Reverse((bound, board)) = waiting.pop().expect("some board can be reached");
        search.prove_in_metric(bound);
        if let Some(moves) = search.is_settled().then(|| search.best_moves()).flatten() {
            return Ok(moves);
        }
        search.checkpoint(0)?;
        proofs[board].stop_above(bound);
        if let Some(moves) = proofs[board].run(&aimed[board], LoadPolicy::LoadOrBuild)? {
            return Ok(moves);
        }
        waiting.push(Reverse((aimed[board].lower_bound(), board)));
    }
}

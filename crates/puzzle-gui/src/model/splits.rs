//! What each part of a solve took.

use std::time::Duration;

use puzzle_core::Metric;
use puzzle_core::play::Division;

use crate::i18n::{Phrase, phrase};
use crate::store::Solve;

pub struct Split {
    pub name: Phrase,
    pub time: Duration,
    pub moves: usize,
}

/// The boards of a series, or else the rows or fringes of the one board. Practice is a single part, and has none.
pub fn splits(solve: &Solve, division: Division, metric: Metric) -> Vec<Split> {
    let [board] = &solve.boards[..] else {
        let boards = (1_usize..).zip(&solve.boards).map(|(number, board)| Split {
            name: phrase!(SplitBoard, number = number, size = board.puzzle().size()),
            time: board.time(),
            moves: metric.length(board.moves()),
        });
        return boards.collect();
    };
    let parts = if solve.is_practice() { Vec::new() } else { board.splits(division) };
    let name = |number: usize| match division {
        _ if number == parts.len() => phrase!(SplitRest),
        Division::Rows => phrase!(SplitRow, number = number),
        _ => phrase!(SplitFringe, number = number),
    };
    let splits = (1..).zip(&parts).map(|(number, part)| Split {
        name: name(number),
        time: part.time,
        moves: metric.length(&board.moves()[part.moves.clone()]),
    });
    splits.collect()
}

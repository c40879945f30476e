//! The stages of the human method, in words.

use std::io::{self, Write};

use puzzle_core::notation::Notation;
use puzzle_core::{Puzzle, Size, Tile};
use puzzle_solvers::{Line, Manoeuvre, Stage, Stages};
use serde::{Serialize, Serializer};

use super::moves::letters;
use super::text::Block;
use crate::answer::Outcome;
use crate::exit;

/// The stages are made again as they are printed: those of a large board would not fit beside its solution.
pub struct Explanation(Puzzle);

#[derive(Serialize)]
struct Entry {
    text: String,
    tiles: Vec<Tile>,
    moves: String,
}

impl Explanation {
    pub fn of(outcome: &Outcome) -> Option<Self> {
        outcome.moves().and(outcome.searched_puzzle()).map(Self)
    }

    fn stages(&self) -> impl Iterator<Item = Stage> {
        Stages::new(&self.0).into_iter().flatten().take_while(|_| exit::stopped().is_none())
    }

    pub fn print(&self, block: &mut Block<'_>, notation: Notation) -> io::Result<()> {
        let (mut board, mut line) = (self.0.start().clone(), None);
        for (number, stage) in (1_usize..).zip(self.stages()) {
            if line.replace(stage.line) != Some(stage.line) {
                writeln!(block.sink)?;
            }
            block.prose(&format!("Stage {number}"), &words(&stage, board.size()))?;
            block.prose("", &notation.write(&stage.moves, &board).map_err(io::Error::other)?)?;
            board = board.after(&stage.moves).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.stages().map(|stage| Entry {
            text: words(&stage, self.0.size()),
            moves: letters(&stage.moves),
            tiles: stage.settled,
        }))
    }
}

fn words(stage: &Stage, size: Size) -> String {
    let (tiles, partner) = (listed(&stage.tiles), stage.partner.unwrap_or_default());
    let line = match stage.line {
        Some(Line::Row(y)) => format!("row {}", y + 1),
        Some(Line::Column(x)) => format!("column {}", x + 1),
        None => "the last square".to_owned(),
    };
    let (x, y) = size.position(stage.cells[0]);
    match stage.manoeuvre {
        Manoeuvre::Park => format!("Park {tiles} at the end of {line}, where {partner} will go."),
        Manoeuvre::Follow => format!("Walk {tiles} next to the parked {partner}, just outside {line}."),
        Manoeuvre::Turn => format!("Take the blank to the open cell of {line}, and turn {tiles} in."),
        Manoeuvre::Escape => format!(
            "{tiles} is trapped: turning cannot put it after {partner}. Take it two cells out of {line}."
        ),
        Manoeuvre::LastSquare => {
            let mut in_order = stage.tiles.clone();
            in_order.sort_unstable();
            format!("Turn {} round {line} until they are in place.", listed(&in_order))
        }
        Manoeuvre::SlideBack => format!("Slide {tiles} home, which takes the blank toward its own cell."),
        _ => format!("Walk {tiles} to row {}, column {}.", y + 1, x + 1),
    }
}

fn listed(tiles: &[Tile]) -> String {
    let numbers: Vec<_> = tiles.iter().map(Tile::to_string).collect();
    match numbers.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => numbers.concat(),
    }
}

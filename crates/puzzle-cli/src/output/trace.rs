//! The first expansions of a search, found by stepping it again, so that the search itself pays nothing.

use std::collections::HashMap;
use std::io::{self, Write};

use puzzle_core::{Board, Puzzle};
use puzzle_solvers::{Stepper, Textbook};
use serde::{Serialize, Serializer};

use super::table::{self, Column, Column::Left, Column::Right};
use super::text::{Block, abridged};
use crate::answer::Outcome;
use crate::exit;

pub struct Trace {
    search: Textbook,
    puzzle: Puzzle,
    length: usize,
}

#[derive(Serialize)]
struct Entry {
    board: Board,
    g: usize,
    h: usize,
    /// Its place in the trace.
    parent: Option<usize>,
}

impl Trace {
    /// It goes no farther than the search did, and so keeps to the same limits.
    pub fn of(outcome: &Outcome, most: usize) -> Option<Self> {
        let (method, stats) = outcome.search()?;
        let length = most.min(usize::try_from(stats.nodes).unwrap_or(usize::MAX));
        Some(Self { search: method.textbook?, puzzle: outcome.searched_puzzle()?, length })
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let (mut stepper, mut places) =
            (Stepper::new(self.search, &self.puzzle, usize::MAX).ok(), HashMap::new());
        (0..self.length).take_while(|_| exit::stopped().is_none()).map_while(move |place| {
            let node = stepper.as_mut()?.step().ok()??.node;
            places.insert(node.id, place);
            Some(Entry { board: node.board, g: node.g, h: node.h, parent: node.parent.map(|id| places[&id]) })
        })
    }

    pub fn print(&self, block: &mut Block<'_>) -> io::Result<()> {
        const COLUMNS: [Column; 6] = [
            Right("Step", 6),
            Right("Parent", 6),
            Right("g", 3),
            Right("h", 3),
            Right("g+h", 3),
            Left("Board", 0),
        ];
        writeln!(block.sink, "\n{}", block.output.table(&COLUMNS, []))?;
        for (place, Entry { board, g, h, parent }) in self.entries().enumerate() {
            let parent = parent.map_or_else(|| "-".to_owned(), |parent| parent.to_string());
            let [place, g, h, f] = [place, g, h, g + h].map(|number| number.to_string());
            writeln!(
                block.sink,
                "{}",
                table::rows(&COLUMNS, [vec![place, parent, g, h, f, abridged(&board, board.size())]])
            )?;
        }
        Ok(())
    }
}

impl Serialize for Trace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
}

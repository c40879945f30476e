//! Prints the answers of a run in the form asked for, and keeps its exit code.

use puzzle_core::notation::Notation;

use super::Output;
use super::json::Record;
use super::text::Block;
use crate::answer::{Answer, Outcome};
use crate::exit::Exit;

pub struct Report<'a> {
    output: &'a Output,
    json: bool,
    notation: Notation,
    steps: bool,
    exit: Exit,
}

impl<'a> Report<'a> {
    pub fn new(output: &'a Output, json: bool) -> Self {
        Self { output, json, notation: Notation::default(), steps: false, exit: Exit::Done }
    }

    /// Sets how moves are written, and whether the board after each is too.
    pub fn with_moves(self, notation: Notation, steps: bool) -> Self {
        Self { notation, steps, ..self }
    }

    pub fn print(&mut self, answer: &Answer) {
        let outcome: &Outcome = &answer.outcome;
        self.exit = self.exit.max(outcome.exit());
        match outcome.puzzle() {
            _ if self.json => self.output.json(&Record::new(answer, self.steps)),
            None => self.output.error(outcome.message().unwrap_or_default()),
            Some(puzzle) => self.output.write(|sink| {
                let mut block = Block { output: self.output, sink };
                block.heading(&answer.place, puzzle)?;
                block.outcome(outcome, self.notation)?;
                let steps = outcome.moves().filter(|_| self.steps);
                steps.map_or(Ok(()), |moves| block.steps(puzzle.start(), moves, self.notation))
            }),
        }
        self.output.count(answer.place.index);
    }

    /// The gravest exit of the answers so far.
    pub fn exit(&self) -> Exit {
        self.exit
    }
}
